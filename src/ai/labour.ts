import { clamp, distanceBetween, lengthOf, type Point } from '../nav/geometry.ts';
import { BUILDING, MINE_CREW, type TreeView } from '../sim/index.ts';
import { bestOf } from '../sim/maps/best.ts';
import { idsOf, nearest, type Structure, strengthOf, type Unit, within } from './forces.ts';
import type { Turn } from './turn.ts';

/** In cells from a drop-off's middle. */
const MINE_RANGE: number = 14;
/** The share of workers on wood, which shifts by 1 for this much more gold than wood in stock. */
const WOOD_SHARE = 0.42;
const IMBALANCE = 1600;
/** In cells: workers keep this far from enemy soldiers, unless those are few enough to mob. */
const DANGER = 8;
const MOB_ODDS = 2;
/** Within this many cells of a tree, as many woodcutters have room. */
const GROVE = 8;
/** In cells of haul: a guess at the way round. */
const BEHIND_A_CLIFF = 25;
const STOCK_TO_REPAIR = 20;

export function dropOffsOf(turn: Turn): Structure[] {
  return turn.buildings.filter(({ view }) => view.kind !== 'mine' && BUILDING[view.kind].isDropOff);
}

export function minesInHand(turn: Turn, dropOffs: readonly Structure[]): Structure[] {
  return turn.mines.filter((mine) => within(dropOffs, MINE_RANGE, mine).length > 0);
}

export function isInDanger(turn: Turn, point: Point): boolean {
  return turn.enemies.some(
    (enemy) => !enemy.rule.works && distanceBetween(enemy, point) < DANGER + enemy.rule.weapon.range,
  );
}

/** The tree with the shortest haul to a drop-off, allowing for those who work near it already, and that haul. */
export function bestTree(turn: Turn, dropOffs: readonly Structure[]): { tree: TreeView; haul: number } | undefined {
  const targets = new Set(turn.workers.map(({ target }) => target));
  const worked = turn.trees.filter(({ id }) => targets.has(id));
  const crews = worked.map(({ id }) => turn.workers.filter(({ target }) => target === id).length);
  let best: { tree: TreeView; haul: number } | undefined;
  let least = Infinity;
  for (const { x, y, view } of dropOffs.filter((dropOff) => !isInDanger(turn, dropOff))) {
    for (const tree of turn.trees) {
      const haul = lengthOf(tree.x + 0.5 - x, tree.y + 0.5 - y) - view.width / 2;
      if (haul >= least) continue;
      const crowd = worked.reduce((sum, other, i) => sum + (distanceBetween(other, tree) < GROVE ? crews[i] : 0), 0);
      let cost = haul + Math.max(crowd - GROVE, 0);
      if (cost >= least || turn.isShunned(tree)) continue;
      if (!turn.land.isInLine({ x, y }, { x: tree.x + 0.5, y: tree.y + 0.5 })) cost += BEHIND_A_CLIFF;
      if (cost >= least) continue;
      least = cost;
      best = { tree, haul };
    }
  }
  return best;
}

/** Those that are gathering or idle. */
export function freeWorkers(turn: Turn): Unit[] {
  const { memory, ordered } = turn;
  const sites = new Set(idsOf(turn.buildings));
  return turn.workers.filter(
    ({ id, target }) => !ordered.has(id) && id !== memory.scout && !memory.militia.includes(id) && !sites.has(target),
  );
}

export function wantedMiners({ view: { stock }, workers }: Turn): number {
  return Math.round(workers.length * (1 - clamp(WOOD_SHARE + (stock.gold - stock.wood) / IMBALANCE, 0.12, 0.7)));
}

