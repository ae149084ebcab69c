import { expect, it } from 'vitest';
import { exportMap, lossesOf } from '../../../src/host/editor/formats.ts';
import { parseAnyMap } from '../../../src/sim/maps/read.ts';
import { bareMap } from '../../../src/sim/maps/skirmish-map.ts';
import { groundAt } from '../../../src/view/draft/draft.ts';
import { dice } from '../../support/maps.ts';
import { blankDraft, scribble } from './support.ts';

const groundOf = (grid) => Array.from(grid.blocked, (_, cell) => groundAt(grid, cell));
const linksOf = ({ teleporters = [] }) => teleporters.map((link) => JSON.stringify(link)).sort();

it.each([...Array(30).keys()])('each format gives back all but what it says it leaves out, with seed %i', (seed) => {
  const roll = dice(seed);
  const draft = blankDraft(roll.whole(1, 50), roll.whole(1, 50));
  for (let step = 0; step < 50; step++) scribble(draft, roll, roll.pick(['none', 'mirror']));
  draft.change({ name: 'A "b", <c>.1', about: roll.pick(['', 'Two\nlines']) });
  const map = draft.snapshot();
  const { grid, starts, mines, trees, boulders } = map;
  const [json, csv, movingAi] = ['json', 'csv', 'map'].map((format) =>
    parseAnyMap(exportMap(map, format), `${map.name}.${format}`),
  );
  const things = {
    starts: starts.length,
    mines: mines.length,
    trees: trees.length,
    boulders: boulders.length,
    about: +(map.about !== ''),
  };

  expect(json).toEqual(map);

  const ends = new Set(grid.teleporters?.flatMap(({ from, to }) => [from, to].map(({ x, y }) => y * grid.width + x)));
  const ground = groundOf(grid);
  expect(csv).toEqual(bareMap(csv.grid, map.name));
  expect(groundOf(csv.grid)).toEqual(ground.map((cost, cell) => (ends.has(cell) ? 1 : cost)));
  expect(linksOf(csv.grid)).toEqual(linksOf(grid));
  expect(lossesOf(map, 'csv')).toEqual({
    ...things,
    teleporters: 0,
    costs: [...ends].filter((cell) => ground[cell] === 2).length,
  });

  expect(movingAi).toEqual(bareMap({ width: grid.width, height: grid.height, blocked: grid.blocked }, map.name));
  expect(lossesOf(map, 'map')).toEqual({
    ...things,
    teleporters: ends.size / 2,
    costs: ground.filter((cost) => cost === 2).length,
  });
});
