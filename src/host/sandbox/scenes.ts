import type { Disc, Rect } from '../../nav/index.ts';
import { CATAPULT, KNIGHT, RIVAL, SPEARMAN } from '../unit-kinds.ts';
import type { Scene, SceneCompany } from './scene-setup.ts';

/** Wide and low, so that the whole of it shows between the bars of the page. */
const FIELD: Pick<Scene, 'width' | 'height'> = { width: 72, height: 30 };

function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** A barrier from the top of the map to the bottom, with a gap in its middle. */
function barrier(x: number, thickness: number, gap: number, mapHeight: number = FIELD.height): Rect[] {
  const top = Math.floor((mapHeight - gap) / 2);
  return [rect(x, 0, thickness, top), rect(x, top + gap, thickness, mapHeight - top - gap)];
}

function spearmen(x: number, y: number, ranks: number, files: number): SceneCompany {
  return { kind: SPEARMAN, x, y, ranks, files };
}

/** Each unit is sent to the point opposite its own. */
function ring(count: number, x: number, y: number, radius: number): SceneCompany[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = ((i + 0.5) / count) * Math.PI * 2;
    const [dx, dy] = [Math.sin(angle) * radius, Math.cos(angle) * radius];
    return { ...spearmen(x + dx, y + dy, 1, 1), ...(dx > 0 && { player: RIVAL }), order: { x: x - dx, y: y - dy } };
  });
}

/** Staggered rows, with each stone nudged and sized by its number so that no lane runs straight. */
function boulderField(): Disc[] {
  return Array.from({ length: 30 }, (_, i) => {
    const [column, row] = [Math.floor(i / 5), i % 5];
    return {
      x: 23 + column * 5.2 + ((i * 7) % 5) * 0.3,
      y: 2 + row * 5.6 + (column % 2) * 2.8 + ((i * 3) % 4) * 0.3,
      radius: 0.8 + ((i * 5) % 7) * 0.17,
    };
  });
}

export const SCENES: readonly Scene[] = [
  {
    name: 'Narrow door',
    watch: 'A crowd of 150 drains through a door two cells wide without jamming in it.',
    ...FIELD,
    buildings: barrier(35, 1, 2),
    companies: [{ ...spearmen(18, 15, 15, 10), order: { x: 55, y: 15 } }],
  },
  {
    name: 'Round the corner',
    watch: 'The column swings round the end of the ridge, and nobody sticks to its tip.',
    ...FIELD,
    cliffs: [rect(0, 13, 46, 4)],
    companies: [{ ...spearmen(20, 6.5, 8, 18), order: { x: 20, y: 23.5 } }],
  },
  {
    name: 'Head-on in a corridor',
    watch: 'Two columns meet in a pass six cells wide and have to get past each other.',
    ...FIELD,
    cliffs: barrier(22, 28, 6),
    companies: [
      { ...spearmen(11, 15, 8, 10), order: { x: 62, y: 15 } },
      { ...spearmen(61, 15, 8, 10), player: RIVAL, order: { x: 10, y: 15 } },
    ],
  },
  {
    name: 'Head-on in single file',
    watch: 'There is no room to pass in the lane, so one side has to give way.',
    width: 48,
    height: 19,
    cliffs: barrier(17, 14, 1, 19),
    companies: [
      { ...spearmen(10, 9.5, 2, 3), order: { x: 41, y: 9.5 } },
      { ...spearmen(38, 9.5, 2, 3), player: RIVAL, order: { x: 7, y: 9.5 } },
    ],
  },
  {
    name: 'Ring swap',
    watch: 'Everyone crosses to the far side at once, and the knot in the middle has to come undone.',
    ...FIELD,
    companies: ring(60, 36, 15, 12),
  },
  {
    name: 'Through idle friends',
    watch: 'Knights ride through a pass full of idle spearmen, who make way for them.',
    ...FIELD,
    cliffs: barrier(27, 18, 12),
    companies: [spearmen(36, 15, 10, 12), { kind: KNIGHT, x: 11, y: 15, ranks: 3, files: 3, order: { x: 61, y: 15 } }],
  },
  {
    name: 'Round a held enemy line',
    watch: 'The orange line holds its ground and cannot be pushed, so blue goes round it.',
    ...FIELD,
    companies: [
      { ...spearmen(36, 15, 20, 2), spacing: 2.1, player: RIVAL, order: 'hold' },
      { ...spearmen(14, 15, 8, 8), order: { x: 58, y: 15 } },
    ],
  },
  {
    name: 'Boulder field',
    watch: 'The company threads between the stones and gathers again beyond them.',
    ...FIELD,
    boulders: boulderField(),
    companies: [{ ...spearmen(10, 15, 15, 8), order: { x: 62, y: 15 } }],
  },
  {
    name: 'Mixed army',
    watch: 'Knights and spearmen overtake the catapults, which are too wide for the near gap and take the far one.',
    ...FIELD,
    cliffs: [rect(38, 0, 3, 9), rect(38, 11, 3, 9), rect(38, 26, 3, 4)],
    companies: [
      { kind: CATAPULT, x: 24, y: 10, ranks: 3, files: 1, order: { x: 52, y: 15 } },
      { ...spearmen(15, 10, 10, 6), order: { x: 58, y: 7 } },
      { kind: KNIGHT, x: 6, y: 10, ranks: 4, files: 2, order: { x: 65, y: 16 } },
    ],
  },
  {
    name: 'Building across the path',
    watch: 'A keep shuts the near pass in front of the column, which turns at once for the other.',
    ...FIELD,
    cliffs: [rect(36, 0, 8, 7), rect(36, 15, 8, 8), rect(36, 28, 8, 2)],
    buildings: [{ ...rect(36, 7, 8, 8), after: 5 }],
    companies: [{ ...spearmen(10, 11, 8, 10), order: { x: 61, y: 11 } }],
  },
  {
    name: 'Slow ground and teleporters',
    watch: 'Blue keeps to the dry causeway through the marsh, while orange takes the teleporter.',
    ...FIELD,
    cliffs: [rect(0, 18, 72, 2)],
    marshes: [rect(24, 0, 24, 11), rect(24, 15, 24, 3), rect(24, 20, 24, 10)],
    teleporters: [{ from: { x: 20, y: 24 }, to: { x: 51, y: 24 } }],
    companies: [
      { ...spearmen(10, 6, 5, 6), order: { x: 62, y: 6 } },
      { ...spearmen(10, 24.5, 4, 5), player: RIVAL, order: { x: 62, y: 24.5 } },
    ],
  },
  {
    name: 'Searchers beside wall-tracers',
    watch: 'Blue searches and finds the straight way; orange rounds each wall by its nearer end, and zigzags.',
    ...FIELD,
    cliffs: [rect(0, 14, 72, 2)],
    buildings: [0, 16].flatMap((y) => [28, 42].flatMap((x) => [rect(x, y + 5, 1, 6), rect(x + 7, y, 1, 11)])),
    companies: [
      { ...spearmen(10, 7, 3, 3), order: { x: 61, y: 7 } },
      { ...spearmen(10, 23, 3, 3), player: RIVAL, navigation: 'tracing', order: { x: 61, y: 23 } },
    ],
  },
  {
    name: '10,000 through one gate',
    watch: 'The whole host pours through one gate; the top bar shows what a tick costs.',
    width: 340,
    height: 140,
    cliffs: barrier(150, 6, 20, 140),
    companies: [{ ...spearmen(80, 70, 100, 100), order: { x: 255, y: 70 } }],
  },
];
