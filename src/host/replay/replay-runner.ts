import type { Playback } from '../../replay/playback.ts';
import type { CommandResult } from '../../sim/index.ts';
import { type Protocol, type Reporter, Runner, SLICE_MS, type Timing } from '../runner.ts';

/** Each report of progress costs a whole frame. */
const PROGRESS_MS: number = 200;

/** Plays a replay in real time, and seeks and indexes in the time that is left. It starts paused. */
export class ReplayRunner<P extends Protocol> extends Runner<P> {
  readonly playback: Playback;
  private readonly report: () => Reporter<P>;
  private reporter: Reporter<P>;
  private reportedCuts: number;
  private reportedAt: number = 0;

  /** `report` makes a reporter of what the playback shows now. */
  constructor(playback: Playback, report: () => Reporter<P>, clock: () => number, settings: P['settings']) {
    super(clock, settings);
    this.playback = playback;
    this.report = report;
    this.reporter = report();
    this.reportedCuts = playback.cuts;
  }

  protected override get isRunning(): boolean {
    const { soughtTick, isPreview, tick, lastTick } = this.playback;
    return !this.settings.paused && (soughtTick === undefined || isPreview) && tick < lastTick;
  }

  issue(commands: readonly P['command'][]): CommandResult[] {
    return commands.map(() => ({ accepted: false, reason: 'a replay takes no orders' }));
  }

  seek(tick: number): void {
    this.playback.seek(tick);
    this.changed = true;
  }

  /** Tells the page everything again, as when it looks through other eyes. */
  reportAfresh(): void {
    this.reporter = this.report();
    this.reportedCuts = this.playback.cuts;
    this.changed = true;
  }

  override runDue(): number | undefined {
    const wait = super.runDue();
    const until = this.clock() + Math.min(wait ?? SLICE_MS, SLICE_MS);
    if (!this.playback.work()) return wait;
    while (this.clock() < until && this.playback.work());
    const { indexedTick, lastTick } = this.playback;
    if (indexedTick >= lastTick || this.clock() - this.reportedAt >= PROGRESS_MS) this.changed = true;
    this.followCut();
    return 0;
  }

  protected advance(): void {
    const { tick } = this.playback;
    this.playback.step();
    this.followCut();
    if (this.playback.tick !== tick) this.reporter.noteTick?.();
  }

  protected capture(timing: Timing): P['frame'] {
    this.followCut();
    this.reportedAt = this.clock();
    const { source, cuts, lastTick, indexedTick, soughtTick } = this.playback;
    const playback = { source, cuts, lastTick, indexedTick, soughtTick };
    return { ...this.reporter.capture(timing, this.settings), playback };
  }

  private followCut(): void {
    if (this.reportedCuts !== this.playback.cuts) this.reportAfresh();
  }
}
