import seedrandom from 'seedrandom';
import type { Cell, Disc, GridMap } from '../../nav/index.ts';
import { bareMap } from '../../sim/maps/skirmish-map.ts';
import { contender, type Display, type LabScene, type Question, USUAL_DISPLAY, USUAL_QUESTION } from './scene.ts';

type Block = readonly [x: number, y: number, width: number, height: number];

interface Recipe extends Partial<Question>, Partial<Display> {
  name: string;
  about: string;
  size?: readonly [width: number, height: number];
  walls?: readonly Block[];
  slow?: readonly Block[];
  teleporters?: GridMap['teleporters'];
  boulders?: Disc[];
  start: Cell;
  goal: Cell;
}

const at = (x: number, y: number): Cell => ({ x, y });
const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** Passages two cells wide, with one way between any two places. */
function mazeWalls(columns: number, rows: number): Block[] {
  const random = seedrandom.xor128('hedge');
  const walls = new Map<string, Block>();
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      const [left, top] = [Math.max(3 * x - 1, 0), Math.max(3 * y - 1, 0)];
      if (x > 0) walls.set(`${x - 0.5} ${y}`, [left, top, 1, Math.min(3 * y + 3, 3 * rows - 1) - top]);
      if (y > 0) walls.set(`${x} ${y - 0.5}`, [left, top, Math.min(3 * x + 3, 3 * columns - 1) - left, 1]);
    }
  }
  const seen = new Set<string>();
  const dig = (x: number, y: number): void => {
    seen.add(`${x} ${y}`);
    for (const ways = [at(x + 1, y), at(x - 1, y), at(x, y + 1), at(x, y - 1)]; ways.length > 0; ) {
      const [next] = ways.splice(Math.floor(random.double() * ways.length), 1);
      if (!seen.has(`${next.x} ${next.y}`) && walls.delete(`${(x + next.x) / 2} ${(y + next.y) / 2}`))
        dig(next.x, next.y);
    }
  };
  dig(0, 0);
  return [...walls.values()];
}

function clutter(side: number, count: number): Block[] {
  const random = seedrandom.xor128('clutter');
  const place = (): number => Math.floor(random.double() * side);
  return times(count, (): Block => [place(), place(), 1, 1]).filter(
    ([x, y]) => Math.abs(x + y - side + 1) > 3 || Math.abs(x - y) < side - 8,
  );
}

