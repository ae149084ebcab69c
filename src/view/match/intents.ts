import type { Point } from '../../nav/index.ts';
import { Carrying, type MatchCommand } from '../../sim/match/types.ts';
import { BUILDING, UNITS } from '../../sim/rules/index.ts';
import { makesUnits } from './command-card.ts';
import { type Building, type Field, relationTo, type Thing } from './things.ts';

/** An order that waits for a click to say where. */
export type Aim = 'attack' | 'move' | 'patrol' | 'repair' | 'rally';

/** What a click would do. The cursor shows it and the click issues it, so the two cannot disagree. */
export type Intent =
  | { type: 'move' | 'attack-move' | 'patrol' }
  | { type: 'attack' | 'follow' | 'gather' | 'repair'; target: Thing }
  | { type: 'rally'; target?: Thing }
  | { type: 'refused'; reason: string };

/** The player's own among the selected, by id. */
export interface Crew {
  workers: number[];
  soldiers: number[];
  /** Some worker has a load. */
  isLaden: boolean;
  /** Those that make units. */
  buildings: number[];
}

export function crewOf({ army, view }: Field, buildings: readonly Building[]): Crew {
  const { id, player, kind, carrying } = army.latest;
  const makers = buildings.filter((building) => makesUnits(building.kind)).map((building) => building.id);
  const crew: Crew = { workers: [], soldiers: [], isLaden: false, buildings: makers };
  for (let i = 0; i < army.count; i++) {
    if (army.selected[i] === 0 || player[i] !== view.player) continue;
    (UNITS[kind[i]].works ? crew.workers : crew.soldiers).push(id[i]);
    crew.isLaden ||= carrying[i] !== Carrying.nothing;
  }
  return crew;
}

/** Without an aim, it is what the right button does. */
export function intentOf(field: Field, crew: Crew, target: Thing | undefined, aim?: Aim): Intent | undefined {
  const hasUnits = crew.workers.length + crew.soldiers.length > 0;
  const isResource = target?.type === 'mine' || target?.type === 'tree';
  if (aim === 'rally' || !hasUnits)
    return crew.buildings.length > 0 ? { type: 'rally', target: isResource ? target : undefined } : undefined;
  if (aim === 'patrol') return { type: 'patrol' };

  const relation = target && relationTo(field, target.player);
  const isFriend = relation === 'own' || relation === 'ally';
  if (target && relation === 'enemy' && (!aim || aim === 'attack')) return { type: 'attack', target };
  if (aim === 'attack') return { type: 'attack-move' };
  const mendable = isFriend && target?.type === 'building' && needsWork(target) ? target : undefined;
  if (aim === 'repair')
    return mendable ? { type: 'repair', target: mendable } : { type: 'refused', reason: 'Nothing to repair there' };
  if (!aim && target && crew.workers.length > 0) {
    const unloads = crew.isLaden && relation === 'own' && isDropOff(target);
    if (mendable) return { type: 'repair', target };
    if (isResource || unloads) return { type: 'gather', target };
  }
  const isOther = target?.type === 'unit' && !field.army.selected[target.index];
  return isFriend && isOther ? { type: 'follow', target } : { type: 'move' };
}

export function commandsFor(
  intent: Intent,
  crew: Crew,
  player: number,
  { x, y }: Point,
  queue: boolean,
): MatchCommand[] {
  const everyone = { player, queue, units: [...crew.workers, ...crew.soldiers] };
  switch (intent.type) {
    case 'refused':
      return [];
    case 'rally':
      return [{ type: 'rally', player, buildings: crew.buildings, target: intent.target?.id, x, y }];
    case 'attack':
    case 'follow':
      return [{ type: intent.type, ...everyone, target: intent.target.id }];
    case 'gather':
    case 'repair': {
      const work: MatchCommand = { type: intent.type, ...everyone, units: crew.workers, target: intent.target.id };
      return crew.soldiers.length > 0 ? [work, { type: 'move', ...everyone, units: crew.soldiers, x, y }] : [work];
    }
    default:
      return [{ type: intent.type, ...everyone, x, y }];
  }
}

function needsWork({ kind, structure }: Building): boolean {
  return structure.built < 1 || structure.health < BUILDING[kind].health;
}

function isDropOff(thing: Thing): boolean {
  return thing.type === 'building' && BUILDING[thing.kind].isDropOff === true;
}
