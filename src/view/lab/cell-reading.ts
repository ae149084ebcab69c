import type { Answer } from '../../host/lab/answer.ts';
import { CLEARANCE_WIDTHS, type TableView, TOO_TIGHT } from '../../host/lab/survey.ts';
import { nodeAt } from '../../host/lab/tape.ts';
import type { Cell, GridMap } from '../../nav/index.ts';
import { jumpDistanceOf, LONG_RAY } from '../../nav/search/jump-distances.ts';
import { GROUND, groundAt } from '../draft/draft.ts';
import type { Overlay } from '../overlay.ts';
import { SEARCH_COLOURS } from './legend.ts';

/** What the label beside the pointer says of a cell. */
export function describeCell(
  grid: GridMap,
  { x, y }: Cell,
  answer: Answer | undefined,
  step: number,
  table: TableView | undefined,
): string {
  const cell = y * grid.width + x;
  const ground = groundAt(grid, cell);
  const node = answer && nodeAt(answer.tape, cell, step);
  return [
    `${x}, ${y}`,
    ground !== GROUND.plain && (ground === GROUND.wall ? 'wall' : `cost ${ground}`),
    table && describeValue(table.name, table.values[cell]),
    node?.state,
    node && `g ${node.g.toFixed(2)} + h ${node.h.toFixed(2)} = f ${(node.g + node.h).toFixed(2)}`,
  ]
    .filter(Boolean)
    .join('  ·  ');
}

function describeValue(name: TableView['name'], value: number): string | undefined {
  if (value === 0) return undefined;
  if (name === 'regions') return `region ${value}`;
  if (name === 'jumps') return 'jump point';
  return value === TOO_TIGHT ? 'too tight' : `fits ${CLEARANCE_WIDTHS[value - 1]} across`;
}

/** The eight entries of a cell in the table of JPS+, each as a ray with its length. */
export function drawJumpDistances(overlay: Overlay, distances: Uint8Array, { x, y }: Cell, mapWidth: number): void {
  const from = { x: x + 0.5, y: y + 0.5 };
  for (let way = 0; way < 9; way++) {
    const [dx, dy] = [(way % 3) - 1, Math.floor(way / 3) - 1];
    const distance = way === 4 ? 0 : jumpDistanceOf(distances, y * mapWidth + x, dx, dy);
    if (distance === 0) continue;
    const to = { x: from.x + dx * distance, y: from.y + dy * distance };
    const colour = dx !== 0 && dy !== 0 ? SEARCH_COLOURS.scan : SEARCH_COLOURS.jump;
    overlay.drawPaths([[from, to]], colour, 2);
    overlay.drawBadge(to, distance === LONG_RAY ? '…' : String(distance), colour);
  }
}
