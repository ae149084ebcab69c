import { strFromU8 } from 'fflate';
import type { Cell } from '../geometry.ts';
import { checkMap, type GridMap } from '../grid-map.ts';

/** A label has up to six digits. */
const MOST_LABELS = 999_999;

/** Cuts character codes into rows of text. */
export function textRows(tiles: Uint8Array, width: number): string[] {
  return Array.from({ length: tiles.length / width }, (_, y) =>
    strFromU8(tiles.subarray(y * width, (y + 1) * width), true),
  );
}

/** The text of a Moving AI map, which holds walls and ground but neither costs nor teleporters. */
export function formatMovingAi(map: GridMap): string {
  checkMap(map);
  const rows = textRows(
    map.blocked.map((wall) => (wall ? '@' : '.').charCodeAt(0)),
    map.width,
  );
  return `type octile\nheight ${map.height}\nwidth ${map.width}\nmap\n${rows.join('\n')}\n`;
}

/** By cell. A cell has room for one label, so a teleporter is left out if an end is labelled already or in a wall. */
function teleporterLabels({ width, blocked, teleporters = [] }: GridMap): Map<number, string> {
  const indexOf = ({ x, y }: Cell): number => y * width + x;
  const links = teleporters.map(({ from, to }) => [indexOf(from), indexOf(to)]);
  const known = new Set(links.map(String));
  const labels = new Map<number, string>();
  for (const [from, to] of links) {
    const number = labels.size / 2 + 1;
    if (from === to || number > MOST_LABELS || [from, to].some((cell) => blocked[cell] || labels.has(cell))) continue;
    const [entrance, exit] = known.has(String([to, from])) ? 'TT' : 'IO';
    labels.set(from, entrance + number).set(to, exit + number);
  }
  return labels;
}

/** The text of a CSV map. Any cost above 1 is written as slow ground, and a teleporter's cell costs 1. */
export function formatCsv(map: GridMap): string {
  checkMap(map);
  const { width, height, blocked, costs } = map;
  const labels = teleporterLabels(map);
  const tileAt = (cell: number): string => {
    if (blocked[cell]) return 'W';
    return labels.get(cell) ?? (costs && costs[cell] > 1 ? 'S' : 'E');
  };
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => tileAt(y * width + x)).join();
  return Array.from({ length: height }, (_, y) => `${rowAt(y)}\n`).join('');
}
