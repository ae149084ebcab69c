import { effect, type Signal, signal } from '@preact/signals';
import { reasonOf } from '../../host/connection.ts';
import type { Scenery } from '../../host/sandbox/sandbox-setup.ts';
import type { Scene } from '../../host/sandbox/scene-setup.ts';
import { SPEARMAN } from '../../host/unit-kinds.ts';
import { clamp } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import type { Command, SkirmishMap } from '../../sim/index.ts';
import type { Army } from '../army.ts';
import { Camera } from '../camera.ts';
import { firstRefusal } from '../game.ts';
import type { FileLaunch } from '../library/launch.ts';
import type { Notice } from '../notice.ts';
import type { Marker } from '../overlay.ts';
import { Pace } from '../pace.ts';
import { PALETTE } from '../palette.ts';
import { BUILDING_KINDS } from '../placement.ts';
import { REPLAY_SPEEDS, Viewer } from '../replay/viewer.ts';
import { countSelectedByKind, type SelectMode, select, selectionFocus } from '../selection.ts';
import { type Plan, planEdit, type ToolName, type ToolOptions } from '../tools.ts';
import { Itinerary } from './itinerary.ts';
import { selectedSquads, type TravelOrder, travelCommands } from './orders.ts';
import { SandboxGame } from './sandbox-game.ts';

const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
/** Figures that change faster than this cannot be read. */
const READOUT_INTERVAL_MS: number = 250;

export interface MapSource {
  name: string;
  read(): Promise<string>;
  scenery?: Scenery;
}

/** A map from the editor or the lab. */
interface Visit {
  name: string;
  map: SkirmishMap;
}

export type Source = MapSource | Scene | FileLaunch | Visit;

export function isScene(source: Source | undefined): source is Scene {
  return source !== undefined && 'companies' in source;
}

export interface Readout {
  units: number;
  moving: number;
  tickMs: number;
  /** By index in `UNITS`. */
  selected: number[];
}

/** The things a newcomer is led through. */
export type Milestone = 'selected' | 'ordered' | 'built';

/** The state of the page and everything that a player can do to it. The stage and the HUD both go through this. */
export class Sandbox {
  readonly camera: Camera = new Camera();
  readonly game: Signal<SandboxGame | undefined> = signal();
  readonly source: Signal<Source | undefined> = signal();
  /** Only while a replay is shown, which takes no orders. */
  readonly viewer: Signal<Viewer | undefined> = signal();
  readonly opening: Signal<Source | undefined> = signal();
  readonly notice: Signal<Notice | undefined> = signal();
  readonly readout: Signal<Readout> = signal({ units: 0, moving: 0, tickMs: 0, selected: [] });
  readonly milestones: Signal<readonly Milestone[]> = signal([]);
  readonly pace: Pace;
  /** The game stands still behind a dialog. */
  readonly inMenu: Signal<boolean> = signal(false);
  readonly showRoutes: Signal<boolean> = signal(false);
  readonly tool: Signal<ToolName> = signal('select');
  readonly toolOptions: Signal<ToolOptions> = signal({
    unitKind: SPEARMAN,
    unitCount: 100,
    buildingKind: BUILDING_KINDS[1],
    boulderRadius: 1.5,
  });
  /** The next click says where to patrol to. */
  readonly aimingPatrol: Signal<boolean> = signal(false);
  readonly itinerary: Itinerary = new Itinerary();
  /** Where the last move was ordered to. */
  marker: Marker | undefined;
  private readonly lifetime: AbortSignal;
  private readoutAgeMs: number = 0;
  private openings: number = 0;

  /** Its workers and listeners end with `lifetime`. */
  constructor(lifetime: AbortSignal, isForReplay: boolean = false) {
    this.lifetime = lifetime;
    this.pace = new Pace(isForReplay ? REPLAY_SPEEDS : SPEEDS, lifetime);
    this.tool.subscribe(() => (this.aimingPatrol.value = false));
    effect(() => {
      const { speed, paused } = this.pace.pacing;
      this.game.value?.configure({ speed, paused: paused || this.inMenu.value, showRoutes: this.showRoutes.value });
    });
  }

  /** The running game is replaced only once the new one has started. Of several calls, the last one wins. */
  async open(source: Source): Promise<void> {
    const ticket = ++this.openings;
    this.opening.value = source;
    try {
      const game = await SandboxGame.open(async (api) => {
        if ('action' in source) return api[source.action](source.file);
        if ('map' in source) return api.visit(source.map);
        return isScene(source) ? api.openScene(source) : api.open(await source.read(), source.scenery, source.name);
      }, this.lifetime);
      if (ticket === this.openings) this.play(game, source);
      else game.close();
    } catch (error) {
      const cause = reasonOf(error);
      if (ticket === this.openings) this.notice.value = { text: `Cannot open ${source.name}. ${cause}`, sticky: true };
    }
    if (ticket === this.openings) this.opening.value = undefined;
  }

