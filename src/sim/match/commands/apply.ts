import * as v from 'valibot';
import type { Point } from '../../../nav/geometry.ts';
import { ontoMap } from '../../commands/apply.ts';
import { describeIssue } from '../../commands/schema.ts';
import type { CommandResult } from '../../types.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { middleOf } from '../structures.ts';
import { resolve } from './resolve.ts';
import { type CheckedMatchCommand, matchCommandSchema } from './schema.ts';

export function issueMatchCommand(world: MatchWorld, input: unknown): CommandResult {
  const parsed = v.safeParse(matchCommandSchema, input, { abortEarly: true });
  if (!parsed.success) return { accepted: false, reason: describeIssue(parsed.issues[0]) };
  const resolution = resolve(world, parsed.output);
  if (typeof resolution === 'string') return { accepted: false, reason: resolution };
  world.issued.push(parsed.output);
  return { accepted: true };
}

/** Each is judged again, because an earlier one of the same tick may have spent its gold or taken its ground. */
export function applyMatchCommands(world: MatchWorld): void {
  for (const command of world.issued.splice(0)) {
    const resolution = resolve(world, command);
    if (typeof resolution !== 'string') resolution();
    else if (command.type === 'build' || command.type === 'train')
      world.tell(command.player, { type: 'hindered', reason: resolution, ...placeOf(world, command) });
  }
}

function placeOf(world: MatchWorld, command: Extract<CheckedMatchCommand, { type: 'build' | 'train' }>): Point {
  const row = world.standing.find((one) => command.type === 'train' && command.buildings.includes(STRUCTURE_IDS + one));
  return row === undefined ? ontoMap(world, { x: 0, y: 0, ...command }) : middleOf(world, row);
}
