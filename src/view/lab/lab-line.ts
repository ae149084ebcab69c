import type { Remote } from 'comlink';
import { Connection } from '../../host/connection.ts';
import type { LabReply, LabRequest, LabService } from '../../host/lab/service.ts';
import type { Patch } from '../../host/lab/workbench.ts';
import type { GridMap, Rect } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Draft } from '../draft/draft.ts';

/** The page's end of the lab's worker. It sends only what has changed in the draft since the last request. */
export class LabLine {
  readonly api: Remote<LabService>;
  readonly crashed: Promise<Error>;
  private readonly draft: Draft;
  private readonly takeEdits: () => Rect[];
  private sent: SkirmishMap | undefined;

  constructor(draft: Draft, lifetime: AbortSignal) {
    const worker = new Worker(new URL('../../host/lab/worker.ts', import.meta.url), { type: 'module' });
    const connection = new Connection<LabService>(worker, lifetime);
    this.api = connection.api;
    this.crashed = connection.crashed;
    this.draft = draft;
    this.takeEdits = draft.watchGround();
  }

  ask(request: Omit<LabRequest, 'ground'>): Promise<LabReply> {
    return this.api.ask({ ...request, ground: this.takeGround() });
  }

  private takeGround(): LabRequest['ground'] {
    const [{ map }, sent, edits] = [this.draft, this.sent, this.takeEdits()];
    this.sent = map;
    // A navigator's teleporters are fixed when it is made.
    if (sent?.grid.blocked !== map.grid.blocked || sent.grid.teleporters !== map.grid.teleporters) return map;
    if (sent.mines !== map.mines) return map;
    return {
      starts: map.starts,
      patches: edits.map((area) => patchOf(map.grid, area)),
      ...(map.trees !== sent.trees && { trees: map.trees }),
      ...(map.boulders !== sent.boulders && { boulders: map.boulders }),
    };
  }
}

function patchOf(grid: GridMap, area: Rect): Patch {
  const cut = <Cells extends Uint8Array | Float64Array>(from: Cells, into: Cells): Cells => {
    for (let row = 0; row < area.height; row++) {
      const first = (area.y + row) * grid.width + area.x;
      into.set(from.subarray(first, first + area.width), row * area.width);
    }
    return into;
  };
  const cells = area.width * area.height;
  return {
    ...area,
    blocked: cut(grid.blocked, new Uint8Array(cells)),
    costs: grid.costs && cut(grid.costs, new Float64Array(cells)),
  };
}
