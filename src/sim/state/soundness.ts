import { MAX_OBSTACLE_RADIUS, MAX_SPEED, MAX_UNIT_RADIUS, MIN_UNIT_RADIUS } from '../limits.ts';
import { VEERS } from '../match/approach.ts';
import { STRUCTURE_IDS } from '../match/quarry.ts';
import { KINDS, MINE, TREE } from '../match/state/kinds.ts';
import type { MatchWorld } from '../match/state/match-world.ts';
import { HOLDUPS } from '../match/state/tables.ts';
import { liveRoutes } from '../routes/route-store.ts';
import { PRODUCTS, QUEUE_LENGTH, UNITS } from '../rules/index.ts';
import { Mode, Need, NONE } from './components.ts';
import { fieldsOf, type Table } from './table.ts';
import { OrderKind, ROUTE_CAUSES } from './tables.ts';
import type { World } from './world.ts';

// A checksum catches accidents. These checks catch a state that was written wrong, as far as it could crash or hang a
// tick. Their bounds are wide, as refusing a good save would be worse.

type Range = readonly [least: number, most: number];

const FINITE: Range = [-Number.MAX_VALUE, Number.MAX_VALUE];
const LENGTH: Range = [0, Infinity];
const SHARE: Range = [-2, 2];
/** Leaves room to go on counting. */
const COUNTER: Range = [0, 2e9];

const oneOf = (choices: object): Range => [0, Object.keys(choices).length - 1];

export function insist(isSound: boolean, field: string): void {
  if (!isSound) throw new Error(`it is damaged: its ${field} makes no sense`);
}

/** By field, and then by the name of a column alone. */
function rangesIn(world: World): Record<string, Range> {
  const { width, height } = world.navigator.ground;
  const { orders, waypoints, routes, players, structures }: Record<string, Table | undefined> = world.tables;
  const rowOf = (table?: Table): Range => [0, (table?.count ?? Infinity) - 1];
  const reach = width + height + 1000;
  return {
    // A unit whose whole map has been built over can be pushed off it.
    coordinate: [-reach, reach],
    target: [0, STRUCTURE_IDS + rowOf(structures)[1]],
    source: [0, STRUCTURE_IDS + rowOf(structures)[1]],
    order: rowOf(orders),
    'body.id': [1, world.globals.lastUnitId[0]],
    'body.player': rowOf(players),
    'body.radius': [MIN_UNIT_RADIUS, MAX_UNIT_RADIUS],
    'body.speed': [Number.MIN_VALUE, MAX_SPEED],
    'body.turnCosine': [-1.001, 1],
    'task.mode': oneOf(Mode),
    'task.waypoint': rowOf(waypoints),
    'pathRequest.need': oneOf(Need),
    'path.route': rowOf(routes),
    'path.detour': rowOf(routes),
    'path.lane': SHARE,
    'path.bestRemaining': [-Number.MAX_VALUE, Infinity],
    'steering.facingX': SHARE,
    'steering.facingY': SHARE,
    'globals.tick': COUNTER,
    'globals.lastUnitId': [0, STRUCTURE_IDS - (1 << 20)],
    'globals.lastObstacleId': COUNTER,
    'orders.kind': oneOf(OrderKind),
    'orders.area': [-1, 1e9],
    'orders.arrivedArea': [-1e9, 1e9],
    'orders.topSpeed': LENGTH,
    'waypoints.next': rowOf(waypoints),
    'routes.firstGate': LENGTH,
    'routes.lineCount': LENGTH,
    'routes.coarseCount': LENGTH,
    'routes.radius': [0, MAX_UNIT_RADIUS],
    'routes.cause': oneOf(ROUTE_CAUSES),
    'gates.rightmost': SHARE,
    // The sandbox takes an obstacle anywhere, and one that is larger than its map.
    'obstacles.x': FINITE,
    'obstacles.y': FINITE,
    'obstacles.radius': [Number.MIN_VALUE, MAX_OBSTACLE_RADIUS],
    'approach.veer': oneOf(VEERS),
    'approach.side': [-1, 1],
    'soldier.kind': oneOf(UNITS),
    'structures.kind': [0, TREE],
    'structures.x': [0, width - 1],
    'structures.y': [0, height - 1],
    'structures.built': [0, 1],
    'structures.queued': [0, QUEUE_LENGTH],
    'structures.holdup': oneOf(HOLDUPS),
    'queues.product': oneOf(PRODUCTS),
    'projectiles.kind': oneOf(KINDS),
    'projectiles.player': rowOf(players),
  };
}

