import {
  type BuildingName,
  PRODUCT,
  type ProductName,
  UNIT,
  UNITS,
  type UnitName,
  type UnitRule,
} from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';
import { priceOf } from '../sim/match/treasury.ts';
import { type Structure, strengthOf } from './forces.ts';
import { enemySpending } from './intelligence.ts';
import type { Purse } from './purse.ts';
import type { Turn } from './turn.ts';

/** An enemy army of this price is taken half seriously: a single scout says little. */
const TELLING_ARMY = 250;
/** The share of its usual place that a kind keeps however badly it does against what the enemy has. */
const LEAST_WEIGHT = 0.15;
/** It trains no kind that already has this many times its share, if that would take the gold of one that is short. */
const GLUT = 1.5;
const SURPLUS = 250;

function beats(counter: UnitName, victim: UnitName): number {
  return +((UNIT[counter].weapon.bonus?.[victim] ?? 0) > 0);
}

/** The share of its spending on soldiers that it wants on each kind. */
export function wantedMix(turn: Turn): Map<UnitRule, number> {
  const { mix, countering } = turn.temperament;
  const spending = enemySpending(turn);
  const total = spending.reduce((sum, [, spent]) => sum + spent, TELLING_ARMY);
  const weights = UNITS.flatMap((rule): [UnitRule, number][] => {
    const usual = mix[rule.name];
    if (usual === undefined) return [];
    const edge = spending.reduce(
      (sum, [kind, spent]) => sum + (beats(rule.name, kind) - beats(kind, rule.name)) * spent,
      0,
    );
    return [[rule, usual * Math.max(1 + (2.5 * countering * edge) / total, LEAST_WEIGHT)]];
  });
  const sum = weights.reduce((all, [, weight]) => all + weight, 0);
  return new Map(weights.map(([rule, weight]) => [rule, weight / sum]));
}

/** Those that will have nothing to do before its next turn. */
export function idleAt(turn: Turn, kind: BuildingName): Structure[] {
  return turn.finished(kind).filter(({ view: { production } }) => {
    const { queue = [], progress = 0 } = production ?? {};
    return (
      queue.length === 0 ||
      (queue.length === 1 && (1 - progress) * PRODUCT[queue[0]].seconds < turn.temperament.turnSeconds)
    );
  });
}

export function queuedCount(turn: Turn, product: ProductName): number {
  return turn.buildings.reduce(
    (sum, { view }) => sum + (view.production?.queue.filter((name) => name === product).length ?? 0),
    0,
  );
}

export function wantsSoldiers(turn: Turn): boolean {
  const { stock } = turn.view;
  return (
    stock.population < stock.room &&
    strengthOf(turn.soldiers) < turn.temperament.armyAMinute * turn.scale * turn.lateness * (turn.seconds / 60)
  );
}

/** Fills each idle building with the kind that the army is shortest of. */
export function recruit(turn: Turn, purse: Purse): void {
  if (!wantsSoldiers(turn)) return;
  const mix = wantedMix(turn);
  const spentOn = ({ name, cost }: UnitRule): number =>
    priceOf(cost) * (turn.soldiers.filter(({ rule }) => rule.name === name).length + queuedCount(turn, name) + 0.5);
  for (;;) {
    const kinds = [...mix.keys()].filter(({ madeAt }) => turn.finished(madeAt).length > 0);
    const shareOf = (rule: UnitRule): number => spentOn(rule) / (mix.get(rule) as number);
    const least = Math.min(...kinds.map(shareOf));
    const isRich = Math.min(purse.left.gold, purse.left.wood) > SURPLUS;
    const next = bestOf(kinds, (rule) =>
      idleAt(turn, rule.madeAt).length > 0 && (isRich || shareOf(rule) <= GLUT * least + SURPLUS)
        ? -shareOf(rule)
        : -Infinity,
    );
    if (next === undefined || !purse.train(next.name, idleAt(turn, next.madeAt)[0])) return;
  }
}
