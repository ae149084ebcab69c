import { expose } from 'comlink';
import type { Point } from '../../nav/index.ts';
import type { Fight } from '../../replay/fights.ts';
import type { WatchedMatch } from '../../replay/track/tracked-match.ts';
import type { UnitColumns } from '../../sim/index.ts';
import { Contest } from '../contest.ts';
import { Keeper, load } from '../library/keeper.ts';
import type { FileSource } from '../library/store.ts';
import type { MatchPlan } from '../match-plan.ts';
import { placeOf } from '../replay/fight-place.ts';
import { programmeOf } from '../replay/programme.ts';
import { ReplayRunner } from '../replay/replay-runner.ts';
import { clock, openPlayback, Service } from '../service.ts';
import type { MatchFrame, MatchOpening, MatchProtocol } from './frame.ts';
import { OpenReporter } from './match-reporter.ts';
import { AT_REST, MatchRunner } from './match-runner.ts';
import { openingOf } from './opening.ts';

export class MatchService extends Service<MatchProtocol> {
  /** Whose eyes a replay is seen through, if not everybody's. */
  private vision: number | undefined;

  open(plan: MatchPlan): MatchOpening {
    return this.play(Contest.begin(plan));
  }

  async load(source: FileSource): Promise<MatchOpening> {
    const { saved, id, remark } = await load(source);
    const { seats } = saved.recorder.origin;
    // In a save of computers alone, the person relieves the first.
    if (seats.length > 0 && seats.every(({ ai }) => ai)) seats[0] = { team: seats[0].team };
    return { ...this.play(Contest.resume(saved), id), remark };
  }

  async watch(source: FileSource): Promise<MatchOpening> {
    const playback = await openPlayback(source);
    const { header, map } = playback.replay;
    const report = (): OpenReporter =>
      new OpenReporter(playback.shown as WatchedMatch, playback.source === 'simulated' ? this.vision : undefined);
    this.runner = new ReplayRunner<MatchProtocol>(playback, report, clock, AT_REST);
    return { ...openingOf({ ...header, map }), programme: programmeOf(playback.replay) };
  }

  lookAs(player: number | undefined): void {
    this.vision = player;
    this.act(() => this.replayRunner.reportAfresh());
  }

  placeOf(fight: Fight): Point | undefined {
    return placeOf(fight, this.replayRunner.playback.replay);
  }

  takeOver(player: number): Uint8Array {
    return Contest.takeOver(this.replayRunner.playback, player).save();
  }

  protected unitsOf({ view }: MatchFrame): UnitColumns {
    return view.units;
  }

  private play(contest: Contest, id?: string): MatchOpening {
    const { recorder, match, seats } = contest;
    const player = seats.findIndex(({ ai }) => ai === undefined);
    const isOver = (): boolean => match.winner !== undefined || match.view(player).defeated[player];
    this.runner = new MatchRunner(contest, player, clock);
    this.keeper = new Keeper({ recorder, save: () => contest.save(), isOver }, id);
    return openingOf(recorder.origin);
  }
}

expose(new MatchService());
