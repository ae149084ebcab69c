import seedrandom from 'seedrandom';

/** Seeded dice. */
export function dice(seed) {
  const next = seedrandom(String(seed));
  const between = (low, high) => low + (high - low) * next();
  const whole = (low, high) => Math.floor(between(low, high + 1));
  return { next, between, whole, chance: (share) => next() < share, pick: (list) => list[whole(0, list.length - 1)] };
}

export function emptyMap(width, height) {
  return { width, height, blocked: new Uint8Array(width * height) };
}

export function fill(map, { x, y, width, height }, value, field = 'blocked') {
  for (let row = y; row < y + height; row++) map[field].fill(value, row * map.width + x, row * map.width + x + width);
  return map;
}

/** An empty map with walls, then gaps, each as [x, y, width, height]. */
export function walled(width, height, walls = [], gaps = []) {
  const map = emptyMap(width, height);
  for (const [x, y, w, h] of walls) fill(map, { x, y, width: w, height: h }, 1);
  for (const [x, y, w, h] of gaps) fill(map, { x, y, width: w, height: h }, 0);
  return map;
}

/** A map drawn in the source, with # for a wall. */
export function drawn(picture) {
  const rows = picture.trim().split(/\s+/);
  return {
    width: rows[0].length,
    height: rows.length,
    blocked: Uint8Array.from(rows.join(''), (tile) => +(tile === '#')),
  };
}

export function isOpen(map, x, y) {
  return x >= 0 && y >= 0 && x < map.width && y < map.height && map.blocked[y * map.width + x] === 0;
}

export function randomRect(roll, map, longest) {
  const width = roll.whole(1, Math.min(longest, map.width));
  const height = roll.whole(1, Math.min(longest, map.height));
  return { x: roll.whole(0, map.width - width), y: roll.whole(0, map.height - height), width, height };
}

/** Speckles, blocks or both, at sizes on either side of the 32 cells of a word. */
export function randomMap(roll, longestSide = 70) {
  const map = emptyMap(roll.whole(1, longestSide), roll.whole(1, longestSide));
  const speckles = roll.pick([0, 0, 0.02, 0.1, 0.25, 0.4]);
  for (let i = 0; i < map.blocked.length; i++) map.blocked[i] = +roll.chance(speckles);
  for (let blocks = roll.whole(0, map.blocked.length / 60); blocks > 0; blocks--)
    fill(map, randomRect(roll, map, 9), +roll.chance(0.7));
  return map;
}

export function randomCell(roll, map) {
  return { x: roll.whole(0, map.width - 1), y: roll.whole(0, map.height - 1) };
}

export function randomOpenCell(roll, map) {
  for (let tries = 0; tries < 200; tries++) {
    const cell = randomCell(roll, map);
    if (isOpen(map, cell.x, cell.y)) return cell;
  }
  return undefined;
}

export function movingAiText(map) {
  const rows = Array.from({ length: map.height }, (_, y) =>
    Array.from(map.blocked.subarray(y * map.width, (y + 1) * map.width), (wall) => (wall ? '@' : '.')).join(''),
  );
  return `type octile\nheight ${map.height}\nwidth ${map.width}\nmap\n${rows.join('\n')}\n`;
}
