import { describe, expect, it } from 'vitest';
import { Survey } from '../../../src/sim/match/survey.ts';
import { BUILDING, BUILDINGS, PRODUCTS, STARTING_WORKERS, UNIT } from '../../../src/sim/rules/index.ts';
import { CARD_PLACES, commandCard } from '../../../src/view/match/command-card.ts';
import { commandsFor, crewOf, intentOf } from '../../../src/view/match/intents.ts';
import { bundled } from '../../../src/view/match/order-lines.ts';
import { planSiting } from '../../../src/view/match/siting.ts';
import { smallMap } from '../../host/small-map.ts';
import { EVERYWHERE, KEEP, MINE, setUp } from './field.ts';

const units = [
  { kind: 'knight', player: 0, x: 20, y: 24 },
  { kind: 'worker', player: 1, x: 31, y: 24 },
];

describe('a click', () => {
  it.each([
    ['the ground', 25, 10, undefined, ['move']],
    ['a mine', MINE.x, MINE.y, undefined, ['gather', 'move']],
    ['an enemy', 31, 24, undefined, ['attack']],
    ['a sound keep', KEEP.x, KEEP.y, undefined, ['move']],
    ['a mine', MINE.x, MINE.y, 'attack', ['attack-move']],
    ['an enemy', 31, 24, 'move', ['move']],
    ['the ground', 25, 10, 'repair', []],
  ])('on %s at %d, %d, aiming %s, gives %j, which the match accepts', (_, x, y, aim, types) => {
    const { match, field, selection, at } = setUp({ units });
    selection.choose(selection.boxed(EVERYWHERE));
    const crew = crewOf(field, []);
    const commands = commandsFor(intentOf(field, crew, at(x, y), aim), crew, 0, { x, y }, false);
    expect(commands.map(({ type }) => type)).toEqual(types);
    expect(commands.flatMap((command) => command.units)).toHaveLength(types.length && STARTING_WORKERS + 1);
    for (const command of commands) expect(match.issue(command)).toEqual({ accepted: true });
  });

  it('sets a rally point for a building, and does nothing for an enemy that is inspected', () => {
    const { field, selection, at, readout } = setUp({ units });
    const intent = () => intentOf(field, crewOf(field, readout().selection.buildings), at(MINE.x, MINE.y));
    selection.choose(selection.only(at(KEEP.x, KEEP.y)));
    expect(intent()).toMatchObject({ type: 'rally', target: { kind: 'mine' } });
    selection.choose(selection.only(at(31, 24)));
    expect(intent()).toBeUndefined();
  });
});

describe('the command card', () => {
  it('has a place of its own for everything in the rules', () => {
    const buildings = BUILDINGS.slice(1).map(({ name }, i) => ({
      kind: name,
      player: 0,
      x: 18 + 6 * (i % 4),
      y: 8 * (i >> 2),
    }));
    const { field, selection, readout } = setUp({ buildings });
    selection.choose(selection.boxed(EVERYWHERE));
    const cards = [commandCard(readout(), 0)];
    selection.choose({ fixtures: field.view.structures.filter(({ player }) => player === 0).map(({ id }) => id) });
    cards.push(...BUILDINGS.map((_, turn) => commandCard(readout(), turn)));
    for (const card of cards)
      expect(new Set(card.map(({ place }) => place).filter((place) => place < CARD_PLACES)).size).toBe(card.length);
    const offered = cards.flat().flatMap(({ ware }) => ware ?? []);
    expect(new Set(offered)).toEqual(new Set([...BUILDINGS, ...PRODUCTS]));
  });

  it('says what is lacking', () => {
    const { selection, at, readout } = setUp({ stock: { gold: 1, wood: 0 } });
    selection.choose(selection.only(at(KEEP.x, KEEP.y)));
    expect(commandCard(readout(), 0).slice(0, 2)).toMatchObject([
      { id: 'worker', refusal: `Needs ${UNIT.worker.cost.gold - 1} more gold` },
      { id: 'masonry', refusal: 'Needs a barracks' },
    ]);
  });
});

it('previews exactly the wall that the match builds, round a mine and as far as the wood lasts', () => {
  const stock = { gold: 0, wood: 7 * BUILDING.wall.cost.wood + 1 };
  const { match, field, step } = setUp({ stock });
  const survey = new Survey(smallMap(), field.view.structures, field.trees);
  const { site, ghosts, caption } = planSiting('wall', survey, stock, { x: 5.5, y: 8.5 }, { x: 30.5, y: 10.5 });
  match.issue({ type: 'build', player: 0, units: [field.view.units.id[0]], ...site });
  step();
  const planned = ghosts.filter(({ isRefused }) => !isRefused).map(({ x, y }) => ({ x, y }));
  expect(field.view.structures.filter(({ kind }) => kind === 'wall')).toMatchObject(planned);
  expect(caption).toBe(`7 × wall: ${stock.wood - 1} wood, all that you can pay for`);
});

it('draws one line for neighbours who go to one place', () => {
  const leg = (x: number) => ({ type: 'move', from: { x, y: 0 }, to: { x: 9, y: 9 } });
  expect(bundled([leg(0), leg(2), leg(40)])).toMatchObject([leg(1), leg(40)]);
});
