import { clamp, type Rect } from '../../nav/geometry.ts';
import { MOST_PLAYERS } from '../maps/skirmish-map.ts';
import type { Fog } from './state/tables.ts';
import { FOG_CELL, type FogView, Sight } from './types.ts';

const MOST_SIGHT_BITS = 6;

/** Reads and writes what each team sees. Sight is a circle, which nothing blocks. */
export class FogOfWar {
  readonly rowCount: number;

  private readonly bits: Fog;
  private readonly width: number;
  private readonly height: number;
  private readonly wordsARow: number;
  private readonly wordsATeam: number;
  /** For each square, the last round of lighting and the longest sight from it, so that a crowd lights its ground once. */
  private readonly lit: Int32Array;
  private round: number = 0;

  constructor(bits: Fog, map: { width: number; height: number }) {
    this.bits = bits;
    this.width = Math.ceil(map.width / FOG_CELL);
    this.height = Math.ceil(map.height / FOG_CELL);
    this.wordsARow = Math.ceil(this.width / 32);
    this.wordsATeam = this.wordsARow * this.height;
    this.rowCount = this.wordsATeam * MOST_PLAYERS;
    this.lit = new Int32Array(this.width * this.height);
  }

  /** Starts a team's sight afresh: `light` each place that it sees from, and then `remember`. */
  darken(team: number): void {
    this.round++;
    this.bits.visible.fill(0, team * this.wordsATeam, (team + 1) * this.wordsATeam);
  }

  /** All in whole cells. */
  light(team: number, x: number, y: number, sight: number): void {
    const { width, height, wordsARow, lit } = this;
    const { visible } = this.bits;
    const column = (x / FOG_CELL) | 0;
    const centreRow = (y / FOG_CELL) | 0;
    const mark = (this.round << MOST_SIGHT_BITS) | sight;
    if (lit[centreRow * width + column] >= mark) return;
    lit[centreRow * width + column] = mark;
    const radius = sight / FOG_CELL + 0.5;
    const reach = radius | 0;
    for (let row = Math.max(centreRow - reach, 0); row <= Math.min(centreRow + reach, height - 1); row++) {
      const half = Math.sqrt(radius * radius - (row - centreRow) * (row - centreRow)) | 0;
      const last = Math.min(column + half, width - 1);
      for (let from = Math.max(column - half, 0); from <= last; from = (from | 31) + 1) {
        const upTo = -1 >>> (31 - (Math.min(last, from | 31) & 31));
        visible[team * this.wordsATeam + row * wordsARow + (from >> 5)] |= upTo & (-1 << from);
      }
    }
  }

  remember(team: number): void {
    const { visible, explored } = this.bits;
    for (let word = team * this.wordsATeam; word < (team + 1) * this.wordsATeam; word++)
      explored[word] |= visible[word];
  }

  /** In whole cells on the map. */
  sees(team: number, x: number, y: number): boolean {
    const column = (x / FOG_CELL) | 0;
    const word = team * this.wordsATeam + ((y / FOG_CELL) | 0) * this.wordsARow + (column >> 5);
    return ((this.bits.visible[word] >> column) & 1) === 1;
  }

  seesAnyOf(team: number, { x, y, width, height }: Rect): boolean {
    for (let row = y - (y % FOG_CELL); row < y + height; row += FOG_CELL) {
      for (let column = x - (x % FOG_CELL); column < x + width; column += FOG_CELL)
        if (this.sees(team, column, row)) return true;
    }
    return false;
  }

  /** A bit for each. */
  teamsSeeing(x: number, y: number): number {
    const column = clamp(x | 0, 0, this.width * FOG_CELL - 1);
    const row = clamp(y | 0, 0, this.height * FOG_CELL - 1);
    let teams = 0;
    for (let team = 0; team < MOST_PLAYERS; team++) teams |= +this.sees(team, column, row) << team;
    return teams;
  }

  viewOf(team: number | undefined): FogView {
    const { width, height, wordsARow } = this;
    const { visible, explored } = this.bits;
    const sight = new Uint8Array(width * height);
    if (team === undefined) return { width, height, sight: sight.fill(Sight.visible) };
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const word = team * this.wordsATeam + row * wordsARow + (column >> 5);
        sight[row * width + column] = ((explored[word] >> column) & 1) + ((visible[word] >> column) & 1);
      }
    }
    return { width, height, sight };
  }
}
