import { centreOf, distanceBetween, type Point } from '../nav/geometry.ts';
import {
  type BuildingName,
  type FogView,
  type MatchCommand,
  type MatchView,
  PLENTY,
  type PopulationCap,
  Survey,
  TICKS_PER_SECOND,
  type TreeView,
} from '../sim/index.ts';
import { idsOf, listUnits, type Structure, type Unit } from './forces.ts';
import type { Land } from './land.ts';
import type { Memory } from './memory.ts';
import type { Temperament } from './temperament.ts';

/** All that a computer player is shown: what a person in its seat would be. */
export interface Eyes {
  view(): MatchView;
  trees(): TreeView[];
  fog(): FogView;
}

/** What stays the same through a match. */
export interface Briefing {
  land: Land;
  player: number;
  /** By player. */
  teams: readonly number[];
  populationCap: PopulationCap;
  temperament: Temperament;
}

/** In cells. */
const SHUNNED_RANGE = 10;
const LATE_SECONDS = 600;

/** What a computer player sees on one turn, sorted out, and the commands that it has decided on so far. */
export class Turn {
  readonly land: Land;
  readonly temperament: Temperament;
  readonly memory: Memory;
  readonly random: () => number;
  readonly eyes: Eyes;
  readonly view: MatchView;
  readonly player: number;
  readonly populationCap: PopulationCap;
  readonly commands: MatchCommand[] = [];

  readonly workers: Unit[];
  readonly soldiers: Unit[];
  /** Its own and its allies'. */
  readonly friends: Unit[];
  readonly enemies: Unit[];
  readonly buildings: Structure[];
  readonly alliedBuildings: Structure[];
  /** Walls left out. */
  readonly enemyBuildings: Structure[];
  readonly mines: Structure[];
  /** The ids of the units that have had an order on this turn. */
  readonly ordered: Set<number> = new Set();

  private knownTrees: TreeView[] | undefined = undefined;
  private soldiersById: Map<number, Unit> | undefined = undefined;
  private knownGround: Survey | undefined = undefined;

  constructor(briefing: Briefing, memory: Memory, random: () => number, eyes: Eyes) {
    const { player, teams } = briefing;
    this.land = briefing.land;
    this.temperament = briefing.temperament;
    this.populationCap = briefing.populationCap;
    this.player = player;
    this.memory = memory;
    this.random = random;
    this.eyes = eyes;
    this.view = eyes.view();
    const units = listUnits(this.view.units);
    this.friends = units.filter((unit) => teams[unit.player] === teams[player]);
    this.enemies = units.filter((unit) => teams[unit.player] !== teams[player]);
    this.workers = this.friends.filter((unit) => unit.player === player && unit.rule.works);
    this.soldiers = this.friends.filter((unit) => unit.player === player && !unit.rule.works);
    const structures = this.view.structures
      .filter(({ kind }) => kind !== 'wall')
      .map((view) => ({ id: view.id, ...centreOf(view), view }));
    this.mines = structures.filter(({ view }) => view.kind === 'mine');
    this.buildings = structures.filter(({ view }) => view.player === player);
    this.alliedBuildings = structures.filter(
      ({ view }) => view.player !== player && teams[view.player] === teams[player],
    );
    this.enemyBuildings = structures.filter(
      ({ view }) => view.kind !== 'mine' && teams[view.player] !== teams[player] && !this.view.defeated[view.player],
    );
  }

  get tick(): number {
    return this.view.tick;
  }

  get seconds(): number {
    return this.view.tick / TICKS_PER_SECOND;
  }

  /** How many times its usual size it lets its economy grow. */
  get scale(): number {
    return Math.sqrt(PLENTY[this.populationCap]);
  }

  /** 1 at first, and rising in a long match, so that no level holds back for ever. */
  get lateness(): number {
    return Math.max(this.seconds / LATE_SECONDS, 1);
  }

  get trees(): TreeView[] {
    this.knownTrees ??= this.eyes.trees();
    return this.knownTrees;
  }

  get survey(): Survey {
    this.knownGround ??= new Survey(this.land.map, this.view.structures, this.trees);
    return this.knownGround;
  }

  soldierWith(id: number): Unit | undefined {
    this.soldiersById ??= new Map(this.soldiers.map((unit) => [unit.id, unit]));
    return this.soldiersById.get(id);
  }

  secondsSince(tick: number): number {
    return (this.tick - tick) / TICKS_PER_SECOND;
  }

  /** Its own, sites included. */
  owned(kind: BuildingName): Structure[] {
    return this.buildings.filter(({ view }) => view.kind === kind);
  }

  finished(kind: BuildingName): Structure[] {
    return this.owned(kind).filter(({ view }) => view.built === 1);
  }

  shun({ x, y }: Point, seconds: number): undefined {
    this.memory.shunned.push({ x, y, until: this.tick + seconds * TICKS_PER_SECOND });
  }

  isShunned(point: Point): boolean {
    return this.memory.shunned.some((place) => distanceBetween(place, point) < SHUNNED_RANGE);
  }

  send(type: 'move' | 'attack-move', units: readonly Unit[], { x, y }: Point, queue: boolean = false): void {
    // To a quarter of a cell, which is exact enough and keeps replays short.
    const to = { x: Math.round(4 * x) / 4, y: Math.round(4 * y) / 4, ...(queue && { queue }) };
    if (units.length > 0) this.commands.push({ type, player: this.player, units: this.enlist(units), ...to });
  }

  setTo(type: 'gather' | 'repair' | 'attack', units: readonly Unit[], target: number): void {
    if (units.length > 0) this.commands.push({ type, player: this.player, units: this.enlist(units), target });
  }

  enlist(units: readonly Unit[]): number[] {
    for (const { id } of units) this.ordered.add(id);
    return idsOf(units);
  }
}
