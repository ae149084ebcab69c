import { effect, type Signal, signal } from '@preact/signals';
import { heartOf } from '../../host/heart.ts';
import { centreOf, pointBetween } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import { footprintOf } from '../../sim/match/survey.ts';
import type { MatchEvent, MatchView } from '../../sim/match/types.ts';
import { Camera, type Size } from '../camera.ts';
import { Pace } from '../pace.ts';
import { REPLAY_SPEEDS, Viewer } from '../replay/viewer.ts';
import { type SelectMode, selectedIds, unitsTouching } from '../selection.ts';
import { settings } from '../settings.ts';
import { Sounds } from '../sound/index.ts';
import { Alerts } from './alerts.ts';
import type { MatchGame } from './match-game.ts';
import { type Choice, MatchSelection } from './match-selection.ts';
import { type Readout, readoutOf } from './readout.ts';

const SPEEDS: readonly number[] = [0.5, 1, 1.5, 2, 4, 8];
const READOUT_INTERVAL_MS: number = 125;
/** A second press within this time also looks at what the first selected. */
const DOUBLE_PRESS_MS: number = 400;
/** CSS pixels a cell. */
const BASE_SCALE: number = 21;
const BATTLE_SCALE: number = 14;
/** The HUD covers the foot of the view, so what is looked at goes this share of it above the middle. */
const LIFT: number = 0.06;

export type Outcome = 'victory' | 'defeat' | 'draw';

function outcomeOf({ player, defeated, winner }: MatchView, teams: readonly number[]): Outcome | undefined {
  if (winner === null) return 'draw';
  if (winner === undefined) return defeated[player] ? 'defeat' : undefined;
  return winner === teams[player] ? 'victory' : 'defeat';
}

/** Somebody who watches a match: what they look at and have selected. Giving orders is up to a `Commander`. */
export class Spectator {
  readonly game: MatchGame;
  readonly camera: Camera = new Camera();
  readonly pace: Pace;
  /** Only for a replay. */
  readonly viewer: Viewer | undefined;
  /** In a replay: whose eyes it is seen through, if not everybody's. */
  readonly vision: Signal<number | undefined> = signal();
  readonly selection: MatchSelection;
  readonly alerts: Alerts = new Alerts();
  readonly sounds: Sounds = new Sounds();
  readonly readout: Signal<Readout>;
  readonly outcome: Signal<Outcome | undefined> = signal();
  /** The match is decided for everybody. */
  readonly isOver: Signal<boolean> = signal(false);
  /** The match stands still behind the menu. */
  readonly inMenu: Signal<boolean> = signal(false);
  /** The ids of the selected units as they were chosen, so it is another array after each choice. */
  readonly chosen: Signal<Uint32Array> = signal(new Uint32Array());
  /** Those that came with the last update. */
  events: readonly MatchEvent[] = [];
  /** The match waits for the first picture. */
  private readonly isShown: Signal<boolean> = signal(false);
  private readoutAgeMs: number = 0;
  private lastRecall: { name: string; at: number } | undefined;

  constructor(game: MatchGame, viewport: Size, lifetime: AbortSignal) {
    this.game = game;
    this.pace = new Pace(game.programme ? REPLAY_SPEEDS : SPEEDS, lifetime);
    this.viewer = game.programme && new Viewer(game, game.programme, this.pace, signal(false));
    if (this.viewer) this.viewer.showFight = async (fight) => this.lookAt(await game.placeOf(fight));
    // Whoever comes back to a match needs a moment to see how it stands.
    else this.pace.paused.value = game.isResumed;
    this.selection = new MatchSelection(game);
    this.readout = signal(readoutOf(game, this.selection));
    this.camera.resize(viewport);
    this.lookHome();
    const stops = [
      effect(() => {
        const { speed, paused } = this.pace.pacing;
        game.configure({
          speed,
          paused: paused || this.inMenu.value || !this.isShown.value,
          traced: this.chosen.value,
          showRoutes: this.viewer?.showRoutes.value,
        });
      }),
      effect(() => {
        this.sounds.volume = settings.value.volume;
      }),
      () => this.sounds.close(),
    ];
    for (const stop of stops) lifetime.addEventListener('abort', () => stop());
  }

