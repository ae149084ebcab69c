import { createNavigator, parseMap } from 'marchland/nav';
import { dice, fill, isOpen, randomCell, randomOpenCell, randomRect } from '../support/maps.ts';
import { evenly, geometricMean, mean, median, printTable, race, timeOf } from './measure.ts';
import { easyStar, l1PathFinder, timePathfinding } from './peers.ts';

const searchOf = (navigator, options) => (query) => navigator.findPath(query.from, query.to, options);

export function benchSearch(maps) {
  const rows = maps.map(({ name, map, queries }) => {
    const navigator = createNavigator(map);
    const { ours, l1 } = race(queries, { ours: searchOf(navigator), l1: l1PathFinder(map) }, 3);
    const { four } = race(queries, { four: searchOf(navigator, { directions: 4 }) }, 3);
    return { map: name, ours, 'ours, 4 directions': four, 'l1-path-finder': l1, '× l1': l1 / ours };
  });
  const ratios = (pick) => geometricMean(maps.flatMap((map, i) => (pick(map) ? [rows[i]['× l1']] : [])));
  rows.push({
    map: 'public game maps, geometric mean',
    '× l1': ratios(({ isGame, set }) => isGame && set !== 'generated'),
  });
  rows.push({ map: 'all game maps, geometric mean', '× l1': ratios(({ isGame }) => isGame) });
  printTable('The default search, µs a query', rows);
}

export function benchPathfinding(maps) {
  const chosen = maps.filter(({ set }) => set === 'sc1');
  const rows = (chosen.length > 0 ? chosen : maps).map(({ name, map, queries }) => {
    const navigator = createNavigator(map);
    const some = evenly(queries, 40);
    navigator.prepare();
    // One pass over all the queries first, so that the few are not timed from a cache that holds nothing else.
    queries.forEach(searchOf(navigator));
    const ours = (1000 * timeOf(() => some.forEach(searchOf(navigator)))) / some.length;
    const { jps, astar } = race(
      some,
      { jps: searchOf(navigator, { algorithm: 'jps' }), astar: searchOf(navigator, { algorithm: 'astar' }) },
      1,
    );
    const theirs = timePathfinding(map, some);
    return {
      map: name,
      'our JPS+': ours,
      'our JPS': jps,
      'our A*': astar,
      "pathfinding's JPS": theirs,
      '×': theirs / ours,
    };
  });
  printTable('Beside pathfinding, µs a query over 40 queries', rows);
}

function timeEdit(map, queries) {
  const navigator = createNavigator(map);
  const search = searchOf(navigator);
  const roll = dice('edits');
  queries.forEach(search);
  const times = [];
  for (let tries = 0; times.length < 200 && tries < 5000; tries++) {
    const rect = { x: roll.whole(0, map.width - 4), y: roll.whole(0, map.height - 4), width: 4, height: 4 };
    if (!isOpen(map, rect.x + 1, rect.y + 1)) continue;
    for (const blocked of [true, false]) {
      const query = roll.pick(queries);
      times.push(
        timeOf(() => {
          navigator.setBlocked(rect, blocked);
          search(query);
        }),
      );
    }
  }
  return mean(times);
}

export function benchSetUp(maps) {
  const rows = maps.map(({ name, text, map, queries }) => {
    const thrice = (work) => median([0, 1, 2].map(() => timeOf(work)));
    const first = thrice(() => searchOf(createNavigator(parseMap(text)))(queries.at(-1)));
    const prepared = thrice(() => createNavigator(parseMap(text)).prepare());
    const l1 = thrice(() => l1PathFinder(map));
    const edit = timeEdit(map, queries);
    return {
      map: name,
      'text to first path': first,
      'text to full speed': prepared,
      "l1's set-up": l1,
      '4×4 edit and a query': edit,
      'set-up ÷ edit': l1 / edit,
    };
  });
  printTable('Setting up and editing, ms', rows);
}

