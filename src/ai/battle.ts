import type { Point } from '../nav/geometry.ts';
import { addTo } from '../nav/lists.ts';
import { heartOf, idsOf, nearest, type Unit } from './forces.ts';
import { claimPlace } from './intelligence.ts';
import { membersOf } from './squads.ts';
import type { Turn } from './turn.ts';

/** The line advances in companies of about this breadth, in cells, so that it does not draw together into one column. */
const FRONTAGE = 14;
/** It waits this long for the other side to take in the field. */
const OPENING_SECONDS = 8;
/** Without the wit to flank, it sends every other company this much later. */
const PIECEMEAL_SECONDS = 25;
/** In cells: how far out, and how far past the enemy's front, riders swing. */
const SWING = 10;
const ORDER_SECONDS = 3;

function formCompanies(turn: Turn, fastest: number): void {
  const companies = new Map<string, Unit[]>();
  for (const unit of turn.soldiers) {
    const key = `${Math.round((unit.y - turn.land.middle.y) / FRONTAGE)} ${unit.rule.speed === fastest}`;
    addTo(companies, key, unit);
  }
  turn.memory.squads = Array.from(companies.values(), (units) => ({
    units: idsOf(units),
    stops: [],
    goal: heartOf(units),
    sentAt: 0,
    isSearching: false,
  }));
}

/** Straight across, or for riders who know better, round the wing to the enemy's rear. */
function advance(turn: Turn, units: Unit[], heart: Point, isRiders: boolean): void {
  const { middle } = turn.land;
  const across = { x: 2 * middle.x - heart.x, y: heart.y };
  if (!isRiders || turn.temperament.countering < 1) {
    turn.send('attack-move', units, across);
    return;
  }
  const rear = across.x + Math.sign(across.x - heart.x) * 2 * SWING;
  turn.send('attack-move', units, { x: rear, y: heart.y + Math.sign(heart.y - middle.y) * SWING });
  turn.send('attack-move', units, { x: rear, y: middle.y }, true);
}

/** A turn of a grand battle, in which the armies stand west and east of the middle. */
export function commandBattle(turn: Turn): void {
  const { memory, temperament } = turn;
  const fastest = turn.soldiers.reduce((most, { rule }) => Math.max(most, rule.speed), 0);
  if (memory.squads.length === 0) formCompanies(turn, fastest);
  const hasBegun = turn.seconds > OPENING_SECONDS || turn.enemies.length > 0;
  memory.squads.forEach((company, i) => {
    const isHeldBack = !temperament.flanks && i % 2 === 1 && turn.seconds < OPENING_SECONDS + PIECEMEAL_SECONDS;
    if (!hasBegun || isHeldBack || (company.sentAt > 0 && turn.secondsSince(company.sentAt) < ORDER_SECONDS)) return;
    const units = membersOf(turn, company);
    const idle = units.filter(({ hasOrders, target }) => !hasOrders && target === 0);
    if (idle.length === 0) return;
    const heart = heartOf(idle);
    const foe = nearest(turn.enemies, heart);
    if (company.sentAt === 0) advance(turn, idle, heart, idle[0].rule.speed === fastest);
    else turn.send('attack-move', idle, foe ?? claimPlace(turn, heart));
    company.sentAt = turn.tick + 1;
  });
}
