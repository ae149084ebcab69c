import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createNavigator, parseMap } from 'marchland/nav';
import { dice, emptyMap, fill, movingAiText, randomOpenCell, randomRect } from '../support/maps.ts';

/** A folder of Moving AI benchmark sets. */
export const MAP_FOLDER = process.env.BENCH_MAPS ?? '../shared/maps';
const SYNTHETIC_SETS = ['mazes', 'rooms', 'random'];

export function randomQueries(map, count, seed = 'queries') {
  const roll = dice(seed);
  const navigator = createNavigator(map);
  const queries = [];
  while (queries.length < count) {
    const [from, to] = [randomOpenCell(roll, map), randomOpenCell(roll, map)];
    if (from && to && navigator.isReachable(from, to)) queries.push({ from, to });
  }
  return queries;
}

function readQueries(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4).map(Number))
    .map(([x, y, goalX, goalY]) => ({ from: { x, y }, to: { x: goalX, y: goalY } }));
}

export function publicMaps() {
  if (!existsSync(MAP_FOLDER)) return [];
  return readdirSync(MAP_FOLDER, { recursive: true })
    .filter((file) => file.endsWith('.map'))
    .sort()
    .map((file) => {
      const path = join(MAP_FOLDER, file);
      const text = readFileSync(path, 'utf8');
      const map = parseMap(text);
      const queries = existsSync(`${path}.scen`) ? readQueries(`${path}.scen`) : randomQueries(map, 1000);
      return {
        name: basename(file, '.map'),
        set: dirname(file),
        isGame: !SYNTHETIC_SETS.includes(dirname(file)),
        text,
        map,
        queries,
      };
    });
}

/** Rounded land masses, from layered value noise. */
export function islands(roll, width, height = width) {
  const layers = [64, 24, 7].map((scale) => ({ scale, values: Array.from({ length: 65_536 }, roll.next) }));
  const noise = ({ scale, values }, x, y) => {
    const [u, v] = [x / scale, y / scale];
    const at = (dx, dy) => values[((Math.floor(v) + dy) * 977 + Math.floor(u) + dx) & 65_535];
    const [s, t] = [u % 1, v % 1];
    return scale * ((at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t);
  };
  const map = emptyMap(width, height);
  map.blocked = map.blocked.map(
    (_, i) => +(layers.reduce((sum, layer) => sum + noise(layer, i % width, Math.floor(i / width)), 0) > 54),
  );
  return map;
}

function town(roll, size) {
  const map = emptyMap(size, size);
  for (let i = 0; i < (size * size) / 350; i++) fill(map, randomRect(roll, map, 18), 1);
  return map;
}

/** A spanning tree of square rooms: a maze when doors are as wide as rooms. `extraDoors` adds loops. */
function rooms(roll, size, pitch, door, extraDoors) {
  const map = fill(emptyMap(size, size), { x: 0, y: 0, width: size, height: size }, 1);
  const count = Math.floor(size / pitch);
  const seen = new Set([0]);
  for (const trail = [[0, 0]]; trail.length > 0; ) {
    const [x, y] = trail.at(-1);
    fill(map, { x: x * pitch, y: y * pitch, width: pitch - 1, height: pitch - 1 }, 0);
    const next = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter(([u, v]) => u >= 0 && v >= 0 && u < count && v < count);
    const open = ([u, v]) => {
      const along = roll.whole(0, pitch - 1 - door);
      const rect =
        u === x
          ? { x: x * pitch + along, y: Math.max(y, v) * pitch - 1, width: door, height: 1 }
          : { x: Math.max(x, u) * pitch - 1, y: y * pitch + along, width: 1, height: door };
      fill(map, rect, 0);
    };
    if (roll.chance(extraDoors)) open(roll.pick(next));
    const step = roll.pick(next.filter(([u, v]) => !seen.has(v * count + u)));
    if (step === undefined) {
      trail.pop();
      continue;
    }
    open(step);
    seen.add(step[1] * count + step[0]);
    trail.push(step);
  }
  return map;
}

export function speckled(roll, size, share) {
  const map = emptyMap(size, size);
  map.blocked = map.blocked.map(() => +roll.chance(share));
  return map;
}

/** Set BENCH_SEED for maps that nothing has been tuned to. */
export function generatedMaps() {
  const roll = dice(process.env.BENCH_SEED ?? 'maps');
  return [
    ['islands 256²', true, islands(roll, 256)],
    ['islands 768²', true, islands(roll, 768)],
    ['town 512²', true, town(roll, 512)],
    ['maze 512², 3 wide', false, rooms(roll, 512, 4, 3, 0)],
    ['rooms 512², 9 wide', false, rooms(roll, 512, 10, 1, 0.5)],
    ['random 400², 25%', false, speckled(roll, 400, 0.25)],
  ].map(([name, isGame, map]) => ({
    name,
    set: 'generated',
    isGame,
    text: movingAiText(map),
    map,
    queries: randomQueries(map, 600),
  }));
}