function checkRanges(world: World): void {
  const ranges = rangesIn(world);
  const { units } = world;
  const check = (owner: string, columns: object, count: number, rows?: Int32Array): void => {
    for (const [name, values] of Object.entries(fieldsOf(columns))) {
      const isFraction = values instanceof Float64Array;
      const fallback = /^[xy]$|[XY]$/.test(name) ? ranges.coordinate : FINITE;
      const range = ranges[`${owner}.${name}`] ?? ranges[name] ?? (isFraction ? fallback : undefined);
      if (range === undefined) continue;
      const [least, most] = range;
      let isSound = true;
      for (let i = 0; i < count; i++) {
        const value = values[rows === undefined ? i : rows[i]];
        isSound &&= value >= least && value <= most;
      }
      insist(isSound, `${owner}.${name}`);
    }
  };
  for (const [name, columns] of Object.entries(world.components)) check(name, columns, units.length, units);
  for (const [name, { columns, count }] of Object.entries(world.tables)) check(name, columns, count);
}

/** No row may be free while it is in use, or have more users than it counts. */
function checkUses(name: string, { freeRows }: Table, uses: Int32Array, counted?: Int32Array): void {
  for (const row of freeRows) insist(row > NONE && uses[row]-- === 0, `${name}.freeRows`);
  insist(
    counted === undefined || uses.every((count, row) => row === NONE || count <= counted[row]),
    `count of ${name}`,
  );
}

function checkLinks(world: World): void {
  const { task, path, orders, waypoints, routes, tables } = world;
  const [orderUses, waypointUses, routeUses] = [tables.orders, tables.waypoints, tables.routes].map(
    ({ count }) => new Int32Array(count),
  );
  const isOn = (route: number, cursor: number): boolean =>
    route === NONE || (cursor >= 0 && cursor < routes.gateCount[route]);
  for (const unit of world.units) {
    const isAtRest = task.mode[unit] === Mode.idle || task.mode[unit] === Mode.holding;
    insist(isAtRest || task.order[unit] !== NONE, 'task.order');
    orderUses[task.order[unit]]++;
    routeUses[path.route[unit]]++;
    routeUses[path.detour[unit]]++;
    insist(isOn(path.route[unit], path.cursor[unit]), 'path.cursor');
    insist(isOn(path.detour[unit], path.detourCursor[unit]), 'path.detourCursor');
    for (let row = task.waypoint[unit]; row !== NONE; row = waypoints.next[row]) {
      insist(waypointUses[row]++ === 0, 'list of waypoints');
      insist(waypoints.order[row] !== NONE, 'waypoints.order');
      orderUses[waypoints.order[row]]++;
    }
  }
  for (let order = 1; order < orderUses.length; order++) {
    if (orderUses[order] === 0) continue;
    const isWork = orders.kind[order] === OrderKind.gather || orders.kind[order] === OrderKind.build;
    insist(!isWork || orders.target[order] > STRUCTURE_IDS, 'orders.target');
    insist(orders.topSpeed[order] > 0, 'orders.topSpeed');
  }
  checkUses('orders', tables.orders, orderUses, orders.members);
  checkUses('waypoints', tables.waypoints, waypointUses);
  checkUses('routes', tables.routes, routeUses, routes.users);
  for (const route of liveRoutes(world)) {
    const end = routes.firstGate[route] + routes.gateCount[route] + routes.lineCount[route] + routes.coarseCount[route];
    insist(routes.gateCount[route] > 0 && end <= tables.gates.count, 'list of gates');
  }
}

function checkMatch(world: MatchWorld): void {
  const { matchTables, structures, terms, units, body, task, orders, position } = world;
  const { width, height } = world.navigator.ground;
  const { kind, player, queued } = structures;
  insist(terms.treeCount < matchTables.structures.count, 'number of trees');
  for (let row = 1; row < matchTables.structures.count; row++) {
    insist(kind[row] >= UNITS.length && (kind[row] === TREE) === row <= terms.treeCount, 'structures.kind');
    insist(kind[row] >= MINE || player[row] < terms.teams.length, 'structures.player');
    insist(queued[row] === 0 || row * QUEUE_LENGTH + queued[row] <= matchTables.queues.count, 'list of queues');
  }
  const isSource = (id: number): boolean => id > STRUCTURE_IDS && kind[id - STRUCTURE_IDS] >= MINE;
  for (const unit of units) {
    const order = task.order[unit];
    const isGathering = orders.kind[order] === OrderKind.gather;
    const isAimed = orders.kind[order] >= OrderKind.attack;
    insist(position.x[unit] >= 0 && position.x[unit] < width, 'position.x');
    insist(position.y[unit] >= 0 && position.y[unit] < height, 'position.y');
    insist(body.team[unit] === terms.teams[body.player[unit]], 'body.team');
    insist(task.target[unit] !== body.id[unit] && (isAimed || !isSource(task.target[unit])), 'task.target');
    insist(isGathering || !isAimed || !isSource(orders.target[order]), 'orders.target');
  }
}

/** Throws an Error that names the field, if a world that has just been filled from a save cannot be played. */
export function checkSoundness(world: World): void {
  insist(world.entityOfId.size === world.units.length, 'body.id');
  checkRanges(world);
  checkLinks(world);
  if ('terms' in world) checkMatch(world as MatchWorld);
}
