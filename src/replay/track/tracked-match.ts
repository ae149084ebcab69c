import { centreOf } from '../../nav/geometry.ts';
import {
  Activity,
  BUILDING,
  type BuildingName,
  FOG_CELL,
  type FogView,
  type Match,
  type MatchEvent,
  type MatchView,
  Sight,
  type Stock,
  type StructureView,
  type Tally,
  TICKS_PER_SECOND,
  type TreeView,
  UNITS,
} from '../../sim/index.ts';
import { STRUCTURE_IDS } from '../../sim/match/quarry.ts';
import { linesOf, type Replay } from '../read.ts';
import { rowsBefore, type Sheet } from './codec.ts';
import { PARTS_OF_A_BUILDING, PARTS_OF_A_CELL } from './sampling.ts';
import type { Track } from './track.ts';

/** The part of a match that can be watched. */
export type WatchedMatch = Pick<
  Match,
  'tick' | 'teams' | 'winner' | 'view' | 'stock' | 'trees' | 'fog' | 'events' | 'orders' | 'routes' | 'history'
>;

/** A match as its track shows it: to an observer, and without missiles, orders or routes. */
export class TrackedMatch implements WatchedMatch {
  tick: number;
  readonly teams: readonly number[];

  private readonly replay: Replay;
  private readonly track: Track;
  /** Today's index into `UNITS` for each of the track's kinds. */
  private readonly unitKinds: number[];
  private readonly fellings: { tick: number; cell: number }[];

  constructor(replay: Replay, track: Track) {
    const { seats, kinds } = replay.header;
    this.replay = replay;
    this.track = track;
    this.tick = replay.firstTick;
    this.teams = seats.map(({ team }) => team);
    this.unitKinds = kinds.map((kind) =>
      Math.max(
        UNITS.findIndex(({ name }) => name === kind),
        0,
      ),
    );
    this.fellings = linesOf(replay, 'hash').flatMap(({ tick, felled = [] }) => felled.map((cell) => ({ tick, cell })));
  }

  get winner(): number | null | undefined {
    const { players } = this.track.around(this.tick)[0].sheets;
    const left = new Set(this.teams.filter((_, player) => players.isDefeated[player] === 0));
    return this.tick >= this.replay.lastTick || left.size < 2 ? this.replay.end?.winner : undefined;
  }

  view(player: number = 0): MatchView {
    const { tick } = this;
    const [columns, sheet] = this.track.unitsAt(tick);
    const { structures, players } = this.track.around(tick)[0].sheets;
    const kind = Uint8Array.from(sheet.kind, (stored) => this.unitKinds[stored] ?? 0);
    const swingOf = (i: number): number =>
      sheet.activity[i] === Activity.fighting
        ? (tick + 7 * sheet.id[i]) % Math.round(UNITS[kind[i]].weapon.reload * TICKS_PER_SECOND)
        : 255;
    return {
      tick,
      player,
      stock: this.stock(player),
      units: {
        ...columns,
        kind,
        health: new Uint16Array(sheet.health),
        activity: new Uint8Array(sheet.activity),
        swing: kind.map((_, i) => swingOf(i)),
        carrying: new Uint8Array(sheet.carrying),
        target: new Int32Array(columns.count),
      },
      structures: Array.from(structures.id, (_, row) => this.structureAt(structures, row)),
      projectiles: [],
      treesVersion: this.fellings.findLastIndex((felling) => felling.tick <= tick) + 1,
      fogVersion: 0,
      defeated: this.teams.map((_, one) => players.isDefeated[one] === 1),
      winner: this.winner,
    };
  }

  stock(player: number): Stock {
    const { gold, wood, population, room } = this.track.around(this.tick)[0].sheets.players;
    return { gold: gold[player], wood: wood[player], population: population[player], room: room[player], upgrades: [] };
  }

  trees(): TreeView[] {
    const { trees, grid } = this.replay.map;
    const gone = new Set(this.fellings.flatMap(({ tick, cell }) => (tick <= this.tick ? cell : [])));
    return trees.flatMap(({ x, y }, i) => (gone.has(y * grid.width + x) ? [] : { id: STRUCTURE_IDS + i + 1, x, y }));
  }

  fog(): FogView {
    const width = Math.ceil(this.replay.map.grid.width / FOG_CELL);
    const height = Math.ceil(this.replay.map.grid.height / FOG_CELL);
    return { width, height, sight: new Uint8Array(width * height).fill(Sight.visible) };
  }

  /** Whatever is missing from a sample has died or been razed since the one before. */
  events(): MatchEvent[] {
    const [{ sheets: before }] = this.track.around(this.tick - 1);
    const [{ sheets: now }] = this.track.around(this.tick);
    if (before === now) return [];
    const lostFrom = (name: string): number[] => {
      const rows = rowsBefore(before[name].id, now[name].id);
      return [...rows.keys()].filter((row) => rows[row] < 0);
    };
    const { x, y, kind, player, facingX, facingY } = before.units;
    const deaths = lostFrom('units').map(
      (i): MatchEvent => ({
        type: 'died',
        kind: UNITS[this.unitKinds[kind[i]] ?? 0].name,
        player: player[i],
        x: x[i] / PARTS_OF_A_CELL,
        y: y[i] / PARTS_OF_A_CELL,
        facingX: Math.sign(facingX[i]),
        facingY: Math.sign(facingY[i]),
      }),
    );
    const ruins = lostFrom('structures').flatMap((row): MatchEvent[] => {
      const lost = this.structureAt(before.structures, row);
      const middle = centreOf(lost);
      return lost.kind === 'mine' || lost.built === 0
        ? []
        : [{ type: 'razed', kind: lost.kind, player: lost.player, ...middle }];
    });
    return [...deaths, ...ruins];
  }

  orders(): [] {
    return [];
  }

  routes(): [] {
    return [];
  }

  history(): Tally[][] {
    const start = { tick: this.replay.firstTick, army: 0, workers: 0, gathered: 0, killed: 0, lost: 0 };
    return this.teams.map((_, player) => {
      const tallies = this.replay.end?.history?.[player]?.filter(({ tick }) => tick <= this.tick) ?? [];
      return tallies.length > 0 ? tallies : [start];
    });
  }

  private structureAt({ id, kind, player, x, y, size, health, built }: Sheet, row: number): StructureView {
    const name = this.replay.header.kinds[kind[row]];
    return {
      id: id[row],
      kind: player[row] < 0 ? 'mine' : Object.hasOwn(BUILDING, name) ? (name as BuildingName) : 'house',
      player: player[row],
      x: x[row],
      y: y[row],
      width: size[row],
      height: size[row],
      health: health[row],
      built: built[row] / PARTS_OF_A_BUILDING,
      inSight: true,
    };
  }
}
