import {
  type Algorithm,
  type Cell,
  createNavigator,
  type Directions,
  type Heuristic,
  type Path,
  parseMap,
} from '../nav/index.ts';
import { formatCell } from './arguments.ts';
import { readFileAs } from './read-file.ts';
import type { Terminal } from './terminal.ts';

export interface PathFlags {
  algorithm?: Algorithm;
  radius?: number;
  directions: string;
  heuristic?: Heuristic;
  json?: boolean;
}

function describePath({ status, cells, cost, expanded, optimal }: Path): string {
  const steps = cells.map((cell) => (cell.teleport ? `teleport ${formatCell(cell)}` : formatCell(cell)));
  return [
    `status    ${status === 'found' ? status : 'nearest (the goal cannot be reached)'}`,
    `cost      ${Number(cost.toFixed(4))}${optimal ? '' : ' (may not be the lowest)'}`,
    `expanded  ${expanded}`,
    `cells     ${steps.join(' ')}`,
  ].join('\n');
}

export async function runPath(file: string, from: Cell, to: Cell, flags: PathFlags, terminal: Terminal): Promise<void> {
  const { json, directions, ...options } = flags;
  const navigator = createNavigator(await readFileAs(file, parseMap));
  const path = navigator.findPath(from, to, { ...options, directions: Number(directions) as Directions });
  terminal.stdout.write(`${json ? JSON.stringify(path) : describePath(path)}\n`);
}
