import { distanceBetween, type Point } from '../nav/geometry.ts';
import { bestOf } from '../sim/maps/best.ts';
import { heartOf, nearest, strengthOf, type Unit, within } from './forces.ts';
import { claimPlace, enemyStrength } from './intelligence.ts';
import { pointsAlong } from './land.ts';
import { launch, membersOf, objectiveFrom } from './squads.ts';
import type { Turn } from './turn.ts';

/** In cells: enemies this near to a building are a threat, and the army waits along the road out, clear of them. */
const HOME_GROUND = 17;
const MUSTER_STEP = 6;
const FARTHEST_MUSTER = 42;
const PARADE_GROUND = 10;
/** It attacks with this many times what it believes the enemy to have. The margin is gone after so many seconds. */
const SAFE_ODDS = 1.35;
const CAUTION_SECONDS = 1500;
/** No wave waits to cost more than this. */
const LARGEST_WAVE = 3000;
/** An army of this price can spare a part for another way. */
const LEAST_TO_FLANK = 1800;
/** While an attack is on, soldiers follow it in groups of this share of its strength. */
const REINFORCEMENT = 0.25;
const REPOST_SECONDS = 5;

function musterPoint(turn: Turn): Point {
  const { land, memory } = turn;
  const front = objectiveFrom(turn, memory.home) ?? land.middle;
  const outpost = nearest([memory.home, ...turn.finished('keep')], front) as Point;
  // An army that waits among its own buildings jams their lanes.
  const places = pointsAlong(land.roadBetween(outpost, front), MUSTER_STEP).slice(0, FARTHEST_MUSTER / MUSTER_STEP);
  return places.find((place) => within(turn.buildings, PARADE_GROUND, place).length === 0) ?? places[places.length - 1];
}

function post(turn: Turn, garrison: readonly Unit[], { x, y }: Point): void {
  const { memory } = turn;
  const hasMoved = distanceBetween({ x, y }, memory.post) > HOME_GROUND / 3;
  if (!hasMoved && turn.secondsSince(memory.postedAt) < REPOST_SECONDS) return;
  const spread = 5 + Math.sqrt(garrison.length);
  const strays = garrison.filter((unit) => hasMoved || (!unit.hasOrders && distanceBetween(unit, { x, y }) > spread));
  if (hasMoved) memory.post = { x, y };
  memory.postedAt = turn.tick;
  turn.send(
    'attack-move',
    strays.filter(({ target }) => target === 0),
    memory.post,
  );
}

/** The worst raid on its own ground or an ally's. */
function worstThreat(turn: Turn): { at: Unit; strength: number } | undefined {
  const buildings = [...turn.buildings, ...turn.alliedBuildings].filter(({ view }) => view.built > 0);
  const raiders = turn.enemies.filter((enemy) => !enemy.rule.works && within(buildings, HOME_GROUND, enemy).length > 0);
  const at = bestOf(
    raiders.filter((_, i) => i % (1 + (raiders.length >> 4)) === 0),
    (one) => strengthOf(within(raiders, HOME_GROUND, one)),
  );
  return at && { at, strength: strengthOf(within(turn.enemies, HOME_GROUND, at)) };
}

function defend(turn: Turn, garrison: Unit[], at: Unit, strength: number): void {
  const { memory, land } = turn;
  const ours = strengthOf(garrison);
  // It does not feed its soldiers to a far stronger army one by one, unless that is at the door.
  const isHopeless = strength > 2 * ours && distanceBetween(at, memory.home) > HOME_GROUND;
  post(turn, garrison, isHopeless ? memory.home : at);
  if (strength < ours) return;
  for (const squad of memory.squads) {
    const units = membersOf(turn, squad);
    if (units.length === 0 || strength < 0.4 * strengthOf(units) || distanceBetween(squad.goal, at) < 2 * HOME_GROUND)
      continue;
    const heart = heartOf(units);
    // One that is already in the enemy's base does more by staying.
    if (within(turn.enemyBuildings, HOME_GROUND, heart).length === 0 && land.walkBetween(heart, at) < Infinity)
      squad.units = [];
  }
}

function isReadyToAttack(turn: Turn, strength: number): boolean {
  const { temperament, memory, view } = turn;
  if (turn.tick < memory.restsUntil || turn.seconds < temperament.attacksAt) return false;
  const away = strengthOf(memory.squads.flatMap((squad) => membersOf(turn, squad)));
  const cannotGrow =
    view.stock.population > 0.92 * turn.populationCap || turn.workers.length < 3 || turn.mines.length === 0;
  const wave = Math.min(
    temperament.firstWave + memory.attacks * temperament.waveGrowth,
    LARGEST_WAVE * turn.scale * turn.lateness,
  );
  if (temperament.flanks && away > wave / 2) return strength > REINFORCEMENT * away;
  const odds = Math.max(SAFE_ODDS - (SAFE_ODDS * turn.seconds) / (2 * CAUTION_SECONDS), 0);
  return cannotGrow || (strength >= wave && strength > odds * enemyStrength(turn));
}

function attack(turn: Turn, garrison: Unit[]): void {
  const { land, memory, temperament } = turn;
  const from = heartOf(garrison);
  const leading = bestOf(memory.squads, ({ units, isSearching }) => (isSearching ? -Infinity : units.length));
  if (leading !== undefined && temperament.flanks) {
    launch(turn, garrison, land.roadBetween(from, leading.goal));
    return;
  }
  const objective = objectiveFrom(turn, from) ?? claimPlace(turn, from);
  const road = land.roadBetween(from, objective);
  const splits = temperament.flanks && strengthOf(garrison) > LEAST_TO_FLANK;
  const flank = splits || memory.attacks % 2 === 1 ? land.flankBetween(from, objective) : undefined;
  memory.attacks++;
  if (!splits || flank === undefined) {
    launch(turn, garrison, flank ?? road);
    return;
  }
  const bySpeed = garrison.toSorted((a, b) => b.rule.speed - a.rule.speed || a.id - b.id);
  launch(turn, bySpeed.splice(0, bySpeed.length >> 2), flank);
  launch(turn, bySpeed, road);
}

/** Decides what the soldiers at home do: defend, gather or march out. */
export function commandGarrison(turn: Turn): void {
  const { memory } = turn;
  const running = new Set(
    turn.soldiers.flatMap((unit) =>
      unit.hasOrders && distanceBetween(unit, memory.post) > HOME_GROUND ? unit.id : [],
    ),
  );
  memory.fleeing = memory.fleeing.filter((id) => running.has(id) || turn.ordered.has(id));
  const away = new Set([memory.scout, ...memory.fleeing, ...memory.squads.flatMap(({ units }) => units)]);
  const garrison = turn.soldiers.filter(({ id }) => !away.has(id));
  const threat = worstThreat(turn);
  if (threat !== undefined) defend(turn, garrison, threat.at, threat.strength);
  else if (garrison.length > 0 && isReadyToAttack(turn, strengthOf(garrison))) attack(turn, garrison);
  else if (garrison.length > 0) post(turn, garrison, musterPoint(turn));
}