export function benchVariants(maps) {
  const rows = maps
    .filter(({ isGame }) => isGame)
    .map(({ name, map, queries }) => {
      const navigator = createNavigator(map);
      const roll = dice('unreachable');
      const unreachable = queries.map(({ from }) => {
        for (;;) {
          const to = randomCell(roll, map);
          if (!navigator.isReachable(from, to)) return { from, to };
        }
      });
      const indexed = (list, options) => (i) => navigator.findPath(list[i].from, list[i].to, options);
      const { plain, ...others } = race([...queries.keys()], {
        plain: indexed(queries),
        unreachable: indexed(unreachable),
        'radius 0.9': indexed(queries, { radius: 0.9 }),
        'radius 1.4': indexed(queries, { radius: 1.4 }),
        'within 5': (i) => navigator.findPath(queries[i].from, { near: queries[i].to, range: 5 }),
        findRoute: (i) => navigator.findRoute(centreOf(queries[i].from), centreOf(queries[i].to), { radius: 0.4 }),
      });
      return {
        map: name,
        'ordinary, µs': plain,
        ...Object.fromEntries(Object.entries(others).map(([key, time]) => [key, time / plain])),
      };
    });
  printTable('Other queries, as multiples of an ordinary one', rows);
}

const centreOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

export function benchTerrain(maps) {
  const rows = maps
    .filter(({ set }) => set !== 'generated')
    .map(({ name, map, queries }) => {
      const roll = dice('terrain');
      const slow = { ...map, costs: new Float64Array(map.blocked.length).fill(1) };
      for (let i = 0; i < map.blocked.length / 1000; i++) fill(slow, randomRect(roll, map, 32), 2, 'costs');
      const pairs = Array.from({ length: 4 }, () => [randomOpenCell(roll, map), randomOpenCell(roll, map)]);
      const linked = {
        ...map,
        teleporters: pairs.flatMap(([from, to]) => [
          { from, to },
          { from: to, to: from },
        ]),
      };
      const some = evenly(queries, 40);
      const ours = (dressed) => {
        const navigator = createNavigator(dressed);
        navigator.prepare();
        return race(some, { ours: searchOf(navigator) }, 3).ours;
      };
      const theirs = (dressed) => race(some, { theirs: easyStar(dressed) }, 1).theirs;
      const [onSlow, theirsOnSlow, onLinked, theirsOnPlain] = [ours(slow), theirs(slow), ours(linked), theirs(map)];
      return {
        map: name,
        'slow ground': onSlow,
        easystarjs: theirsOnSlow,
        '×': theirsOnSlow / onSlow,
        teleporters: onLinked,
        'easystarjs, without': theirsOnPlain,
        ' ×': theirsOnPlain / onLinked,
      };
    });
  const games = rows.filter((row) => maps.find(({ name }) => name === row.map).isGame);
  rows.push({
    map: 'game maps, geometric mean',
    '×': geometricMean(games.map((row) => row['×'])),
    ' ×': geometricMean(games.map((row) => row[' ×'])),
  });
  printTable('A quarter slow ground, or four teleporter pairs, µs a query over 40 queries', rows);
}

export function benchTracing() {
  const roll = dice('tracing');
  const scenes = Array.from({ length: 300 }, () => {
    const navigator = createNavigator({ width: 24, height: 24, blocked: new Uint8Array(576) });
    for (let i = 0; i < 10; i++)
      navigator.addObstacle({ x: roll.between(8.5, 15.5), y: roll.between(8, 16), radius: roll.between(0.3, 0.8) });
    return navigator;
  });
  const line = [
    { x: 7, y: 12 },
    { x: 17, y: 12 },
  ];
  const options = { radius: 0.4 };
  printTable('Over 10 cells among 10 obstacles, µs', [
    race(scenes, {
      traceWalls: (navigator) => navigator.traceWalls(line, options),
      findRoute: (navigator) => navigator.findRoute(line[0], line[1], options),
    }),
  ]);
}
