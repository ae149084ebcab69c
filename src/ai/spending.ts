import { distanceBetween } from '../nav/geometry.ts';
import { BUILDING, type BuildingName, MINE_CREW, PLENTY, PRODUCTS, UPGRADES } from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';
import { priceOf } from '../sim/match/treasury.ts';
import { type Structure, strengthOf, within } from './forces.ts';
import { enemyStrength } from './intelligence.ts';
import { bestTree, dropOffsOf, isInDanger, minesInHand, wantedMiners } from './labour.ts';
import { Purse } from './purse.ts';
import { idleAt, queuedCount, recruit, wantedMix, wantsSoldiers } from './recruiting.ts';
import { siteBeside, siteInTown } from './sites.ts';
import type { Turn } from './turn.ts';

/** In cells: a longer walk with wood is worth a new store. */
const LONGEST_HAUL = 9;
/** How far a drop-off may be from what it is built for. */
const MINE_CAMP = 10;
const WOOD_CAMP = 7;
/** A mine with less than this is as good as empty, for planning. */
const DREGS = 600;
/** In cells: mines this near to each other share a drop-off, and none is taken this near to the enemy. */
const MINE_CLUSTER = 15;
const ENEMY_GROUND = 28;
/** With this much unspent, it builds another place to spend it. */
const IDLE_WEALTH = 260;
/** With this much of each, more workers would bring in nothing that it can use. */
const HOARD = 500;
/** It researches what helps things of at least this many times the price. */
const WORTH_RESEARCH = 4;
/** In cells towards the middle of the map. */
const FORWARDS: Partial<Record<BuildingName, number>> = { house: -8, tower: 14 };
const FACTORY_FORWARDS = 10;

const FACTORIES: readonly BuildingName[] = [
  ...new Set(PRODUCTS.flatMap((rule) => ('weapon' in rule && !rule.works ? rule.madeAt : []))),
];

function buildInTown(turn: Turn, purse: Purse, kind: BuildingName, crew?: number): void {
  purse.build(kind, () => siteInTown(turn, kind, FORWARDS[kind] ?? FACTORY_FORWARDS), crew);
}

function house(turn: Turn, purse: Purse): void {
  const rooms = turn.buildings.map(({ view: { kind, built } }) =>
    kind === 'mine' || (kind === 'keep' && built < 0.7) ? 0 : (BUILDING[kind].room ?? 0),
  );
  const room = rooms.reduce((sum, one) => sum + one, 0) * PLENTY[turn.populationCap];
  const trainers = ['keep' as const, ...FACTORIES].flatMap((kind) => turn.finished(kind)).length;
  if (room < turn.populationCap && room - turn.view.stock.population <= turn.temperament.spareRoom * trainers)
    buildInTown(turn, purse, 'house');
}

function trainWorkers(turn: Turn, purse: Purse): void {
  if (Math.min(purse.left.gold, purse.left.wood) > HOARD) return;
  const mines = minesInHand(turn, dropOffsOf(turn)).length;
  const wanted = Math.min(
    turn.temperament.workers * turn.scale * turn.lateness,
    turn.populationCap / 3,
    (mines + 1) * MINE_CREW * 1.7,
  );
  for (const keep of idleAt(turn, 'keep'))
    if (turn.workers.length + queuedCount(turn, 'worker') < wanted) purse.train('worker', keep);
}

function nextMines(turn: Turn, inHand: readonly Structure[]): Structure[] {
  const { land, memory } = turn;
  const unseenStarts = land.starts.filter((_, i) => memory.seenAt[i] === 0);
  const claimed = [...turn.enemyBuildings, ...turn.alliedBuildings, ...unseenStarts];
  const open = turn.mines.filter((mine) => !inHand.includes(mine) && mine.view.health > DREGS);
  const best = bestOf(open, (mine) =>
    within(claimed, ENEMY_GROUND, mine).length > 0 || isInDanger(turn, mine) || turn.isShunned(mine)
      ? -Infinity
      : -land.walkBetween(memory.home, mine) - turn.random(),
  );
  return best === undefined
    ? []
    : [best, ...within(open, MINE_CLUSTER, best).filter((mine) => mine !== best && land.isInLine(mine, best))];
}

