import { Commander } from '../ai/commander.ts';
import { Land } from '../ai/land.ts';
import { TEMPERAMENTS, type Temperament } from '../ai/temperament.ts';
import { createMatch, type Match, type SkirmishMap } from '../sim/index.ts';
import { layOutBattle } from './grand-battle.ts';
import type { MatchPlan } from './match-plan.ts';

/** A match and its computer players. */
export class Contest {
  readonly match: Match;
  readonly map: SkirmishMap;
  /** By player. */
  private readonly commanders: (Commander | undefined)[];

  /** `temperaments` replaces the seats' usual ones, by player. */
  constructor(plan: MatchPlan, temperaments: readonly (Temperament | undefined)[] = []) {
    const { seed, seats, mode } = plan;
    const field = mode === 'battle' ? { ...layOutBattle(plan.armySize), populationCap: 2000 as const } : plan;
    const { map, populationCap } = field;
    this.map = map;
    this.match = createMatch({ ...field, mode, seed, players: seats.map(({ team }) => ({ team })) });
    const briefing = { land: new Land(map), teams: this.match.teams, populationCap, mode, seed };
    this.commanders = seats.map(
      ({ ai }, player) =>
        ai &&
        new Commander({ ...briefing, player, start: player, temperament: temperaments[player] ?? TEMPERAMENTS[ai] }),
    );
  }

  step(): void {
    const { match } = this;
    for (const [player, commander] of this.commanders.entries()) {
      if (commander === undefined || match.winner !== undefined) continue;
      commander.hear(match.events(player), match.tick);
      if (!commander.hasTurnAt(match.tick)) continue;
      const eyes = { view: () => match.view(player), trees: () => match.trees(player), fog: () => match.fog(player) };
      for (const command of commander.takeTurn(eyes)) match.issue(command);
    }
    match.step();
  }
}
