import { clamp } from '../nav/geometry.ts';
import { rulesVersion } from '../sim/index.ts';
import { Checkpoints } from './checkpoints.ts';
import { ReplayError } from './format.ts';
import { type Game, isMatch, loadGame, openingOf } from './game.ts';
import type { Replay } from './read.ts';
import { type Mismatch, Script } from './script.ts';
import { Track } from './track/track.ts';
import { TrackedMatch, type WatchedMatch } from './track/tracked-match.ts';
import { TrackedSimulation, type WatchedSimulation } from './track/tracked-simulation.ts';

/** A seek this many ticks past the index would be a wait, so the track stands in meanwhile. */
const PREVIEW_BEYOND = 200;

/** `other-rules` and `mismatch` say why it is shown from its track, and not simulated. */
export type Source = 'simulated' | 'other-rules' | 'mismatch';

/**
 * Plays a replay, forwards and by jumps. Under the rules that it was recorded with, it is simulated and checked; a second
 * copy runs ahead to leave checkpoints. No call takes long: its owner calls `work` in spare time until that says it is done.
 */
export class Playback {
  readonly replay: Replay;
  source: Source = 'simulated';
  mismatch: Mismatch | undefined = undefined;
  /** Grows whenever `shown` has jumped or been replaced, so that whatever was known of it is stale. */
  cuts: number = 0;
  /** It shows and plays the track, until the index has caught up with a seek. */
  isPreview: boolean = false;

  private readonly script: Script;
  private readonly track: Track;
  private readonly tracked: TrackedMatch | TrackedSimulation;
  private readonly checkpoints: Checkpoints = new Checkpoints();
  private game: Game | undefined = undefined;
  private scout: Game | undefined = undefined;
  /** A game on its way to the tick that was sought. */
  private seeking: { tick: number; game?: Game } | undefined = undefined;

  constructor(replay: Replay) {
    this.replay = replay;
    this.script = new Script(replay);
    this.track = new Track(replay);
    this.tracked = new (replay.header.mode === 'sandbox' ? TrackedSimulation : TrackedMatch)(replay, this.track);
    if (replay.header.rulesVersion !== rulesVersion()) {
      this.fallBack('other-rules');
      return;
    }
    const game = openingOf(replay);
    this.game = game;
    this.leaveCheckpoint(game);
    if (game.tick !== replay.firstTick) throw new ReplayError('its opening is damaged: it is at another tick');
    this.heed(this.script.check(game));
  }

  /** A `WatchedSimulation` for the sandbox, and otherwise a `WatchedMatch`. */
  get shown(): WatchedMatch | WatchedSimulation {
    return this.isPreview ? this.tracked : (this.game ?? this.tracked);
  }

  get tick(): number {
    return this.shown.tick;
  }

  /** Of a file that was cut off, the track ends sooner than the commands. */
  get lastTick(): number {
    return this.game === undefined ? (this.track.lastTick as number) : this.replay.lastTick;
  }

  /** Up to this tick, a seek is quick. */
  get indexedTick(): number {
    return this.game === undefined ? this.lastTick : (this.scout?.tick ?? this.replay.firstTick);
  }

  /** The tick that it is on its way to. Until it is there, `shown` stands still or is a preview. */
  get soughtTick(): number | undefined {
    return this.seeking?.tick;
  }

  get checkpointBytes(): number {
    return this.checkpoints.bytes;
  }

  /** One tick on, unless it is at the end or stands still for a seek. */
  step(): void {
    const { game, script, seeking } = this;
    if (seeking !== undefined && this.isPreview && this.isOnTrack(seeking.tick + 1)) this.tracked.tick = ++seeking.tick;
    if (seeking !== undefined || this.tick >= this.lastTick) return;
    if (game === undefined) this.tracked.tick++;
    else this.heed(script.advance(game) ?? script.check(game));
  }

  seek(wanted: number): void {
    const tick = clamp(Math.round(wanted), this.replay.firstTick, this.lastTick);
    if (this.game !== undefined) {
      this.seeking = { tick };
      if (!this.isOnTrack(tick)) return;
      this.isPreview ||= tick > this.indexedTick + PREVIEW_BEYOND;
      if (!this.isPreview) return;
    }
    this.tracked.tick = tick;
    this.cuts++;
  }

  /** A tick's worth of seeking, or else of indexing. False once there is nothing left to do. */
  work(): boolean {
    if (this.game === undefined) return false;
    if (this.seeking !== undefined && this.seeking.tick <= this.indexedTick) this.approach(this.seeking);
    else if (this.indexedTick < this.lastTick) this.index();
    else return false;
    return true;
  }

  /** A copy of the game as it is shown, to play on from. Undefined if it is shown from its track. */
  branch(): Game | undefined {
    return this.isPreview ? undefined : this.game && loadGame(this.replay.header.mode, this.game.save());
  }

  private isOnTrack(tick: number): boolean {
    return tick <= Math.min(this.track.lastTick ?? -1, this.replay.lastTick);
  }

  private restore(tick: number): Game {
    return loadGame(this.replay.header.mode, this.checkpoints.lastUpTo(tick).state);
  }

  private index(): void {
    const { script } = this;
    this.scout ??= this.restore(this.replay.firstTick);
    const { scout } = this;
    this.heed(script.advance(scout) ?? script.check(scout));
    if (this.checkpoints.isDueAt(scout.tick)) this.leaveCheckpoint(scout);
  }

  private approach(seeking: { tick: number; game?: Game }): void {
    seeking.game ??= this.restore(seeking.tick);
    // The scout has checked these ticks already.
    if (seeking.game.tick < seeking.tick) this.script.advance(seeking.game);
    if (seeking.game.tick < seeking.tick) return;
    this.game = seeking.game;
    this.seeking = undefined;
    this.isPreview = false;
    this.cuts++;
  }

  private leaveCheckpoint(game: Game): void {
    const units = isMatch(game) ? game.view().units : game.unitColumns();
    this.checkpoints.add({ tick: game.tick, state: game.save() }, units.count);
  }

  /** A game that has left its recording is never shown as the recorded one. */
  private heed(mismatch: Mismatch | undefined): void {
    if (mismatch === undefined) return;
    this.mismatch = mismatch;
    this.fallBack('mismatch');
  }

  private fallBack(source: Source): void {
    const tick = this.seeking?.tick ?? this.tick;
    if (this.track.lastTick === undefined) {
      const cause = this.mismatch ? `it goes wrong at tick ${this.mismatch.tick}` : 'it was recorded under other rules';
      throw new ReplayError(`${cause}, and has no track to show instead`);
    }
    this.source = source;
    this.game = undefined;
    this.scout = undefined;
    this.seeking = undefined;
    this.isPreview = false;
    this.seek(tick);
  }
}
