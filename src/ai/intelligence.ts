import { distanceBetween, type Point } from '../nav/geometry.ts';
import { FOG_CELL, Sight, UNIT, UNITS, type UnitName } from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';
import { priceOf } from '../sim/match/treasury.ts';
import { nearest, within } from './forces.ts';
import type { Turn } from './turn.ts';

/** The share of what it believes of the enemy's army that it forgets in a second. */
const FORGETTING = 0.002;
/** In seconds: when the first scout sets out, and the time between scouts. */
const FIRST_SCOUT = 45;
const SCOUTING = 100;
/** A place that has gone unseen for one more second is worth this many cells of walking. */
const CURIOSITY = 0.4;
/** In seconds. It goes back to a place sooner than this only if there is no other. */
const JUST_SEEN = 30;
/** In cells. Starts and mines count as this much nearer, since that is where bases are. */
const LIKELY_PLACE = 60;

export function takeNote(turn: Turn): void {
  const { memory, temperament, land } = turn;
  const { width, sight } = turn.eyes.fog();
  land.places.forEach(({ x, y }, i) => {
    if (sight[Math.floor(y / FOG_CELL) * width + Math.floor(x / FOG_CELL)] === Sight.visible)
      memory.seenAt[i] = turn.tick + 1;
  });
  for (const { name } of UNITS) {
    const remembered = (memory.enemies[name] ?? 0) * (1 - FORGETTING * temperament.turnSeconds);
    memory.enemies[name] = Math.max(remembered, turn.enemies.filter(({ rule }) => rule.name === name).length);
  }
  memory.shunned = memory.shunned.filter(({ until }) => until > turn.tick);
}

/** What it believes the enemy has spent on the soldiers of each kind that are alive. */
export function enemySpending({ memory }: Turn): [UnitName, number][] {
  return UNITS.filter(({ works }) => !works).map(({ name }) => [
    name,
    (memory.enemies[name] ?? 0) * priceOf(UNIT[name].cost),
  ]);
}

export function enemyStrength(turn: Turn): number {
  return enemySpending(turn).reduce((sum, [, spent]) => sum + spent, 0);
}

/** The nearest start that it has not seen yet. */
export function unseenStart({ land, memory }: Turn, from: Point): Point | undefined {
  return nearest(
    land.starts.filter((_, i) => memory.seenAt[i] === 0),
    from,
  );
}

/** The place that is most worth a look from a point. It counts as seen at once, so that no two go to the same. */
export function claimPlace(turn: Turn, from: Point): Point {
  const { land, memory } = turn;
  const likely = land.starts.length + land.map.mines.length;
  const best = bestOf(land.places.keys(), (i) => {
    const unseenFor = turn.secondsSince(memory.seenAt[i]);
    if (unseenFor < JUST_SEEN && memory.seenAt[i] > 0) return unseenFor - Number.MAX_SAFE_INTEGER;
    return (
      CURIOSITY * unseenFor +
      (i < likely ? Math.min(LIKELY_PLACE, unseenFor) : 0) -
      distanceBetween(land.places[i], from)
    );
  }) as number;
  memory.seenAt[best] = turn.tick + 1;
  return land.places[best];
}

/** Keeps one unit out looking: at first for the enemy's base, and later for its army and its new mines. */
export function scout(turn: Turn): void {
  const { memory } = turn;
  const current = turn.friends.find(({ id }) => id === memory.scout);
  if (current?.hasOrders) {
    // It has seen what it came for once it meets soldiers.
    if (turn.secondsSince(memory.scoutedAt) > 5 && within(turn.enemies, 8, current).some(({ rule }) => !rule.works)) {
      turn.send('move', [current], memory.home);
      memory.scoutedAt = turn.tick;
    }
    return;
  }
  const start = turn.enemyBuildings.length === 0 ? unseenStart(turn, current ?? memory.home) : undefined;
  const isDue = memory.scoutedAt === 0 ? turn.seconds > FIRST_SCOUT : turn.secondsSince(memory.scoutedAt) > SCOUTING;
  memory.scout = 0;
  if (!isDue && (current === undefined || start === undefined)) return;
  const away = new Set(memory.squads.flatMap(({ units }) => units));
  const riders = turn.soldiers.filter(({ id, rule }) => !away.has(id) && rule.speed >= UNIT.worker.speed);
  const chosen = current ?? bestOf(riders, ({ rule }) => -priceOf(rule.cost)) ?? (start && turn.workers.at(-1));
  if (chosen === undefined) return;
  const base = nearest(turn.enemyBuildings, memory.home);
  turn.send('move', [chosen], start ?? claimPlace(turn, base ?? chosen));
  if (base !== undefined) turn.send('move', [chosen], base, true);
  if (start === undefined) turn.send('move', [chosen], memory.home, true);
  memory.scout = chosen.id;
  memory.scoutedAt = turn.tick;
}
