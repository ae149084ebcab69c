import { type Point, pointBetween } from '../../nav/geometry.ts';
import type { Command } from '../../sim/index.ts';
import type { Army } from '../army.ts';

/** An order that leads somewhere. Its point is where it is marked. */
export type TravelOrder = Point &
  ({ type: 'move' | 'patrol' } | { type: 'follow'; target: number } | { type: 'formation'; line: [Point, Point] });

export interface Squad {
  player: number;
  units: number[];
}

/** The selection by player, since a command may name only its own player's units. */
export function selectedSquads({ latest, selected }: Army): Squad[] {
  const squads: Squad[] = [];
  for (let i = 0; i < latest.count; i++) {
    if (selected[i] === 0) continue;
    const player = latest.player[i];
    squads[player] ??= { player, units: [] };
    squads[player].units.push(latest.id[i]);
  }
  return Object.values(squads);
}

export function travelCommands(order: TravelOrder, squads: readonly Squad[], queue: boolean): Command[] {
  if (order.type === 'follow')
    return squads.map((squad) => ({ type: 'follow', target: order.target, queue, ...squad }));
  if (order.type !== 'formation') return squads.map((squad) => ({ ...order, queue, ...squad }));
  // Each player gets a stretch of the line, or their slots would coincide.
  const lastPlace = Math.max(1, squads.reduce((sum, { units }) => sum + units.length, 0) - 1);
  let place = 0;
  return squads.map((squad) => {
    const ends = squads.length === 1 ? [0, lastPlace] : [place, place + squad.units.length - 1];
    place += squad.units.length;
    const line = ends.map((end) => pointBetween(...order.line, end / lastPlace));
    return { type: 'formation', line, queue, ...squad };
  });
}
