import { describe, expect, it } from 'vitest';
import { checkSkirmishMap, withoutMisplaced } from '../../../src/sim/maps/check.ts';
import { formatSkirmishMap } from '../../../src/sim/maps/file.ts';
import { bareMap } from '../../../src/sim/maps/skirmish-map.ts';
import { Draft, groundAt } from '../../../src/view/draft/draft.ts';
import { MOST_TREES } from '../../../src/view/editor/painting.ts';
import { resized } from '../../../src/view/editor/resize.ts';
import { dice, isOpen, randomCell, randomMap, walled } from '../../support/maps.ts';
import { blankDraft, drag, scribble } from './support.ts';

/** Where each symmetry takes a point of a map of w × h. */
const MATCHES = {
  none: [],
  mirror: [(x, y, w) => [w - x, y]],
  flip: [(x, y, _, h) => [x, h - y]],
  'two-mirrors': [(x, y, w) => [w - x, y], (x, y, _, h) => [x, h - y]],
  'half-turn': [(x, y, w, h) => [w - x, h - y]],
  diagonal: [(x, y, w) => [w - y, w - x]],
  'quarter-turn': [(x, y, w) => [w - y, x]],
};

/** A line for everything on the map, by its middle. */
function census({ grid, starts, mines, trees, boulders }, match = (x, y) => [x, y]) {
  const at = ({ x, y }, side) => match(x + side / 2, y + side / 2, grid.width, grid.height);
  const cells = Array.from(
    grid.blocked,
    (_, i) => `${groundAt(grid, i)} at ${at({ x: i % grid.width, y: Math.floor(i / grid.width) }, 1)}`,
  );
  return [
    ...cells,
    ...starts.map((start) => `start at ${at(start, 6)}`),
    ...mines.map((mine) => `mine at ${at(mine, 3)}`),
    ...trees.map((tree) => `tree at ${at(tree, 1)}`),
    ...boulders.map((boulder) => `boulder ${boulder.radius} at ${at(boulder, 0)}`),
    ...(grid.teleporters ?? []).map(({ from, to }) => `teleporter ${at(from, 1)} to ${at(to, 1)}`),
  ].sort();
}

describe.each(Object.keys(MATCHES))('with the symmetry %s', (symmetry) => {
  it.each([0, 1, 2, 3, 4, 5])('any edits leave a sound, symmetric map, and are undone, with seed %i', (seed) => {
    const roll = dice(symmetry + seed);
    const width = roll.whole(24, 45);
    const draft = blankDraft(width, /diagonal|quarter/.test(symmetry) ? width : roll.whole(24, 45));
    const blank = census(draft.map);
    for (let step = 1; step <= 120; step++) {
      scribble(draft, roll, symmetry);
      checkSkirmishMap(draft.map);
      if (step % 10 === 0)
        for (const match of MATCHES[symmetry]) expect(census(draft.map, match)).toEqual(census(draft.map));
    }
    const made = formatSkirmishMap(draft.snapshot());
    while (draft.canUndo) draft.undo();
    expect(census(draft.map)).toEqual(blank);
    while (draft.canRedo) draft.redo();
    expect(formatSkirmishMap(draft.snapshot())).toBe(made);
  });
});

it('a fill reaches the cells that a walk from side to side reaches', () => {
  const roll = dice('fill');
  for (let run = 0; run < 200; run++) {
    const grid = randomMap(roll, 40);
    const seed = randomCell(roll, grid);
    const expected = Array.from(grid.blocked, (wall) => 1 - wall);
    const old = expected[seed.y * grid.width + seed.x];
    const visit = (x, y) => {
      if (x < 0 || x >= grid.width || expected[y * grid.width + x] !== old) return;
      expected[y * grid.width + x] = 2;
      for (const step of [-1, 1]) {
        visit(x + step, y);
        visit(x, y + step);
      }
    };
    visit(seed.x, seed.y);
    const draft = new Draft(bareMap(grid, ''));
    drag(draft, { tool: 'slow', shape: 'fill' }, [seed.x + 0.5, seed.y + 0.5]);
    expect(expected.map((_, cell) => groundAt(draft.map.grid, cell))).toEqual(expected);
  }
});