  update(elapsedMs: number): void {
    this.game.value?.update(elapsedMs);
    if (this.marker) this.marker.ageMs += elapsedMs;
    this.readoutAgeMs += elapsedMs;
    if (this.readoutAgeMs >= READOUT_INTERVAL_MS) this.refreshReadout();
  }

  select(choose: (army: Army) => Iterable<number>, mode: SelectMode = 'replace'): void {
    const army = this.game.value?.army;
    if (!army) return;
    select(army, choose(army), mode);
    if (army.selected.includes(1)) this.reach('selected');
    else this.aimingPatrol.value = false;
    this.refreshReadout();
  }

  selectAll(): void {
    this.select((army) => army.selected.keys());
  }

  /** Puts the tool or the patrol order away, or with neither in hand, drops the selection. */
  cancel(): void {
    if (this.tool.value === 'select' && !this.aimingPatrol.value) this.select(() => []);
    this.tool.value = 'select';
    this.aimingPatrol.value = false;
  }

  aimPatrol(): void {
    if (!this.requireSelection()) return;
    this.tool.value = 'select';
    this.aimingPatrol.value = true;
  }

  /** With `queue`, the order comes after those that the selection has already. */
  send(wish: TravelOrder, queue: boolean): void {
    const game = this.game.value;
    if (!game || this.viewer.value || !this.requireSelection()) return;
    const point = { x: clamp(wish.x, 0.5, game.map.width - 0.5), y: clamp(wish.y, 0.5, game.map.height - 0.5) };
    const order = { ...wish, ...point };
    this.marker = { ...point, colour: PALETTE.selection, ageMs: 0 };
    this.itinerary.add(order, queue, game.army, game.frame.tick);
    if (!queue) this.aimingPatrol.value = false;
    this.reach('ordered');
    this.issue(travelCommands(order, selectedSquads(game.army), queue));
  }

  order(type: 'stop' | 'hold' | 'dismiss'): void {
    const army = this.game.value?.army;
    const squads = army ? selectedSquads(army) : [];
    if (squads.length === 0) return;
    // A later order must not name units that are about to go.
    if (type === 'dismiss') this.select(() => []);
    this.itinerary.clear();
    this.aimingPatrol.value = false;
    this.issue(squads.map((squad) => ({ type, ...squad })));
  }

  /** What the tool in hand would do for a drag between two world points. */
  plan(from: Point, at: Point): Plan | undefined {
    const [game, tool] = [this.game.value, this.tool.value];
    return game && tool !== 'select' ? planEdit(tool, this.toolOptions.value, game, from, at) : undefined;
  }

  applyTool(from: Point, at: Point): void {
    const plan = this.plan(from, at);
    if (!plan) return;
    if (plan.refusal) {
      this.notice.value = { text: `${plan.refusal}.`, sticky: false };
      return;
    }
    if (plan.commands.some(({ type }) => type === 'block' || type === 'add-obstacle')) this.reach('built');
    this.issue(plan.commands);
  }

  setToolOptions(options: Partial<ToolOptions>): void {
    this.toolOptions.value = { ...this.toolOptions.value, ...options };
  }

  stepOnce(): void {
    this.pace.paused.value = true;
    this.game.value?.step();
  }

  lookAtSelection(): void {
    const focus = this.game.value && selectionFocus(this.game.value.army);
    if (focus) this.camera.lookAt(focus);
  }

  private requireSelection(): boolean {
    if (this.game.value?.army.selected.includes(1)) return true;
    this.notice.value = { text: 'Select some units first: drag a box round them.', sticky: false };
    return false;
  }

  private play(game: SandboxGame, source: Source): void {
    this.game.value?.close();
    this.camera.open(game.map, ('action' in source && source.focus) || game.start);
    if (isScene(source)) {
      this.camera.showWholeMap();
      this.pace.paused.value = false;
    }
    this.itinerary.clear();
    this.aimingPatrol.value = false;
    this.marker = undefined;
    this.tool.value = 'select';
    this.notice.value = undefined;
    this.source.value = source;
    this.viewer.value = game.programme && new Viewer(game, game.programme, this.pace, this.showRoutes);
    this.game.value = game;
    this.refreshReadout();
  }

  private async issue(commands: Command[]): Promise<void> {
    const reason = firstRefusal((await this.game.value?.issue(commands)) ?? []);
    if (reason) this.notice.value = { text: `Refused: ${reason}`, sticky: false };
  }

  private reach(milestone: Milestone): void {
    if (!this.milestones.value.includes(milestone)) this.milestones.value = [...this.milestones.value, milestone];
  }

  private refreshReadout(): void {
    this.readoutAgeMs = 0;
    const game = this.game.value;
    if (!game) return;
    this.itinerary.refresh(game.army, game.frame.tick);
    this.readout.value = {
      units: game.army.count,
      moving: game.army.latest.moving.reduce((sum, moving) => sum + moving, 0),
      tickMs: game.frame.tickMs,
      selected: countSelectedByKind(game.army),
    };
  }
}
