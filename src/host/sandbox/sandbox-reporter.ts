import type { WatchedSimulation } from '../../replay/track/tracked-simulation.ts';
import { busiestRoutes } from '../routes.ts';
import type { Reporter, Timing } from '../runner.ts';
import type { Frame, SandboxProtocol } from './frame.ts';

export class SandboxReporter implements Reporter<SandboxProtocol> {
  private readonly simulation: WatchedSimulation;
  private sentLayoutVersion: number = -1;
  private sentTerrainVersion: number = -1;

  constructor(simulation: WatchedSimulation) {
    this.simulation = simulation;
  }

  capture(timing: Timing, { showRoutes }: SandboxProtocol['settings']): Frame {
    const { simulation } = this;
    const frame: Frame = {
      ...timing,
      tick: simulation.tick,
      units: simulation.unitColumns(),
      routes: showRoutes ? busiestRoutes(simulation.routes()) : [],
    };
    if (this.sentLayoutVersion !== simulation.layoutVersion) {
      frame.layout = { buildings: simulation.buildings(), obstacles: simulation.obstacles() };
    }
    if (this.sentTerrainVersion !== simulation.terrainVersion) frame.terrain = simulation.terrain();
    this.sentLayoutVersion = simulation.layoutVersion;
    this.sentTerrainVersion = simulation.terrainVersion;
    return frame;
  }
}