it('a cliff buries trees and goes round a mine, which the eraser takes', () => {
  const draft = blankDraft(12);
  drag(draft, { tool: 'trees', shape: 'fill' }, [0, 0]);
  expect(draft.map.trees).toHaveLength(72);
  drag(draft, { tool: 'mines' }, [5.5, 5.5]);
  expect(draft.map.trees).toHaveLength(67);
  drag(draft, { shape: 'rectangle' }, [11.5, 11.5], [-3, -3]);
  expect(draft.map).toMatchObject({
    trees: [],
    mines: [{ x: 4, y: 4 }],
    grid: walled(12, 12, [[0, 0, 12, 12]], [[4, 4, 3, 3]]),
  });
  drag(draft, { tool: 'eraser' }, [6.5, 6.5]);
  expect(draft.map.mines).toEqual([]);
});

it('a start is moved with its copy and keeps its number, and a click on it is no step', () => {
  const draft = blankDraft(60);
  const starts = { tool: 'starts', symmetry: 'half-turn' };
  drag(draft, starts, [10, 10]);
  drag(draft, starts, [51, 49], [49, 39]);
  expect(draft.map.starts).toEqual([
    { x: 9, y: 17 },
    { x: 45, y: 37 },
  ]);
  drag(draft, starts, [12, 20], [12.1, 20]);
  draft.undo();
  expect(draft.map.starts[0]).toEqual({ x: 7, y: 7 });
});

it.each([
  [{ tool: 'starts' }, [30, 10], 'A map has up to 4 starts'],
  [{ tool: 'mines' }, [10, 10], 'A building is in the way'],
  [{ tool: 'mines' }, [0, 30], 'Off the map'],
  [{ tool: 'mines', symmetry: 'mirror' }, [199.5, 30], 'Its own copy is in the way'],
  [{ tool: 'boulders' }, [13.5, 10], 'A building is in the way'],
  [
    { tool: 'trees', shape: 'fill' },
    [30, 30],
    `The editor plants up to ${MOST_TREES.toLocaleString('en')} trees on a map`,
  ],
])('refuses %o at %o, and changes nothing', (options, point, reason) => {
  const draft = blankDraft(400);
  drag(draft, { tool: 'starts', symmetry: 'quarter-turn' }, [10, 10]);
  const { map } = draft;
  expect(drag(draft, options, point)).toEqual([reason]);
  expect(draft.map).toBe(map);
});

it('resizing moves everything together, and leaves out what does not fit', () => {
  const roll = dice('resize');
  for (let run = 0; run < 40; run++) {
    const draft = blankDraft(30, 24);
    for (let step = 0; step < 25; step++) scribble(draft, roll, 'none');
    const size = { width: roll.whole(1, 25) * 2, height: roll.whole(1, 25) * 2 };
    const anchor = { x: roll.whole(0, 2) / 2, y: roll.whole(0, 2) / 2 };
    const [dx, dy] = [(size.width - 30) * anchor.x, (size.height - 24) * anchor.y];
    const map = resized(draft.map, size, anchor);
    checkSkirmishMap(map);
    const groundBefore = (x, y) => (x >= 0 && x < 30 && y >= 0 && y < 24 ? groundAt(draft.map.grid, y * 30 + x) : 1);
    const ground = Array.from(map.grid.blocked, (_, i) => groundAt(map.grid, i));
    expect(ground).toEqual(ground.map((_, i) => groundBefore((i % size.width) - dx, Math.floor(i / size.width) - dy)));
    const trees = draft.map.trees.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
    expect(map.trees).toEqual(trees.filter(({ x, y }) => isOpen(map.grid, x, y)));

    const grown = resized(draft.map, { width: 50, height: 50 }, anchor);
    expect(census(resized(grown, draft.map.grid, anchor))).toEqual(census(draft.map));
  }
});

it('a map with things on top of each other is mended', () => {
  const faults = [];
  const given = {
    ...bareMap(walled(20, 20, [[4, 4, 1, 1]]), ''),
    mines: [{ x: 2, y: 2 }],
    trees: [{ x: 2, y: 2 }],
    boulders: [{ x: 3, y: 3, radius: 1 }],
  };
  expect(withoutMisplaced(given, ({ message }) => faults.push(message))).toEqual({ ...given, mines: [], boulders: [] });
  expect(faults).toEqual(['the mine at (2, 2) overlaps a cliff', 'the boulder at (3, 3) overlaps a tree']);
});