/** Workers mob a few raiders, and run from more. */
export function shelterWorkers(turn: Turn): void {
  const { memory } = turn;
  const raiders = turn.enemies.filter(
    (enemy) =>
      (!enemy.rule.works || within(turn.enemies, DANGER, enemy).length > 2) &&
      within(turn.workers, DANGER, enemy).length > 0 &&
      within(turn.buildings, 2 * DANGER, enemy).length > 0,
  );
  const militia = turn.workers.filter(({ id }) => memory.militia.includes(id));
  if (raiders.length === 0) {
    if (militia.length > 0) turn.commands.push({ type: 'stop', player: turn.player, units: turn.enlist(militia) });
    memory.militia = [];
    return;
  }
  const [raider] = raiders;
  const threat = strengthOf(within(turn.enemies, 2 * DANGER, raider));
  if (strengthOf(within(turn.soldiers, 2 * DANGER, raider)) > threat) return;
  const near = within(turn.workers, 1.5 * DANGER, raider).filter(({ id }) => id !== memory.scout);
  const refuge = bestOf(dropOffsOf(turn), (place) =>
    isInDanger(turn, place) ? -Infinity : -distanceBetween(place, raider),
  );
  if (MOB_ODDS * strengthOf(near) > threat || refuge === undefined) {
    const called = near.filter((unit) => !militia.includes(unit) || !unit.hasOrders);
    turn.send('attack-move', called, raider);
    memory.militia = [...new Set([...idsOf(militia), ...idsOf(called)])];
  } else {
    turn.send(
      'move',
      near.filter(({ target }) => target !== 0),
      refuge,
    );
    memory.militia = [];
  }
}

/** Sends a builder to each site or badly damaged building that has none. */
export function manSites(turn: Turn): void {
  for (const site of turn.buildings) {
    const { kind, built, health } = site.view;
    const isBattered = kind !== 'mine' && BUILDING[kind].weapon && health < 0.7 * BUILDING[kind].health;
    const needsWork =
      built < 1 || (isBattered && Math.min(turn.view.stock.gold, turn.view.stock.wood) > STOCK_TO_REPAIR);
    if (!needsWork || turn.workers.some(({ target }) => target === site.id) || isInDanger(turn, site)) continue;
    if (built === 0 && turn.isShunned(site)) {
      turn.commands.push({ type: 'demolish', player: turn.player, buildings: [site.id] });
      continue;
    }
    const builder = nearest(freeWorkers(turn), site);
    if (builder !== undefined && !turn.isShunned(site)) turn.setTo('repair', [builder], site.id);
  }
}

/** Puts idle workers to work, and moves one a turn to whichever of gold and wood is short. */
export function assignWorkers(turn: Turn): void {
  const dropOffs = dropOffsOf(turn).filter(({ view }) => view.built === 1);
  const mines = minesInHand(turn, dropOffs).filter((mine) => !isInDanger(turn, mine) && !turn.isShunned(mine));
  const free = freeWorkers(turn);
  const crews = new Map(turn.mines.map(({ id }) => [id, free.filter(({ target }) => target === id)]));
  const crewOf = ({ id }: Structure): Unit[] => crews.get(id) as Unit[];
  const wanted = Math.min(wantedMiners(turn), mines.length * MINE_CREW);
  let miners = free.filter(({ target }) => crews.has(target)).length;
  const spare = free.filter(({ hasOrders }) => !hasOrders);
  const overfull = turn.mines.find((mine) => crewOf(mine).length > (mines.includes(mine) ? MINE_CREW : 0));
  const thinnest = bestOf(mines, (mine) => -crewOf(mine).length);
  const woodcutters = free.filter(({ target }) => target !== 0 && !crews.has(target));
  const crowded = overfull ?? (miners > wanted + 1 ? bestOf(mines, (mine) => crewOf(mine).length) : undefined);
  if (crowded !== undefined) {
    spare.push(crewOf(crowded).pop() as Unit);
    miners--;
  } else if (thinnest !== undefined && miners + spare.length < wanted - 1 && woodcutters.length > 0) {
    spare.push(nearest(woodcutters, thinnest) as Unit);
  }
  if (spare.length === 0) return;
  const tree = bestTree(turn, dropOffs)?.tree;
  for (const worker of spare) {
    const open = mines.filter((mine) => crewOf(mine).length < MINE_CREW);
    const mine =
      miners < wanted || tree === undefined
        ? bestOf(open, (one) => -distanceBetween(one, worker) - 2 * crewOf(one).length)
        : undefined;
    const target = mine?.id ?? tree?.id;
    if (target !== undefined) turn.setTo('gather', [worker], target);
    if (mine === undefined) continue;
    crewOf(mine).push(worker);
    miners++;
  }
}
