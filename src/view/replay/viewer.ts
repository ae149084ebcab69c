import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { PlaybackStatus, Programme } from '../../host/replay/programme.ts';
import { clamp } from '../../nav/geometry.ts';
import type { Fight } from '../../replay/fights.ts';
import { TICKS_PER_SECOND } from '../../sim/types.ts';
import type { AnyGame } from '../game.ts';
import type { KeyMap } from '../key-controls.ts';
import type { Pace } from '../pace.ts';

export const REPLAY_SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
export const SKIP_TICKS: number = 10 * TICKS_PER_SECOND;
const LONG_SKIP_TICKS: number = 60 * TICKS_PER_SECOND;
/** Going back this soon after a fight's start means the fight before it. */
const JUST_BEGUN_TICKS: number = 2 * TICKS_PER_SECOND;

/** Moves about in a replay, of a match or of the sandbox. */
export class Viewer {
  readonly game: AnyGame;
  readonly pace: Pace;
  readonly programme: Programme;
  readonly showRoutes: Signal<boolean>;
  /** The tick that is shown, or the one that is being sought. */
  readonly position: ReadonlySignal<number>;
  /** False if it is shown from its track, which has no fog, no routes and no state to go on from. */
  readonly isSimulated: ReadonlySignal<boolean> = computed(() => this.status.source === 'simulated');
  readonly isSeeking: ReadonlySignal<boolean>;
  readonly isAtEnd: ReadonlySignal<boolean>;
  /** Turns the camera to a fight that has been gone to. */
  showFight: ((fight: Fight) => void) | undefined;
  /** A seek that the worker's frames do not yet tell of. */
  private readonly asked: Signal<number | undefined> = signal();
  private unanswered: number = 0;

  constructor(game: AnyGame, programme: Programme, pace: Pace, showRoutes: Signal<boolean>) {
    this.game = game;
    this.programme = programme;
    this.pace = pace;
    this.showRoutes = showRoutes;
    const sought = computed(() => this.asked.value ?? this.status.soughtTick);
    this.position = computed(() => sought.value ?? game.latest.value.tick);
    this.isSeeking = computed(() => sought.value !== undefined);
    this.isAtEnd = computed(() => !this.isSeeking.value && this.position.value >= this.status.lastTick);
    game.latest.subscribe(() => {
      if (this.unanswered === 0) this.asked.value = undefined;
    });
  }

  get status(): PlaybackStatus {
    return this.game.latest.value.playback as PlaybackStatus;
  }

  async seek(wanted: number): Promise<void> {
    const tick = clamp(wanted, this.programme.firstTick, this.status.lastTick);
    this.asked.value = tick;
    this.unanswered++;
    await this.game.seek(tick);
    this.unanswered--;
  }

  skip(ticks: number): void {
    this.seek(this.position.value + ticks);
  }

  step(way: 1 | -1): void {
    this.pace.paused.value = true;
    if (way === 1) this.game.step();
    else this.skip(-1);
  }

  /** The next fight or the one before, if there is one. */
  fightBeside(way: 1 | -1): Fight | undefined {
    const [{ fights }, tick] = [this.programme, this.position.value];
    if (way === -1) return fights.findLast(({ from }) => from < tick - JUST_BEGUN_TICKS);
    return fights.find(({ from }) => from > tick && from < this.status.lastTick);
  }

  goToFight(way: 1 | -1): void {
    const fight = this.fightBeside(way);
    if (!fight) return;
    this.seek(fight.from);
    this.showFight?.(fight);
  }

  toggleRoutes(): void {
    this.showRoutes.value = this.isSimulated.value && !this.showRoutes.value;
  }

  /** The viewer's keys come first, unless the player steers with one of them. */
  keysOver(others: KeyMap, extras: Readonly<Record<string, () => void>> = {}): KeyMap {
    const actions: Record<string, (shift: boolean) => void> = {
      SPACE: () => this.pace.togglePause(),
      '.': () => this.step(1),
      ',': () => this.step(-1),
      J: (shift) => this.skip(shift ? -LONG_SKIP_TICKS : -SKIP_TICKS),
      L: (shift) => this.skip(shift ? LONG_SKIP_TICKS : SKIP_TICKS),
      N: (shift) => this.goToFight(shift ? -1 : 1),
      HOME: () => this.seek(0),
      END: () => this.seek(Infinity),
      R: () => this.toggleRoutes(),
      '+': () => this.pace.changeSpeed(1),
      '-': () => this.pace.changeSpeed(-1),
      ...extras,
    };
    return {
      get steering(): KeyMap['steering'] {
        return others.steering;
      },
      actionFor: (key, modifiers) =>
        key in actions && !modifiers.ctrl
          ? { run: () => actions[key](modifiers.shift), repeats: '.,JL'.includes(key) }
          : others.actionFor(key, modifiers),
    };
  }
}
