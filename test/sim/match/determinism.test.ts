import { expect, test } from 'vitest';
import { BUNDLED_MAPS } from '../../../src/host/bundled-maps.ts';
import { Contest } from '../../../src/host/contest.ts';
import { loadMatch, loadSimulation } from '../../../src/sim/index.ts';
import { dice } from '../../support/maps.ts';

const seats = ['hard', 'hard'].map((ai, team) => ({ ai, team }));
const plans = {
  skirmish: [{ mode: 'skirmish', map: await BUNDLED_MAPS[0].load(), populationCap: 200, seed: 3, seats }, 9000],
  battle: [{ mode: 'battle', armySize: 120, seed: 3, seats }, 900],
};

test.each(Object.keys(plans))(
  'a %s that is saved at any tick plays on alike, however it is looked at',
  { timeout: 120_000 },
  (name) => {
    const [plan, ticks] = plans[name];
    const contest = Contest.begin(plan);
    const { match } = contest;
    const roll = dice(name);
    const issue = match.issue;
    let copy = loadMatch(match.save());
    match.issue = (command) => {
      const result = issue(command);
      expect(copy.issue(command)).toEqual(result);
      return result;
    };
    while (match.tick < ticks) {
      contest.step();
      copy.step();
      if (!roll.chance(25 / ticks)) continue;
      expect(copy.hash()).toBe(match.hash());
      expect([copy.view(1), copy.trees(1), copy.history()]).toEqual([match.view(1), match.trees(1), match.history()]);
      match.orders(0, [...match.view().units.id]);
      copy = loadMatch(match.save());
    }
    expect(copy.hash()).toBe(match.hash());
    expect(match.history()[0].at(-1).lost).toBeGreaterThan(0);
    expect(() => loadSimulation(match.save())).toThrow(/not a marchland-simulation file/);
  },
);