const RECIPES: readonly Recipe[] = [
  {
    name: 'Open ground',
    about:
      'Many paths across open ground are equally short, and A* opens cell after cell round anything in its way. JPS scans past them all and stops only at the corners of walls.',
    size: [32, 32],
    walls: [
      [14, 8, 2, 15],
      [9, 21, 7, 2],
      [23, 20, 3, 3],
    ],
    start: at(3, 13),
    goal: at(28, 17),
    panes: [contender('astar'), contender('jps')],
  },
  {
    name: 'Corridors',
    about:
      'A corridor leaves nothing to choose, yet Dijkstra and A* close nearly every cell of it. JPS goes from bend to bend, and JPS+ looks the same jumps up without scanning.',
    size: [44, 24],
    walls: times(5, (i): Block => [i % 2 === 0 ? 0 : 5, 3 + 4 * i, 39, 1]),
    start: at(1, 1),
    goal: at(2, 22),
    panes: [contender('dijkstra'), contender('astar'), contender('jps'), contender('jps+')],
  },
  {
    name: 'Dead ends',
    about:
      'A heuristic knows nothing of walls, so A* fills each pocket that faces the start before it goes round. The landmarks of JPS+ know real distances, and keep it out of them.',
    size: [36, 32],
    walls: [
      [8, 9, 9, 1],
      [8, 22, 9, 1],
      [16, 9, 1, 14],
      [19, 4, 10, 1],
      [19, 27, 10, 1],
      [28, 4, 1, 24],
      [22, 12, 6, 1],
      [22, 19, 6, 1],
    ],
    start: at(2, 16),
    goal: at(33, 15),
    panes: [contender('astar'), contender('jps+')],
  },
  {
    name: 'A maze',
    about:
      'In a maze the straight distance says little, so A* closes almost as many cells as Dijkstra. Wall tracing needs no search at all, but walks in and out of the blind alleys.',
    size: [41, 23],
    walls: mazeWalls(14, 8),
    start: at(0, 0),
    goal: at(40, 22),
    panes: [contender('dijkstra'), contender('astar'), contender('jps+'), contender('tracing')],
    stages: ['rounded'],
  },
  {
    name: 'Clutter',
    about:
      'Every loose block makes jump points, so JPS can hardly move before it has to stop again. It still closes fewer nodes than A*, but each costs it more, so it gains little time.',
    size: [36, 36],
    walls: clutter(36, 330),
    start: at(1, 34),
    goal: at(34, 1),
    panes: [contender('astar'), contender('jps')],
  },
  {
    name: 'The diagonal crack',
    about:
      'These blocks touch only at their corners, and a search that cut corners would slip between them. No unit could, so every stage of the route goes round by the one real gap.',
    size: [40, 24],
    walls: times(24, (i): Block => [8 + i, 23 - i, 1, 1]).filter(([, y]) => y < 3 || y > 4),
    start: at(10, 12),
    goal: at(21, 19),
    stages: ['coarse', 'smoothed', 'rounded'],
  },
  {
    name: 'A cup of boulders',
    about:
      'The grid search sees only walls, so its route runs straight into the cup. Tracing then follows the boulders to both sides at once and keeps the shorter way: press Play to watch it.',
    size: [32, 19],
    boulders: times(7, (i) => ({
      x: 15 + 3.1 * Math.cos((i - 2.7) * 0.56),
      y: 9.5 + 3.1 * Math.sin((i - 2.7) * 0.56),
      radius: 0.9,
    })),
    start: at(4, 9),
    goal: at(27, 9),
    stages: ['coarse', 'traced', 'rounded'],
  },
  {
    name: 'An unreachable goal',
    about:
      'The start and the goal lie in different regions, which their labels show before any search begins. So nothing floods the map, and the route ends at the reachable cell nearest to the goal.',
    size: [40, 24],
    walls: [
      [23, 5, 13, 1],
      [23, 18, 13, 1],
      [23, 5, 1, 14],
      [35, 5, 1, 14],
      [12, 8, 2, 7],
    ],
    start: at(4, 13),
    goal: at(27, 10),
    overlay: 'regions',
  },
  {
    name: 'A heuristic that overestimates',
    about:
      'The Manhattan distance counts a diagonal step as 2, when it costs only √2. A* then closes far fewer cells, but settles for a longer path than it does with the octile distance.',
    size: [32, 32],
    walls: [
      [9, 22, 16, 1],
      [24, 9, 1, 14],
    ],
    start: at(2, 2),
    goal: at(29, 29),
    panes: [contender('astar'), contender('astar', 'manhattan')],
    stages: ['coarse'],
  },
  {
    name: 'Marsh and teleporters',
    about:
      'Slow ground costs 2 a cell and a teleport 1, so A* walks round the marsh and takes the teleporter. Breadth-first search counts only steps, and wades straight through.',
    size: [32, 32],
    walls: [[20, 0, 1, 26]],
    slow: [[0, 8, 17, 12]],
    teleporters: [
      { from: at(11, 22), to: at(27, 4) },
      { from: at(27, 4), to: at(11, 22) },
    ],
    start: at(11, 5),
    goal: at(28, 13),
    panes: [contender('astar'), contender('bfs')],
    stages: ['coarse'],
  },
];

function sceneFrom({
  name,
  about,
  size: [width, height] = [48, 28],
  walls = [],
  slow,
  teleporters,
  boulders = [],
  stages = USUAL_DISPLAY.stages,
  overlay = USUAL_DISPLAY.overlay,
  ...question
}: Recipe): LabScene {
  const fill = <Cells extends Uint8Array | Float64Array>(
    cells: Cells,
    blocks: readonly Block[],
    value: number,
  ): Cells => {
    for (const [x, y, across, down] of blocks)
      for (let row = y; row < y + down; row++) cells.fill(value, row * width + x, row * width + x + across);
    return cells;
  };
  const grid = {
    width,
    height,
    blocked: fill(new Uint8Array(width * height), walls, 1),
    ...(slow && { costs: fill(new Float64Array(width * height).fill(1), slow, 2) }),
    ...(teleporters && { teleporters }),
  };
  return {
    map: { ...bareMap(grid, name), about, boulders },
    question: { ...USUAL_QUESTION, ...question },
    display: { stages, overlay },
  };
}

/** The first is where the lab opens. */
export const LAB_SCENES: readonly LabScene[] = RECIPES.map(sceneFrom);
export const BLANK_SCENE: LabScene = sceneFrom({ name: 'Blank', about: '', start: at(6, 14), goal: at(41, 14) });
