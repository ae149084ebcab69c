import * as v from 'valibot';
import { MAX_OBSTACLE_RADIUS, MAX_PLAYERS, MAX_SPEED, MAX_UNIT_RADIUS, MAX_UNITS, MIN_UNIT_RADIUS } from '../limits.ts';

const MOST_LINE_POINTS = 1000;

// Adding 0 turns -0 into 0, as the JSON of a save would.
const finite = v.pipe(
  v.number(),
  v.finite(),
  v.transform((value) => value + 0),
);
export const whole = v.pipe(finite, v.safeInteger());
const positive = v.pipe(finite, v.gtValue(0));
export const player = v.pipe(whole, v.minValue(0), v.maxValue(MAX_PLAYERS - 1));

export const point = { x: finite, y: finite };
const group = { player, units: v.pipe(v.array(v.number()), v.nonEmpty('at least one unit is needed')) };
export const order = { ...group, queue: v.optional(v.boolean(), false) };
const disc = { ...point, radius: v.pipe(positive, v.maxValue(MAX_OBSTACLE_RADIUS)) };
const unit = {
  ...point,
  radius: v.optional(v.pipe(finite, v.minValue(MIN_UNIT_RADIUS), v.maxValue(MAX_UNIT_RADIUS)), 0.4),
  speed: v.optional(v.pipe(positive, v.maxValue(MAX_SPEED)), 4),
  player: v.optional(player, 0),
  turnRate: v.optional(v.pipe(finite, v.minValue(1))),
  navigation: v.optional(v.picklist(['search', 'tracing']), 'search'),
};

/** What any unit can be told, with or without a match. */
export const movementOrders = [
  v.object({ type: v.picklist(['move', 'patrol']), ...order, ...point }),
  v.object({ type: v.literal('follow'), ...order, target: whole }),
  v.object({
    type: v.literal('formation'),
    ...order,
    line: v.pipe(v.array(v.object(point)), v.minLength(2), v.maxLength(MOST_LINE_POINTS)),
  }),
  v.object({ type: v.picklist(['stop', 'hold', 'dismiss']), ...group }),
] as const;

export const commandSchema = v.variant('type', [
  ...movementOrders,
  v.object({
    type: v.literal('spawn'),
    ...unit,
    count: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(MAX_UNITS)), 1),
  }),
  v.object({ type: v.picklist(['block', 'unblock']), x: whole, y: whole, width: whole, height: whole }),
  v.object({ type: v.literal('add-obstacle'), ...disc }),
  v.object({ type: v.literal('remove-obstacle'), id: whole }),
]);

/** A command with its defaults filled in. */
export type CheckedCommand = v.InferOutput<typeof commandSchema>;

export const setupSchema = v.object({
  seed: v.optional(v.union([finite, v.string()]), 0),
  obstacles: v.optional(v.array(v.object(disc)), []),
  units: v.optional(v.pipe(v.array(v.object(unit)), v.maxLength(MAX_UNITS)), []),
});

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return issue.message;
  return issue.kind === 'schema' && issue.input === undefined ? `${path} is missing` : `${path}: ${issue.message}`;
}
