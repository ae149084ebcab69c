import { grown } from '../../nav/buffers.ts';
import { type Disc, lengthOf } from '../../nav/geometry.ts';
import { MOST_PLAYERS } from '../maps/skirmish-map.ts';
import { UNITS } from '../rules/index.ts';
import { NONE } from '../state/components.ts';
import type { MatchWorld } from './state/match-world.ts';

/** A bucket is 4 cells a side. */
const SHIFT = 2;
const SIDE: number = 1 << SHIFT;
const LARGEST_RADIUS: number = Math.max(...UNITS.map(({ radius }) => radius));
/** A worker counts as this many cells farther off than it is, so that soldiers are fought first. */
const WORKER_HANDICAP = 3;
const HANDICAPS: Float64Array = Float64Array.from(UNITS, ({ works }) => (works ? WORKER_HANDICAP : 0));

/** Units by team and place, for looks that reach too far for the crowd's own grid. Empty ground costs a byte a bucket. */
export class TargetGrid {
  /** The score of what `nearestEnemy` last found: its gap, and any handicap. */
  score: number = 0.5;

  private readonly width: number;
  private readonly height: number;
  /** A bit for each team that has a unit in the bucket. */
  private readonly teamsIn: Uint8Array;
  /** By bucket and team, the first of a list. It is stale unless the team's bit is set. */
  private readonly first: Int32Array;
  private next: Int32Array = new Int32Array(0);
  private found: number = NONE;
  private range: number = 0.5;
  private leastRange: number = 0.5;

  constructor(map: { width: number; height: number }) {
    this.width = (map.width >> SHIFT) + 1;
    this.height = (map.height >> SHIFT) + 1;
    this.teamsIn = new Uint8Array(this.width * this.height);
    this.first = new Int32Array(this.teamsIn.length * MOST_PLAYERS);
  }

  update({ units, position, body }: MatchWorld): void {
    this.next = grown(this.next, body.id.length);
    const { teamsIn, first, next, width } = this;
    teamsIn.fill(0);
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const bucket = (position.y[unit] >> SHIFT) * width + (position.x[unit] >> SHIFT);
      const list = bucket * MOST_PLAYERS + body.team[unit];
      next[unit] = (teamsIn[bucket] >> body.team[unit]) & 1 ? first[list] : NONE;
      first[list] = unit;
      teamsIn[bucket] |= 1 << body.team[unit];
    }
  }

  /** The living enemy that a team can see and that is best placed within `range` of the quarry's seeker, or `NONE`. */
  nearestEnemy(world: MatchWorld, team: number, range: number, leastRange: number = -Infinity): number {
    const { teamsIn, width, height } = this;
    const { fromX, fromY, fromRadius } = world.quarry;
    const column = fromX >> SHIFT;
    const centreRow = fromY >> SHIFT;
    const enemies = ~(1 << team);
    const reach = fromRadius + LARGEST_RADIUS;
    this.found = NONE;
    this.range = range;
    this.leastRange = leastRange;
    this.score = range + WORKER_HANDICAP;
    for (let ring = 0; (ring - 1) * SIDE - reach < Math.min(this.score, range); ring++) {
      for (let row = Math.max(centreRow - ring, 0); row <= Math.min(centreRow + ring, height - 1); row++) {
        const step = Math.abs(row - centreRow) === ring ? 1 : 2 * ring;
        for (let at = column - ring; at <= column + ring; at += step) {
          if (at >= 0 && at < width && (teamsIn[row * width + at] & enemies) !== 0) this.search(world, team, at, row);
        }
      }
    }
    return this.found;
  }

  /** Visits each enemy whose edge is within a disc. */
  forEachEnemy(world: MatchWorld, team: number, { x, y, radius }: Disc, visit: (unit: number) => void): void {
    const { position, body } = world;
    const reach = radius + LARGEST_RADIUS;
    for (let row = Math.max((y - reach) >> SHIFT, 0); row <= Math.min((y + reach) >> SHIFT, this.height - 1); row++) {
      for (let at = Math.max((x - reach) >> SHIFT, 0); at <= Math.min((x + reach) >> SHIFT, this.width - 1); at++) {
        for (let other = 0; other < MOST_PLAYERS; other++) {
          for (let unit = this.firstEnemy(team, other, row * this.width + at); unit !== NONE; unit = this.next[unit])
            if (lengthOf(position.x[unit] - x, position.y[unit] - y) - body.radius[unit] < radius) visit(unit);
        }
      }
    }
  }

  private firstEnemy(team: number, other: number, bucket: number): number {
    return other !== team && (this.teamsIn[bucket] >> other) & 1 ? this.first[bucket * MOST_PLAYERS + other] : NONE;
  }

  private search(
    { position, body, soldier, fog, quarry }: MatchWorld,
    team: number,
    column: number,
    row: number,
  ): void {
    const { fromX, fromY, fromRadius } = quarry;
    const beyondX = Math.max(column * SIDE - fromX, fromX - (column + 1) * SIDE, 0);
    const beyondY = Math.max(row * SIDE - fromY, fromY - (row + 1) * SIDE, 0);
    if (lengthOf(beyondX, beyondY) - fromRadius - LARGEST_RADIUS > this.score) return;
    for (let other = 0; other < MOST_PLAYERS; other++) {
      for (let unit = this.firstEnemy(team, other, row * this.width + column); unit !== NONE; unit = this.next[unit]) {
        const gap = lengthOf(position.x[unit] - fromX, position.y[unit] - fromY) - fromRadius - body.radius[unit];
        const score = gap + HANDICAPS[soldier.kind[unit]];
        if (score >= this.score || gap > this.range || gap < this.leastRange || soldier.health[unit] <= 0) continue;
        if (!fog.sees(team, position.x[unit] | 0, position.y[unit] | 0)) continue;
        this.score = score;
        this.found = unit;
      }
    }
  }
}
