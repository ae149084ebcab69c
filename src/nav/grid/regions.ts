import type { Cell, Rect } from '../geometry.ts';
import type { BitGrid } from './bit-grid.ts';

export const NO_REGION: number = -1;
const BAND_SHIFT = 5;
const BAND_ROWS: number = 1 << BAND_SHIFT;
const UNSET: Int32Array = new Int32Array(0);

/** The runs of open cells in 32 rows, grouped into the parts that connect without leaving those rows. */
interface Band {
  /** Row r of the band owns runs `rowStart[r]` up to `rowStart[r + 1]`. */
  rowStart: number[];
  from: number[];
  to: number[];
  part: Int32Array;
  /** The region of each part. */
  regions: Int32Array;
  /** The first and last column of each part. */
  left: Int32Array;
  right: Int32Array;
}

function singletons(count: number): Int32Array {
  const parents = new Int32Array(count);
  for (let i = 0; i < count; i++) parents[i] = i;
  return parents;
}

function rootOf(parents: Int32Array, item: number): number {
  let at = item;
  while (parents[at] !== at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}

/** The lower root wins, so a root always comes before its members. */
function unite(parents: Int32Array, a: number, b: number): void {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
}

/** Corners are never cut, so runs connect only where they share a column. */
function forEachTouch(
  upper: Band,
  upperRow: number,
  lower: Band,
  lowerRow: number,
  visit: (a: number, b: number) => void,
): void {
  let a = upper.rowStart[upperRow];
  let b = lower.rowStart[lowerRow];
  while (a < upper.rowStart[upperRow + 1] && b < lower.rowStart[lowerRow + 1]) {
    if (upper.from[a] < lower.to[b] && lower.from[b] < upper.to[a]) visit(a, b);
    if (upper.to[a] < lower.to[b]) a++;
    else b++;
  }
}

function readBand(blocked: BitGrid, top: number): Band {
  const band: Band = { rowStart: [0], from: [], to: [], part: UNSET, regions: UNSET, left: UNSET, right: UNSET };
  const rows = Math.min(BAND_ROWS, blocked.height - top);
  const addRun = (from: number, to: number): void => {
    band.from.push(from);
    band.to.push(to);
  };
  for (let row = 0; row < rows; row++) {
    blocked.forEachRun(false, 0, blocked.width - 1, top + row, addRun);
    band.rowStart.push(band.from.length);
  }
  const parents = singletons(band.from.length);
  const join = (a: number, b: number): void => unite(parents, a, b);
  for (let row = 1; row < rows; row++) forEachTouch(band, row - 1, band, row, join);
  let parts = 0;
  for (let run = 0; run < parents.length; run++) parents[run] = parents[run] === run ? parts++ : parents[parents[run]];
  band.part = parents;
  band.regions = new Int32Array(parts);
  band.left = new Int32Array(parts).fill(blocked.width);
  band.right = new Int32Array(parts);
  for (let run = 0; run < parents.length; run++) {
    band.left[parents[run]] = Math.min(band.left[parents[run]], band.from[run]);
    band.right[parents[run]] = Math.max(band.right[parents[run]], band.to[run] - 1);
  }
  return band;
}

/** No accepted cell of the band is fewer columns than this from those given. */
function columnsAway(band: Band, left: number, right: number, accepts: (region: number) => boolean): number {
  let least = Infinity;
  for (let part = 0; part < band.regions.length && least > 0; part++) {
    const gap = Math.max(band.left[part] - right, left - band.right[part], 0);
    if (gap < least && accepts(band.regions[part])) least = gap;
  }
  return least;
}

/** The first run of a row that ends after x, or the row's end. */
function runAfter(band: Band, row: number, x: number): number {
  let low = band.rowStart[row];
  let high = band.rowStart[row + 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (band.to[middle] <= x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Labels the connected areas of a grid. An edit rereads only its own bands; then the bands are joined again. */
export class Regions {
  private readonly blocked: BitGrid;
  private readonly bands: Band[] = [];
  private readonly staleBands: Set<number> = new Set();

  constructor(blocked: BitGrid) {
    this.blocked = blocked;
    this.invalidate(blocked.bounds());
  }

  invalidate({ y, height }: Rect): void {
    for (let band = y >> BAND_SHIFT; band <= (y + height - 1) >> BAND_SHIFT; band++) this.staleBands.add(band);
  }

  at(x: number, y: number): number {
    if (this.blocked.has(x, y)) return NO_REGION;
    if (this.staleBands.size > 0) this.repair();
    const band = this.bands[y >> BAND_SHIFT];
    return band.regions[band.part[runAfter(band, y & (BAND_ROWS - 1), x)]];
  }

  /** The open cell of an accepted region that is closest to `target` in a straight line, and nearer than the limit. */
  nearest(target: Rect, accepts: (region: number) => boolean, squaredLimit: number = Infinity): Cell | undefined {
    if (this.staleBands.size > 0) this.repair();
    const right = target.x + target.width - 1;
    const bottom = target.y + target.height - 1;
    let best = squaredLimit;
    let bestX = 0;
    let bestY = 0;
    for (let step = -1; step <= 1; step += 2) {
      let band: Band | undefined;
      let gap = 0;
      for (let y = step < 0 ? bottom : bottom + 1; y >= 0 && y < this.blocked.height; y += step) {
        const dy = Math.max(target.y - y, y - bottom, 0);
        if (dy * dy >= best) break;
        if (band !== this.bands[y >> BAND_SHIFT]) {
          band = this.bands[y >> BAND_SHIFT];
          gap = columnsAway(band, target.x, right, accepts);
        }
        if (gap * gap + dy * dy >= best) {
          y = step < 0 ? y & -BAND_ROWS : y | (BAND_ROWS - 1);
          continue;
        }
        const row = y & (BAND_ROWS - 1);
        const middle = runAfter(band, row, target.x);
        for (let side = -1; side <= 1; side += 2) {
          for (
            let run = side < 0 ? middle - 1 : middle;
            run >= band.rowStart[row] && run < band.rowStart[row + 1];
            run += side
          ) {
            const x = side < 0 ? band.to[run] - 1 : Math.max(band.from[run], target.x);
            const dx = Math.max(target.x - x, x - right, 0);
            if (dx * dx + dy * dy >= best) break;
            if (!accepts(band.regions[band.part[run]])) continue;
            best = dx * dx + dy * dy;
            bestX = x;
            bestY = y;
          }
        }
      }
    }
    return best === squaredLimit ? undefined : { x: bestX, y: bestY };
  }

  private repair(): void {
    const { bands } = this;
    for (const band of this.staleBands) bands[band] = readBand(this.blocked, band << BAND_SHIFT);
    this.staleBands.clear();

    const firstPart = [0];
    for (let i = 0; i < bands.length; i++) firstPart.push(firstPart[i] + bands[i].regions.length);
    const parents = singletons(firstPart[bands.length]);
    for (let i = 1; i < bands.length; i++) {
      forEachTouch(bands[i - 1], BAND_ROWS - 1, bands[i], 0, (a, b) =>
        unite(parents, firstPart[i - 1] + bands[i - 1].part[a], firstPart[i] + bands[i].part[b]),
      );
    }
    bands.forEach(({ regions }, i) => {
      for (let part = 0; part < regions.length; part++) regions[part] = rootOf(parents, firstPart[i] + part);
    });
  }
}
