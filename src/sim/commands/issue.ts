import * as v from 'valibot';
import { checkPoint, checkRect } from '../../nav/checks.ts';
import { MAX_UNITS } from '../limits.ts';
import type { World } from '../state/world.ts';
import type { CommandResult } from '../types.ts';
import { type CheckedCommand, commandSchema, describeIssue } from './schema.ts';

/** Throws a RangeError where a well-formed command does not fit this world. */
function checkAgainstWorld(world: World, command: CheckedCommand): void {
  const { ground } = world.navigator;
  if (command.type === 'follow' && !world.entityOfId.has(command.target))
    throw new RangeError(`there is no unit ${command.target} to follow`);
  if ('units' in command) {
    for (const id of command.units) {
      const unit = world.entityOfId.get(id);
      if (unit === undefined) throw new RangeError(`there is no unit ${id}`);
      if (world.body.player[unit] !== command.player)
        throw new RangeError(`unit ${id} does not belong to player ${command.player}`);
    }
  } else if ('width' in command) {
    checkRect(command, ground, 'the rectangle');
  } else if (command.type === 'remove-obstacle') {
    if (world.surroundings.boulders.get(command.id) === undefined)
      throw new RangeError(`there is no obstacle ${command.id}`);
  } else {
    checkPoint(command, ground, 'the point');
  }
  if (command.type !== 'spawn') return;
  const coming = world.commands.reduce(
    (sum, queued) => sum + (queued.type === 'spawn' ? queued.count : 0),
    command.count,
  );
  if (world.entityOfId.size + coming > MAX_UNITS) throw new RangeError(`there can be at most ${MAX_UNITS} units`);
}

export function issueCommand(world: World, input: unknown): CommandResult {
  const parsed = v.safeParse(commandSchema, input, { abortEarly: true });
  if (!parsed.success) return { accepted: false, reason: describeIssue(parsed.issues[0]) };
  try {
    checkAgainstWorld(world, parsed.output);
  } catch (error) {
    if (error instanceof RangeError) return { accepted: false, reason: error.message };
    throw error;
  }
  world.commands.push(parsed.output);
  return { accepted: true };
}
