import { readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { contender, USUAL_QUESTION } from '../../src/host/lab/scene.ts';
import { decodeScene, encodeScene, formatScene, readScene } from '../../src/host/lab/scene-file.ts';
import { LAB_SCENES } from '../../src/host/lab/scenes.ts';
import { TOO_TIGHT } from '../../src/host/lab/survey.ts';
import { nodeAt, stepsOn, TRACE_FIELDS } from '../../src/host/lab/tape.ts';
import { Workbench } from '../../src/host/lab/workbench.ts';
import { jumpDistanceOf } from '../../src/nav/search/jump-distances.ts';
import { formatSkirmishMap, generateMap } from '../../src/sim/index.ts';
import { drawn } from '../support/maps.ts';

const sceneNamed = (name) => LAB_SCENES.find(({ map }) => map.name === name);
const bare = (grid) => ({ name: '', about: '', grid, starts: [], mines: [], trees: [], boulders: [] });
const answersTo = (name) => {
  const { map, question } = sceneNamed(name);
  return new Workbench(map).answer(question, true);
};

describe('each scene shows what it says', () => {
  test.each(LAB_SCENES.map(({ map }) => [map.name, map.about]))(
    '%s has two sentences and a whole tape',
    (name, about) => {
      expect(about.match(/\.( [A-Z]|$)/g)).toHaveLength(2);
      for (const { status, tape, expanded, contender } of answersTo(name)) {
        expect(status).toBe(name === 'An unreachable goal' ? 'nearest' : 'found');
        expect(contender.method === 'tracing' ? stepsOn(tape) : tape.closed.length).toBe(expanded);
      }
    },
  );

  test('JPS gains far more on open ground than in clutter', () => {
    const gainOn = (name) =>
      answersTo(name)
        .map(({ expanded }) => expanded)
        .reduce((astar, jps) => astar / jps);
    expect(gainOn('Open ground')).toBeGreaterThan(10 * gainOn('Clutter'));
  });

  test('in the maze A* closes most of what Dijkstra does, and tracing walks further', () => {
    const [dijkstra, astar, , tracing] = answersTo('A maze');
    expect(astar.expanded).toBeGreaterThan(0.75 * dijkstra.expanded);
    expect(tracing.cost).toBeGreaterThan(astar.cost);
  });

  test('every stage goes round the crack by the gap', () => {
    for (const line of Object.values(answersTo('The diagonal crack')[0].lines))
      expect(Math.min(...line.map(({ y }) => y))).toBeLessThan(6);
  });

  test('the coarse route enters the cup, and both sides are traced', () => {
    const [{ lines, tape }] = answersTo('A cup of boulders');
    expect(lines.coarse.every(({ y }) => y === 9.5)).toBe(true);
    expect(lines.smoothed).toHaveLength(2);
    expect(lines.traced.length).toBeGreaterThan(lines.filtered.length);
    expect(new Set(tape.traces.filter((_, i) => i % TRACE_FIELDS === 4))).toEqual(new Set([0, 1]));
  });

  test.each(['A heuristic that overestimates', 'Marsh and teleporters'])('in %s the second path is dearer', (name) => {
    const [best, other] = answersTo(name);
    expect(other).toMatchObject({ optimal: false });
    expect(other.cost).toBeGreaterThan(best.cost + 1);
  });
});

describe('a tape', () => {
  const question = { ...USUAL_QUESTION, start: { x: 0, y: 0 }, goal: { x: 4, y: 0 } };
  const grid = drawn(`
    ..#..
    .....
  `);

  test('gives g and h of a cell as they were at a step', () => {
    const [{ tape }] = new Workbench(bare(grid)).answer(question, false);
    expect(nodeAt(tape, 0, 0)).toEqual({ state: 'open', g: 0, h: 4 });
    expect(nodeAt(tape, 1, 0)).toBeUndefined();
    expect(nodeAt(tape, 1, 1)).toEqual({ state: 'open', g: 1, h: 3 });
    expect(nodeAt(tape, 1, 2)).toEqual({ state: 'closed', g: 1, h: 3 });
    expect(nodeAt(tape, 4, Infinity)).toEqual({ state: 'closed', g: expect.closeTo(2 + 2 * Math.SQRT2), h: 0 });
  });

  test.each([4, 8])('of JPS in %d directions has scans over open ground that reach every jump point', (directions) => {
    const { map, question } = sceneNamed('Clutter');
    const [{ tape }] = new Workbench(map).answer({ ...question, directions, panes: [contender('jps')] }, false);
    expect([...tape.opened.subarray(1)].filter((cell) => !tape.scans.includes(cell))).toEqual([]);
    expect(map.grid.blocked.some((wall, cell) => wall && tape.marks[2 * cell] !== 0)).toBe(false);
  });
});

test('a workbench that is patched answers as a fresh one does, and jumps again once the slow ground has gone', () => {
  const random = seedrandom('patches');
  const { map, question } = sceneNamed('Open ground');
  const grid = { ...map.grid, blocked: map.grid.blocked.slice(), costs: new Float64Array(32 * 32).fill(1) };
  const bench = new Workbench(structuredClone(map));
  const costsOf = (workbench) => workbench.answer(question, false).map(({ cost }) => expect.closeTo(cost));
  for (let round = 0; round < 30; round++) {
    const [x, y] = [Math.floor(random() * 26), Math.floor(random() * 32)];
    const blocked = Uint8Array.from({ length: 6 }, () => Number(random() < 0.4));
    const costs = Float64Array.from(blocked, () => (random() < 0.5 ? 2 : 1));
    grid.blocked.set(blocked, y * 32 + x);
    grid.costs.set(costs, y * 32 + x);
    bench.apply({ patches: [{ x, y, width: 6, height: 1, blocked, costs }] });
    expect(bench.answer(question, false).map(({ cost }) => cost)).toEqual(costsOf(new Workbench(bare(grid))));
  }
  expect(bench.answer(question, false)[1].jumped).toBe(false);
  bench.apply({ patches: [{ x: 0, y: 0, width: 32, height: 32, blocked: grid.blocked, costs: undefined }] });
  expect(bench.answer(question, false)[1].jumped).toBe(true);
});

test('the overlays read the navigator’s tables', () => {
  const bench = new Workbench(
    bare(
      drawn(`
      ....#.
      ....#.
      ....#.
      .#..#.
    `),
    ),
  );
  const secondRow = (name, radius) => [...bench.viewTable(name, radius).values.subarray(6, 12)];
  expect(secondRow('regions', 0.4)).toEqual([1, 1, 1, 1, 0, 2]);
  expect(secondRow('clearance', 0.4)).toEqual([1, 2, 2, 1, 0, 1]);
  expect(secondRow('clearance', 1.4)).toEqual([TOO_TIGHT, 2, 2, TOO_TIGHT, 0, TOO_TIGHT]);
  const { values, distances } = bench.viewTable('jumps', 0.4);
  expect([...values.keys()].filter((cell) => values[cell])).toEqual([12, 14]);
  expect([jumpDistanceOf(distances, 15, -1, 0), jumpDistanceOf(distances, 12, 1, 0)]).toEqual([3, 2]);
});

describe('scenes as links and files', () => {
  test.each(LAB_SCENES.map((scene) => [scene.map.name, scene]))('%s comes back whole', (_, scene) => {
    expect(decodeScene(encodeScene(scene))).toEqual(scene);
    expect(
      readScene(`\ufeff${JSON.stringify(JSON.parse(formatScene(scene)), null, 2).replaceAll('\n', '\r\n')}`, ''),
    ).toEqual(scene);
  });

  test('a skirmish map fits a link and is asked from start to start, and a large noisy map does not fit', () => {
    const map = generateMap({ seed: '1', players: 2 });
    const scene = readScene(formatSkirmishMap(map), 'file');
    expect(scene.question).toMatchObject({ start: map.starts[0], goal: map.starts[1] });
    expect(decodeScene(encodeScene(scene))).toEqual(scene);
    const random = seedrandom('noise');
    const blocked = Uint8Array.from({ length: 400 * 400 }, () => Number(random() < 0.3));
    expect(encodeScene({ ...scene, map: bare({ width: 400, height: 400, blocked }) })).toBeUndefined();
  });

  test('a link of format 1 opens whole', () => {
    const { map, question, display } = decodeScene(readFileSync('test/fixtures/format-1/lab-link.txt', 'utf8').trim());
    expect(map).toMatchObject({ name: 'Marsh and teleporters', boulders: [{ x: 25.5, y: 20, radius: 1.5 }] });
    expect(display).toEqual({ stages: ['coarse'], overlay: 'none' });
    expect(new Workbench(map).answer(question, false).map(({ cost }) => cost.toFixed(2))).toEqual(['35.90', '52.67']);
  });

  test('a damaged one says what is wrong', () => {
    const [scene] = LAB_SCENES;
    const changed = (from, to) => () => readScene(formatScene(scene).replace(from, to), '');
    expect(() => decodeScene(encodeScene(scene).slice(0, -20))).toThrow('damaged or cut short');
    expect(() => decodeScene('A'.repeat(9000))).toThrow('at most 8000');
    expect(changed('"version":1', '"version":2')).toThrow('needs a newer Marchland');
    expect(changed('"jps"', '"warp"')).toThrow('question.panes.1.method');
    expect(changed('"x":28', '"x":32')).toThrow('the goal (32, 17) is off the map');
    expect(changed('"boulders":[]', '"boulders":[[40,1,1]]')).toThrow('the boulder (40, 1) is off the map');
  });
});
