import type { Remote } from 'comlink';
import { Connection } from '../../host/connection.ts';
import type { Frame, Layout, SandboxOpening, SandboxProtocol } from '../../host/sandbox/frame.ts';
import type { SandboxService } from '../../host/sandbox/worker.ts';
import type { Cell, GridMap, Point } from '../../nav/index.ts';
import type { Command, CommandResult, UnitColumns } from '../../sim/index.ts';
import { Game, type Line } from '../game.ts';

export class SandboxGame extends Game<SandboxProtocol, UnitColumns> {
  /** Where the army stood at first. */
  readonly start: Point;
  readonly mines: readonly Cell[];
  map: GridMap;
  layout: Layout;

  /** Rejects with the reason if the map cannot be played. */
  static open(
    setUp: (api: Remote<SandboxService>) => Promise<SandboxOpening>,
    lifetime: AbortSignal,
  ): Promise<SandboxGame> {
    const worker = new Worker(new URL('../../host/sandbox/worker.ts', import.meta.url), { type: 'module' });
    const connection = new Connection<SandboxService>(worker, lifetime);
    return connection.attempt(
      async (api) => new SandboxGame(connection, await setUp(api), await api.mines(), await api.nextFrame()),
    );
  }

  private constructor(line: Line<SandboxProtocol>, opening: SandboxOpening, mines: Cell[], frame: Frame) {
    if (!frame.terrain || !frame.layout) throw new Error('the first frame lacks the map');
    super(line, opening, frame, frame.units);
    this.start = opening.start;
    this.mines = mines;
    this.map = frame.terrain;
    this.layout = frame.layout;
  }

  override async issue(commands: readonly Command[]): Promise<CommandResult[]> {
    // Buildings take their ground at once, or a quick second click could put another on top.
    const claims = commands.flatMap((command) => {
      if (command.type !== 'block') return [];
      const { x, y, width, height } = command;
      return [{ command, rect: { x, y, width, height } }];
    });
    this.layout = { ...this.layout, buildings: [...this.layout.buildings, ...claims.map(({ rect }) => rect)] };
    const results = await super.issue(commands);
    // The first deed makes the run worth keeping.
    if (results.some(({ accepted }) => accepted)) this.milestone.value ??= 'begun';
    const lost = claims.filter(({ command }) => !results[commands.indexOf(command)]?.accepted).map(({ rect }) => rect);
    this.layout = { ...this.layout, buildings: this.layout.buildings.filter((rect) => !lost.includes(rect)) };
    return results;
  }

  protected absorb({ terrain, layout, units }: Frame): UnitColumns {
    this.map = terrain ?? this.map;
    this.layout = layout ?? this.layout;
    return units;
  }
}
