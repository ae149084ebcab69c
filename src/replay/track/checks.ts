import { MAX_UNIT_RADIUS } from '../../sim/index.ts';
import type { Replay } from '../read.ts';
import type { Sample } from './codec.ts';
import { PARTS_OF_A_RADIUS } from './sampling.ts';

const UNIT_COLUMNS: readonly string[] = ['player', 'x', 'y', 'radius', 'facingX', 'facingY'];

/** What a track of the first format has, by sheet. A column that is added later must be optional. */
const MATCH_COLUMNS: Record<string, readonly string[]> = {
  units: [...UNIT_COLUMNS, 'kind', 'health', 'activity', 'carrying'],
  structures: ['kind', 'player', 'x', 'y', 'size', 'health', 'built'],
  players: ['gold', 'wood', 'population', 'room', 'isDefeated'],
};
const SANDBOX_COLUMNS: Record<string, readonly string[]> = {
  units: UNIT_COLUMNS,
  buildings: ['x', 'y', 'width', 'height'],
  obstacles: ['x', 'y', 'radius'],
};

function isWithin(values: Int32Array, least: number, most: number): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] < least || values[i] > most) return false;
  return true;
}

/** Whether a sample has all that is shown of it, of players that there are, and in sizes that can be drawn. */
export function isWhole({ sheets }: Sample, { header: { mode, seats }, map: { grid } }: Replay): boolean {
  const wanted = Object.entries(mode === 'sandbox' ? SANDBOX_COLUMNS : MATCH_COLUMNS);
  if (!wanted.every(([name, columns]) => columns.every((column) => sheets[name]?.[column]))) return false;
  const { units, structures, players, buildings } = sheets;
  if (!isWithin(units.radius, 1, MAX_UNIT_RADIUS * PARTS_OF_A_RADIUS)) return false;
  if (mode === 'sandbox') return isWithin(buildings.width, 1, grid.width) && isWithin(buildings.height, 1, grid.height);
  return (
    players.id.length === seats.length &&
    isWithin(units.player, 0, seats.length - 1) &&
    isWithin(structures.player, -1, seats.length - 1) &&
    isWithin(structures.size, 1, grid.width)
  );
}