function expand(turn: Turn, purse: Purse): void {
  const { temperament } = turn;
  const dropOffs = dropOffsOf(turn);
  if (turn.owned('keep').length === 0) buildInTown(turn, purse, 'keep', 4);
  if (dropOffs.some(({ view }) => view.built < 1)) return;
  const inHand = minesInHand(turn, dropOffs);
  const places = MINE_CREW * inHand.filter(({ view }) => view.health > DREGS).length;
  const hasSoldiers = turn.finished('barracks').length > 0;
  if (places === 0 || (temperament.expandsEarly && hasSoldiers && wantedMiners(turn) + 3 > places)) {
    const mines = nextMines(turn, inHand);
    const wantsKeep = turn.owned('keep').length < 2 && turn.workers.length < 0.7 * temperament.workers * turn.scale;
    const kind = wantsKeep && places > 0 ? 'keep' : 'store';
    if (mines.length > 0) {
      purse.build(
        kind,
        () => siteBeside(turn, kind, mines, MINE_CAMP, places === 0) ?? turn.shun(mines[0], 120),
        kind === 'keep' ? 3 : 1,
      );
      return;
    }
  }
  // Looking at every tree costs more than the rest of a turn.
  if (turn.random() > temperament.turnSeconds / 6) return;
  const { tree, haul = 0 } = bestTree(turn, dropOffs) ?? {};
  if (tree !== undefined && haul > LONGEST_HAUL)
    purse.build('store', () => siteBeside(turn, 'store', [tree], WOOD_CAMP, haul > 2 * LONGEST_HAUL));
}

function buildFactories(turn: Turn, purse: Purse, isForSurplus: boolean): void {
  const { temperament } = turn;
  const factories = FACTORIES.flatMap((kind) => turn.owned(kind));
  const mostFactories = temperament.factories * turn.scale * turn.lateness;
  if (turn.seconds < temperament.armsAt || factories.length >= mostFactories) return;
  const demand = new Map<BuildingName, number>();
  for (const [{ madeAt, seconds, cost }, share] of wantedMix(turn))
    demand.set(madeAt, (demand.get(madeAt) ?? 0) + (share * seconds) / priceOf(cost));
  if (isForSurplus) {
    const lacking = [...demand.keys()].filter((kind) => turn.owned(kind).length === 0).length;
    if (factories.length + lacking >= mostFactories) return;
    const isRich =
      purse.left.gold > IDLE_WEALTH / 2 &&
      priceOf(purse.left) > IDLE_WEALTH * (1 + factories.filter(({ view }) => view.built < 1).length);
    const busiest = bestOf(demand, ([kind, need]) =>
      turn.owned(kind).length === 0 ? -Infinity : need / turn.owned(kind).length,
    );
    if (isRich && busiest !== undefined && wantsSoldiers(turn)) buildInTown(turn, purse, busiest[0]);
    return;
  }
  const missing = FACTORIES.findIndex((kind, i) => turn.owned(kind).length === 0 && (i === 0 || demand.has(kind)));
  if (missing === 0 || (missing > 0 && turn.seconds > temperament.advancesAt * (1 + (missing - 1) * 0.6)))
    buildInTown(turn, purse, FACTORIES[missing]);
}

function research(turn: Turn, purse: Purse): void {
  for (const upgrade of UPGRADES) {
    const { name, helps, madeAt, cost } = upgrade;
    if (turn.view.stock.upgrades.includes(name) || queuedCount(turn, name) > 0 || !purse.isUnlocked(upgrade)) continue;
    const helped = [...turn.workers, ...turn.soldiers].filter(({ rule }) => helps.includes(rule.name));
    const [at] = idleAt(turn, madeAt);
    if (at === undefined || helped.reduce((sum, { strength }) => sum + strength, 0) < WORTH_RESEARCH * priceOf(cost))
      continue;
    purse.train(name, at);
    return;
  }
}

/** Buys things in the order in which they matter. */
export function spend(turn: Turn): void {
  const { temperament, memory } = turn;
  const purse = new Purse(turn);
  const isRaided = turn.enemies.some((enemy) => !enemy.rule.works && distanceBetween(enemy, memory.home) < 40);
  const isOutmatched = isRaided || enemyStrength(turn) > 1.3 * strengthOf(turn.soldiers) + 200;
  house(turn, purse);
  trainWorkers(turn, purse);
  if (isOutmatched) recruit(turn, purse);
  buildFactories(turn, purse, false);
  expand(turn, purse);
  if (temperament.researches) research(turn, purse);
  if (turn.seconds > 1.5 * temperament.advancesAt && turn.owned('tower').length < temperament.towers && !isRaided)
    buildInTown(turn, purse, 'tower');
  if (!isOutmatched) recruit(turn, purse);
  buildFactories(turn, purse, true);
}
