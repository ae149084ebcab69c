import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Connection } from '../../host/connection.ts';
import type { EditorService } from '../../host/editor/service.ts';
import { centreOf, clamp } from '../../nav/geometry.ts';
import type { GridMap, Point } from '../../nav/index.ts';
import type { Flaw } from '../../sim/maps/flaws.ts';
import { keepAt } from '../../sim/maps/footprints.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { Camera, type Size } from '../camera.ts';
import type { Draft } from '../draft/draft.ts';
import { Desk } from './desk.ts';
import { Hand, isPaint, type Shape, type ToolOptions } from './hand.ts';
import { resized } from './resize.ts';

export const BRUSH_SIZES = { least: 1, most: 32 } as const;
export const BOULDER_RADII = { least: 0.5, most: 8, step: 0.25 } as const;
/** No panel lies over the map. */
const FIT_SHARE: number = 0.88;
/** In CSS pixels a cell: near enough to see what a start lacks. */
const FLAW_SCALE: number = 10;

function placeOf({ kind, at }: Flaw): Point {
  return kind === 'starts' ? at : centreOf(keepAt(at));
}

/** The state of the editor. It outlasts its screen, so that a map can be tried and come back to with its history. */
export class Editor {
  readonly camera: Camera = new Camera(FIT_SHARE);
  readonly desk: Desk = new Desk();
  readonly options: Signal<ToolOptions> = signal({
    tool: 'cliff',
    shape: 'brush',
    size: 5,
    boulderRadius: 1.5,
    isTwoWay: true,
    symmetry: 'none',
  });
  readonly hand: ReadonlySignal<Hand | undefined>;
  /** Changes with the draft and with its size, which the camera and the symmetry go by. */
  private readonly size: ReadonlySignal<string>;
  private framed: { draft: Draft; size: string } | undefined;

  constructor() {
    const { work, problem } = this.desk;
    this.size = computed(() => {
      const draft = work.value?.draft;
      return draft && draft.revision.value >= 0 ? `${draft.map.grid.width} × ${draft.map.grid.height}` : '';
    });
    const refuse = (reason: string): void => {
      problem.value = { text: `${reason}.`, sticky: false };
    };
    this.hand = computed(() =>
      work.value && this.size.value ? new Hand(work.value.draft, this.options.value, refuse) : undefined,
    );
  }

  get draft(): Draft | undefined {
    return this.desk.work.value?.draft;
  }

  /** Its worker runs until `lifetime` ends. */
  attach(lifetime: AbortSignal): void {
    lifetime.addEventListener('abort', () => this.hand.peek()?.cancel());
    const worker = new Worker(new URL('../../host/editor/worker.ts', import.meta.url), { type: 'module' });
    this.desk.attach(new Connection<EditorService>(worker, lifetime));
    const stop = effect(() => {
      if (this.draft?.revision.value !== undefined && !this.hand.value?.from.value) this.desk.sync();
    });
    lifetime.addEventListener('abort', stop);
  }

  /** Called before each picture. Shows the whole of a map that is new or has another size. */
  update(): GridMap | undefined {
    const { draft, camera, framed } = this;
    const size = this.size.value;
    if (draft && (framed?.draft !== draft || framed.size !== size)) {
      this.framed = { draft, size };
      camera.open(draft.map.grid, { x: 0, y: 0 });
      camera.showWholeMap();
    }
    return draft?.map.grid;
  }

  choose(options: Partial<ToolOptions>): void {
    this.hand.peek()?.cancel();
    this.options.value = { ...this.options.value, ...options };
  }

  /** A shape is for painting, so with a piece in hand it takes up cliffs. */
  chooseShape(shape: Shape): void {
    const { tool } = this.options.value;
    this.choose({ shape, tool: isPaint(tool) ? tool : 'cliff' });
  }

  /** Makes the boulder or the brush so many steps larger. */
  grow(steps: number): void {
    const { tool, size, boulderRadius } = this.options.value;
    const { least, most, step } = BOULDER_RADII;
    if (tool === 'boulders') this.choose({ boulderRadius: clamp(boulderRadius + steps * step, least, most) });
    else this.choose({ size: clamp(size + steps, BRUSH_SIZES.least, BRUSH_SIZES.most) });
  }

  travel(way: 'undo' | 'redo'): void {
    this.hand.peek()?.cancel();
    this.draft?.[way]();
  }

  resize(size: Size, anchor: Point): void {
    this.draft?.replace(resized(this.draft.map, size, anchor));
  }

  /** Gives bare terrain starts, mines and woods. */
  settle(players: number): void {
    const { draft } = this;
    if (!draft) return;
    this.desk.run('place the starts', async (api) => {
      const revision = draft.revision.peek();
      const { starts, mines, trees } = await api.settleMap(draft.map.grid, { name: '', players });
      if (draft.revision.peek() !== revision) throw new Error('the map was changed meanwhile');
      draft.finishStep();
      draft.change({ starts, mines, trees });
      draft.finishStep();
    });
  }

  /** A map that only lacks gold or wood can still be tried. Any other flaw is named instead. */
  ifPlayable(play: (map: SkirmishMap) => void): void {
    const map = this.draft?.snapshot();
    if (!map) return;
    this.desk.run('play this map', async (api) => {
      const flaw = (await api.findFlaws(map)).find(({ kind }) => kind !== 'gold' && kind !== 'wood');
      if (!flaw) return play(map);
      const text =
        flaw.kind === 'starts'
          ? 'Put two starts on the map first, with the Start tool.'
          : `${flaw.message}. Mend that first.`;
      this.desk.problem.value = { text, sticky: false };
    });
  }

  lookAtFlaw(flaw: Flaw): void {
    const { camera } = this;
    camera.zoomAt({ x: 0, y: 0 }, Math.max(1, FLAW_SCALE / camera.scale));
    camera.lookAt(placeOf(flaw));
  }
}
