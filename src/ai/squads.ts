import { distanceBetween, type Point } from '../nav/geometry.ts';
import { TICKS_PER_SECOND } from '../sim/index.ts';
import { firepowerOf, heartOf, idsOf, nearest, strengthOf, type Unit, within } from './forces.ts';
import { claimPlace, unseenStart } from './intelligence.ts';
import { pointsAlong } from './land.ts';
import type { Squad } from './memory.ts';
import type { Turn } from './turn.ts';

/** In cells: between halts, so that fast and slow arrive together; and between them where walls bar the way. */
const MARCH = 24;
const CREEP = 7;
/** In seconds. */
const LONGEST_HALT = 14;
const REST_AFTER_RETREAT = 25;
/** In cells from a squad's middle: whom it fights, and whom it counts on each side. */
const CONTACT = 15;
const FIELD = 22;
/** The share of a squad that must have closed up before it goes on. */
const CLOSED_UP = 0.8;
/** When searching, it splits into groups of about this many. */
const SEARCH_PARTY = 6;
const MOST_SEARCH_PARTIES = 8;

export function membersOf(turn: Turn, { units }: Squad): Unit[] {
  // In order of id, as the soldiers are, whatever order they joined in.
  return units.toSorted((a, b) => a - b).flatMap((id) => turn.soldierWith(id) ?? []);
}

/** The enemy base that is nearest, or where one may be. */
export function objectiveFrom(turn: Turn, from: Point): Point | undefined {
  const known = turn.enemyBuildings.filter((building) => !turn.isShunned(building));
  const { x, y } = nearest(known, from) ?? unseenStart(turn, from) ?? {};
  return x === undefined || y === undefined ? undefined : { x, y };
}

function headFor(turn: Turn, squad: Squad, units: readonly Unit[], { x, y }: Point): void {
  squad.goal = { x, y };
  squad.sentAt = turn.tick;
  // A new order would break off the blows of those that are fighting.
  turn.send(
    'attack-move',
    units.filter(({ target }) => target === 0),
    squad.goal,
  );
}

export function launch(turn: Turn, units: readonly Unit[], way: readonly Point[]): void {
  const [first, ...stops] = pointsAlong(way, MARCH);
  const squad = { units: idsOf(units), stops, goal: first, sentAt: 0, isSearching: false };
  turn.memory.squads.push(squad);
  headFor(turn, squad, units, first);
}

/** Its soldiers count as at home from here on, and take no orders from there until they have had time to get away. */
function retreat(turn: Turn, squad: Squad): void {
  turn.send('move', membersOf(turn, squad), turn.memory.post);
  turn.memory.restsUntil = turn.tick + REST_AFTER_RETREAT * TICKS_PER_SECOND;
  turn.memory.fleeing.push(...squad.units);
  squad.units = [];
}

function fight(turn: Turn, squad: Squad, units: Unit[], heart: Point, foe: Unit): void {
  const towers = within(turn.enemyBuildings, CONTACT, foe).reduce((sum, tower) => sum + firepowerOf(tower), 0);
  const against = strengthOf(within(turn.enemies, FIELD, foe)) + towers;
  const ours = strengthOf(within(turn.friends, FIELD + CONTACT / 2, heart));
  const hasNothingToWaitFor = turn.view.stock.population > 0.9 * turn.populationCap || turn.workers.length === 0;
  if (
    against > turn.temperament.retreatsFrom * ours &&
    !hasNothingToWaitFor &&
    within(turn.buildings, FIELD, heart).length === 0
  )
    retreat(turn, squad);
  else if (distanceBetween(foe, squad.goal) > CONTACT / 2 || turn.secondsSince(squad.sentAt) > 4)
    headFor(turn, squad, units, foe);
}

function search(turn: Turn, squad: Squad, units: Unit[], heart: Point): void {
  const { squads } = turn.memory;
  squad.isSearching = true;
  if (units.length >= 2 * SEARCH_PARTY && squads.length < MOST_SEARCH_PARTIES) {
    const others = units.splice(units.length >> 1);
    squad.units = idsOf(units);
    squads.push({ ...squad, units: idsOf(others), stops: [], goal: heart });
  }
  headFor(turn, squad, units, claimPlace(turn, heart));
}

function march(turn: Turn, squad: Squad, units: Unit[], heart: Point): void {
  const spread = 4 + Math.sqrt(units.reduce((area, { rule }) => area + 3 * rule.radius * rule.radius, 0));
  const isThere = within(units, spread, squad.goal).length >= CLOSED_UP * units.length;
  const hasStopped = units.filter(({ hasOrders }) => !hasOrders).length >= CLOSED_UP * units.length;
  const objective = objectiveFrom(turn, heart);
  const isSearchOver = squad.isSearching && objective !== undefined;
  const isLate = !squad.isSearching && turn.secondsSince(squad.sentAt) > LONGEST_HALT;
  if (!isThere && !hasStopped && !isLate && !isSearchOver) return;
  if (objective === undefined) {
    search(turn, squad, units, heart);
    return;
  }
  squad.isSearching = false;
  if (hasStopped && distanceBetween(heart, squad.goal) > spread) {
    // Walls bar the way. Sent just past them along the open road, the soldiers break through.
    const road = turn.land.roadBetween(heart, objective);
    if (distanceBetween(road[road.length - 1], heart) < CREEP / 2) turn.shun(objective, 60);
    squad.stops = pointsAlong(road, CREEP);
  } else if (squad.stops.length <= 1) {
    squad.stops = [...pointsAlong(turn.land.roadBetween(heart, objective), MARCH).slice(0, -1), objective];
  }
  headFor(turn, squad, units, squad.stops.shift() as Point);
}

/** Squads that meet on the same errand go on as one. */
function merge(turn: Turn): void {
  const { squads } = turn.memory;
  for (const [i, squad] of squads.entries()) {
    const other = squads
      .slice(0, i)
      .find(
        ({ units, goal, isSearching }) =>
          units.length > 0 && !isSearching && distanceBetween(goal, squad.goal) < CONTACT / 2,
      );
    if (other === undefined || squad.isSearching || squad.stops.length > 1 || squad.units.length === 0) continue;
    if (distanceBetween(heartOf(membersOf(turn, squad)), heartOf(membersOf(turn, other))) < CONTACT)
      other.units.push(...squad.units.splice(0));
  }
}

export function leadSquads(turn: Turn): void {
  const { memory } = turn;
  for (const squad of memory.squads) squad.units = idsOf(membersOf(turn, squad));
  merge(turn);
  for (const squad of memory.squads.filter(({ units }) => units.length > 0)) {
    const units = membersOf(turn, squad);
    const heart = heartOf(units);
    const foes = within(turn.enemies, CONTACT + Math.sqrt(units.length), heart).filter(({ rule }) => !rule.works);
    const foe = nearest(
      foes.filter((one) => turn.land.isInLine(heart, one)),
      heart,
    );
    if (foe === undefined) march(turn, squad, units, heart);
    else fight(turn, squad, units, heart, foe);
  }
  memory.squads = memory.squads.filter(({ units }) => units.length > 0);
}
