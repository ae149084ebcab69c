import * as v from 'valibot';
import { movementOrders, order, player, point, whole } from '../../commands/schema.ts';
import { MAX_UNITS } from '../../limits.ts';
import { MOST_PLAYERS } from '../../maps/skirmish-map.ts';
import { BUILDINGS, POPULATION_CAPS, PRODUCTS, UNITS } from '../../rules/index.ts';

const namesOf = <Name extends string>(rules: readonly { name: Name }[]): v.PicklistSchema<Name[], undefined> =>
  v.picklist(rules.map(({ name }) => name));

const cell = { x: whole, y: whole };
const buildings = { player, buildings: v.pipe(v.array(whole), v.nonEmpty('at least one building is needed')) };
const seat = v.pipe(whole, v.minValue(0), v.maxValue(MOST_PLAYERS - 1));
const amount = v.pipe(whole, v.minValue(0), v.maxValue(1e9));

export const matchCommandSchema = v.variant('type', [
  ...movementOrders,
  v.object({ type: v.literal('attack-move'), ...order, ...point }),
  v.object({ type: v.picklist(['attack', 'gather', 'repair']), ...order, target: whole }),
  v.object({ type: v.literal('build'), ...order, ...cell, kind: namesOf(BUILDINGS), to: v.optional(v.object(cell)) }),
  v.object({ type: v.literal('train'), ...buildings, product: namesOf(PRODUCTS) }),
  v.object({ type: v.literal('cancel'), player, building: whole, place: v.pipe(whole, v.minValue(0)) }),
  v.object({ type: v.literal('rally'), ...buildings, ...point, target: v.optional(whole) }),
  v.object({ type: v.literal('demolish'), ...buildings }),
  v.object({ type: v.literal('surrender'), player }),
]);

/** A command with its defaults filled in. */
export type CheckedMatchCommand = v.InferOutput<typeof matchCommandSchema>;

const mode = v.picklist(['skirmish', 'battle']);
const populationCap = v.picklist(POPULATION_CAPS);

export const matchSetupSchema = v.object({
  players: v.pipe(
    v.array(v.object({ team: v.optional(seat), start: v.optional(v.pipe(whole, v.minValue(0))) })),
    v.minLength(2),
    v.maxLength(MOST_PLAYERS),
  ),
  seed: v.optional(v.union([point.x, v.string()]), 0),
  populationCap: v.optional(populationCap, 200),
  mode: v.optional(mode, 'skirmish'),
  units: v.optional(
    v.pipe(v.array(v.object({ ...point, kind: namesOf(UNITS), player: seat })), v.maxLength(MAX_UNITS)),
    [],
  ),
  buildings: v.optional(v.array(v.object({ ...cell, kind: namesOf(BUILDINGS), player: seat })), []),
  stock: v.optional(v.object({ gold: amount, wood: amount })),
});

/** What a saved match adds to the loose state of a save. */
export const savedMatchSchema = v.object({
  terms: v.object({ teams: v.pipe(v.array(seat), v.maxLength(MOST_PLAYERS)), populationCap, mode, treeCount: amount }),
  issued: v.array(v.unknown()),
  names: v.object({ kinds: v.array(v.string()), products: v.array(v.string()), upgrades: v.array(v.string()) }),
});
