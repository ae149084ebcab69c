import { addComponents, addEntity, createWorld, type World as EcsWorld, query, removeEntity } from 'bitecs';
import seedrandom from 'seedrandom';
import { GridNavigator } from '../../nav/grid-navigator.ts';
import type { GridMap, Point } from '../../nav/index.ts';
import type { Space } from '../../nav/space/space.ts';
import type { CheckedCommand } from '../commands/schema.ts';
import { NeighbourGrid } from '../crowd/neighbour-grid.ts';
import { Surroundings } from '../surroundings.ts';
import { Body, Path, PathRequest, Position, Steering, Task } from './components.ts';
import { Scratch } from './scratch.ts';
import { clearRow, reserveRows, Table } from './table.ts';
import { Buildings, Gates, Globals, Obstacles, Orders, Routes, Terrain, Waypoints } from './tables.ts';

export const SIMULATION_FORMAT: string = 'marchland-simulation';

export type Random = seedrandom.StatefulPRNG<seedrandom.State.Xor128>;
type TableName = 'globals' | 'orders' | 'waypoints' | 'routes' | 'gates' | 'buildings' | 'obstacles' | 'terrain';

const STALLS_BEFORE_HEEDING = 6;
/** For this long after word of a fight, that explains any stall. */
const FIGHT_TICKS = 400;

/** A class of its own, so that V8 keeps its fractions unboxed whatever other points have held. */
class ReusedPoint {
  x: number = 0.5;
  y: number = 0.5;
}

/** All that a simulation is. What is not in `components`, `tables`, `random` or `commands` is derived from them. */
export class World {
  /** Names its kind of save. */
  readonly format: string = SIMULATION_FORMAT;
  /** After this many checks without progress, any unit squeezes past its friends. Without rules, only as a last resort. */
  readonly stallsBeforeSqueezing: number = 1 << 29;
  readonly body: Body = new Body();
  readonly position: Position = new Position();
  readonly task: Task = new Task();
  readonly pathRequest: PathRequest = new PathRequest();
  readonly path: Path = new Path();
  readonly steering: Steering = new Steering();
  readonly globals: Globals = new Globals();
  readonly orders: Orders = new Orders();
  readonly waypoints: Waypoints = new Waypoints();
  readonly routes: Routes = new Routes();
  readonly gates: Gates = new Gates();
  readonly buildings: Buildings = new Buildings();
  readonly obstacles: Obstacles = new Obstacles();
  readonly terrain: Terrain = new Terrain();

  /** The registry, which drives allocation, the hash and saves. */
  readonly components: Record<string, object> = {
    body: this.body,
    position: this.position,
    task: this.task,
    pathRequest: this.pathRequest,
    path: this.path,
    steering: this.steering,
  };
  readonly tables: Readonly<Record<TableName, Table>> = {
    globals: new Table(this.globals, 1),
    orders: new Table(this.orders, 1),
    waypoints: new Table(this.waypoints, 1),
    routes: new Table(this.routes, 1),
    gates: new Table(this.gates, 0),
    buildings: new Table(this.buildings, 0),
    obstacles: new Table(this.obstacles, 0),
    terrain: new Table(this.terrain, 0),
  };
  random: Random;
  /** Issued and not yet applied. */
  commands: CheckedCommand[] = [];

  readonly navigator: GridNavigator;
  readonly surroundings: Surroundings;
  readonly neighbours: NeighbourGrid = new NeighbourGrid();
  readonly scratch: Scratch = new Scratch();
  readonly crossing: Point = new ReusedPoint();
  readonly entityOfId: Map<number, number> = new Map();

  private readonly ecs: EcsWorld = createWorld();
  private readonly componentList: object[] = Object.values(this.components);
  private ordered: Int32Array | undefined = undefined;
  /** What has changed since `ordered` was made. */
  private readonly newIds: number[] = [];
  private hasGaps: boolean = false;

  constructor(map: GridMap, seed: string) {
    this.navigator = new GridNavigator(map, { reproducible: true });
    this.surroundings = new Surroundings(this.navigator.ground);
    this.random = seedrandom.xor128(seed, { state: true });
    this.tables.terrain.append(map.blocked.length);
    this.terrain.blocked.set(map.blocked);
  }

  get tick(): number {
    return this.globals.tick[0];
  }

  /** The entities of all units, in order of creation. A query's own order depends on history, so nothing may use that. */
  get units(): Int32Array {
    const { id } = this.body;
    this.ordered ??= Int32Array.from(query(this.ecs, this.componentList)).sort((a, b) => id[a] - id[b]);
    if (!this.hasGaps && this.newIds.length === 0) return this.ordered;
    // Units come and go on most ticks of a match, and mending the list costs far less than sorting again.
    // A newcomer has a higher id than all before it, and may have the entity of one that has gone.
    const [firstNewId = Infinity] = this.newIds;
    const staying = this.hasGaps
      ? this.ordered.filter((unit) => id[unit] !== 0 && id[unit] < firstNewId)
      : this.ordered;
    const coming = this.newIds.splice(0).flatMap((newId) => this.entityOfId.get(newId) ?? []);
    this.ordered = new Int32Array(staying.length + coming.length);
    this.ordered.set(staying);
    this.ordered.set(coming, staying.length);
    this.hasGaps = false;
    return this.ordered;
  }

  /** An entity with every component, all zero but its id. */
  addUnit(id: number): number {
    const entity = addEntity(this.ecs);
    addComponents(this.ecs, entity, this.componentList);
    if (entity >= this.body.id.length) {
      for (const columns of [...this.componentList, this.scratch]) reserveRows(columns, entity + 1);
    }
    this.body.id[entity] = id;
    this.entityOfId.set(id, entity);
    if (this.ordered !== undefined) this.newIds.push(id);
    return entity;
  }

  removeUnit(entity: number): void {
    this.entityOfId.delete(this.body.id[entity]);
    for (const columns of [...this.componentList, this.scratch]) clearRow(columns, entity);
    removeEntity(this.ecs, entity);
    this.hasGaps = true;
  }

  /** What a unit plans its way round. One that is out to fight walks up to standing units, until they stall it. */
  spaceOf(unit: number): Space {
    const { task, path, surroundings, body } = this;
    const ignoresUnits =
      task.standOff[unit] > 0 &&
      (path.stalls[unit] < STALLS_BEFORE_HEEDING || this.tick < this.steering.heardOfFight[unit] + FIGHT_TICKS);
    return ignoresUnits ? surroundings.scenery : surroundings.spaceOf(body.team[unit]);
  }

  /** State that no typed array holds, as JSON. */
  looseState(): object {
    const { width, height, teleporters } = this.navigator.ground;
    return { width, height, teleporters, random: this.random.state(), commands: this.commands };
  }

  /** Adds to the registry. Call it before there are any units. */
  protected register(components: Record<string, object>, tables: Record<string, Table>): void {
    Object.assign(this.components, components);
    Object.assign(this.tables, tables);
    this.componentList.push(...Object.values(components));
  }
}
