import { createMatch, type MatchSetup } from '../../../src/sim/index.ts';
import { Army } from '../../../src/view/army.ts';
import { MatchSelection } from '../../../src/view/match/match-selection.ts';
import { readoutOf } from '../../../src/view/match/readout.ts';
import { thingAt } from '../../../src/view/match/things.ts';
import { smallMap } from '../../host/small-map.ts';

export const KEEP = { x: 12, y: 18 };
export const MINE = { x: 11, y: 8 };
export const EVERYWHERE = { x: 0, y: 0, width: 100, height: 100 };

/** A real match on the small map, as the first player's page has it. */
export function setUp(setup: Partial<MatchSetup> = {}) {
  const match = createMatch({ map: smallMap(), players: [{}, {}], ...setup });
  const view = match.view(0);
  const field = { view, army: new Army(view.units), trees: match.trees(0), teams: match.teams };
  const selection = new MatchSelection(field);
  const at = (x: number, y: number) => thingAt(field, { x, y }, 0.2);
  const step = (ticks = 1) => {
    for (let i = 0; i < ticks; i++) match.step();
    field.view = match.view(0);
    field.army.accept(field.view.units, 0, 0);
  };
  return { match, field, selection, at, step, readout: () => readoutOf(field, selection) };
}
