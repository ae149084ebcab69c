import { expose } from 'comlink';
import type { UnitColumns } from '../../sim/index.ts';
import { Contest } from '../contest.ts';
import type { MatchPlan } from '../match-plan.ts';
import { Service } from '../service.ts';
import type { MatchFrame, MatchOpening, MatchProtocol } from './frame.ts';
import { MatchRunner } from './match-runner.ts';

export class MatchService extends Service<MatchProtocol> {
  open(plan: MatchPlan, player: number): MatchOpening {
    const contest = Contest.begin(plan);
    this.runner = new MatchRunner(contest, player, () => performance.now());
    return { map: contest.map, teams: contest.match.teams };
  }

  protected unitsOf({ view }: MatchFrame): UnitColumns {
    return view.units;
  }
}

expose(new MatchService());
