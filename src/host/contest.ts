import { createMatch, type Match, type SkirmishMap } from '../sim/index.ts';
import { layOutBattle } from './grand-battle.ts';
import type { MatchPlan } from './match-plan.ts';

/** A match and its computer players. */
export class Contest {
  readonly match: Match;
  readonly map: SkirmishMap;

  constructor(plan: MatchPlan) {
    const { seed, seats } = plan;
    const players = seats.map(({ team }) => ({ team }));
    const field = plan.mode === 'battle' ? layOutBattle(plan.armySize) : plan;
    this.map = field.map;
    this.match = createMatch({ ...field, mode: plan.mode, seed, players });
  }

  step(): void {
    this.match.step();
  }
}
