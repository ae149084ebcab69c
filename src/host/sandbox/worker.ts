import { expose } from 'comlink';
import type { Point } from '../../nav/index.ts';
import type { UnitColumns } from '../../sim/index.ts';
import { Service } from '../service.ts';
import type { Frame, SandboxProtocol } from './frame.ts';
import { SandboxRunner } from './sandbox-runner.ts';
import { createSandbox, type Scenery } from './sandbox-setup.ts';
import { createScene, type Scene } from './scene-setup.ts';

export class SandboxService extends Service<SandboxProtocol> {
  /** Returns where the army stands. */
  open(mapText: string, scenery?: Scenery): Point {
    const { simulation, start } = createSandbox(mapText, scenery);
    this.runner = new SandboxRunner(simulation, () => performance.now());
    return start;
  }

  /** Returns the middle of the scene. */
  openScene(scene: Scene): Point {
    const { simulation, cues } = createScene(scene);
    this.runner = new SandboxRunner(simulation, () => performance.now(), cues);
    return { x: scene.width / 2, y: scene.height / 2 };
  }

  protected unitsOf({ units }: Frame): UnitColumns {
    return units;
  }
}

expose(new SandboxService());