  update(elapsedMs: number): void {
    const { game } = this;
    game.update(elapsedMs);
    this.isShown.value = true;
    this.events = game.takeEvents();
    const agedMs = this.pace.pacing.paused ? 0 : elapsedMs;
    if (this.viewer) {
      this.alerts.observe(game, this.events, agedMs, this.viewer.status.cuts);
    } else {
      this.alerts.update(game, this.events, agedMs);
      this.noteOutcome();
    }
    this.isOver.value = game.view.winner !== undefined;
    this.readoutAgeMs += elapsedMs;
    if (this.readoutAgeMs >= READOUT_INTERVAL_MS) this.refreshReadout();
  }

  lookAs(player: number | undefined): void {
    this.vision.value = player;
    this.game.lookAs(player);
    this.select({});
  }

  /** From everybody to each player in turn, and round again. */
  lookAsNext(): void {
    const next = (this.vision.value ?? -1) + 1;
    if (this.viewer?.isSimulated.value) this.lookAs(next < this.game.teams.length ? next : undefined);
  }

  select(choice: Choice, mode?: SelectMode): void {
    this.selection.choose(choice, mode);
    this.chosen.value = Uint32Array.from(selectedIds(this.game.army));
    this.lastRecall = undefined;
    this.refreshReadout();
    if (this.readout.value.selection.total > 0) this.sounds.play('select');
  }

  lookAt(point: Point | undefined): void {
    if (point) this.camera.lookAt({ x: point.x, y: point.y + this.camera.view.height * LIFT });
  }

  /** Looks at a place if the player has a unit in view there, and otherwise at home. */
  stayAt(place: Point): void {
    const { army, view } = this.game;
    this.camera.lookAt(place);
    if (!unitsTouching(army, this.camera.view).some((i) => view.units.player[i] === view.player)) this.lookHome();
  }

  lookAtSelection(): void {
    this.lookAt(this.selection.focus());
  }

  selectArmy(): void {
    this.recall('army', { units: this.selection.soldiers() });
  }

  recallGroup(digit: number): void {
    this.recall(`group ${digit}`, this.selection.group(digit));
  }

  setGroup(digit: number, mode: 'replace' | 'add'): void {
    this.selection.setGroup(digit, mode);
    this.sounds.play('click');
    this.refreshReadout();
  }

  /** The next one after whichever is selected, or all of them. */
  selectIdleWorker(all: boolean): void {
    const idle = this.selection.idleWorkers();
    if (idle.length === 0) return;
    const last = this.game.army.selected.lastIndexOf(1);
    this.select({ units: all ? idle : [idle.find((i) => i > last) ?? idle[0]] });
    this.lookAtSelection();
  }

  selectNextKeep(): void {
    const { structures, player } = this.game.view;
    const keeps = structures.filter((structure) => structure.player === player && structure.kind === 'keep');
    if (keeps.length === 0) return;
    const last = keeps.findLastIndex(({ id }) => this.selection.fixtures.has(id));
    this.select({ fixtures: [keeps[(last + 1) % keeps.length].id] });
    this.lookAtSelection();
  }

  refreshReadout(): void {
    this.readoutAgeMs = 0;
    this.readout.value = readoutOf(this.game, this.selection);
  }

  private noteOutcome(): void {
    const outcome = outcomeOf(this.game.view, this.game.teams);
    if (outcome && outcome !== this.outcome.value) this.sounds.play(outcome === 'victory' ? 'victory' : 'defeat');
    this.outcome.value = outcome;
  }

  private recall(name: string, choice: Choice): void {
    if (!choice.units?.length && !choice.fixtures?.length) return;
    const at = performance.now();
    const isSecond = this.lastRecall?.name === name && at - this.lastRecall.at < DOUBLE_PRESS_MS;
    this.select(choice);
    this.lastRecall = { name, at };
    if (isSecond) this.lookAtSelection();
  }

  /** At the keep, or in a battle, from higher up at the ground before the army. */
  private lookHome(): void {
    const { map, view } = this.game;
    const keep = view.structures.find(({ player }) => player === view.player);
    const start = centreOf(footprintOf('keep', map.starts[view.player]));
    const front = this.game.isResumed ? heartOf(view.units.x, view.units.y) : undefined;
    const home = keep ? centreOf(keep) : (front ?? pointBetween(start, centreOf({ x: 0, y: 0, ...map.grid }), 0.5));
    this.camera.open(map.grid, home, keep ? BASE_SCALE : BATTLE_SCALE);
    if (keep) this.lookAt(home);
  }
}
