import { grown } from '../buffers.ts';
import type { Rect } from '../geometry.ts';
import type { JumpScanner } from './jump-scanner.ts';
import type { NodeIndex } from './node-index.ts';

/** A list in `entries` is its end, two corners of the box of cells that its scan passed over, then its arrivals. */
const LEAST = 1;
const MOST = 2;
export const FIRST_JUMP: number = 3;

const CHUNK_SHIFT = 5;
/** Below this many dead entries, starting afresh costs more than the memory is worth. */
const LEAST_GARBAGE: number = 1 << 16;

/** The stored lists that start in one square of the map, and the box that they reach. */
interface Chunk {
  arrivals: number[];
  box: Int32Array;
}

/** A corner has x in its low 16 bits and y in the high 16. */
function boxTouches(box: Int32Array, at: number, { x, y, width, height }: Rect): boolean {
  const least = box[at + LEAST];
  const most = box[at + MOST];
  return (
    (least & 0xffff) <= x + width && (most & 0xffff) >= x - 1 && least >>> 16 <= y + height && most >>> 16 >= y - 1
  );
}

function mergeCorners(a: number, b: number, pick: (a: number, b: number) => number): number {
  return pick(a & 0xffff, b & 0xffff) | (pick(a >>> 16, b >>> 16) << 16);
}

/**
 * The table of JPS+: for each arrival at a jump point, the jumps that come next. A list is scanned when first asked for,
 * and forgotten when an edit touches the cells that its scan passed over.
 */
export class JumpTable {
  entries: Int32Array = new Int32Array(256);

  private readonly scanner: JumpScanner;
  private readonly nodes: NodeIndex;
  private listOfArrival: Int32Array = new Int32Array(0);
  private readonly chunks: Map<number, Chunk> = new Map();
  /** Entry 0 is unused: it stands for "no list". */
  private end: number = 1;
  private garbage: number = 0;

  constructor(scanner: JumpScanner, nodes: NodeIndex) {
    this.scanner = scanner;
    this.nodes = nodes;
  }

  /** Where in `entries` the jumps after `arrival` are. */
  lookUp(arrival: number): number {
    const list = arrival < this.listOfArrival.length ? this.listOfArrival[arrival] : 0;
    return list !== 0 ? list : this.store(arrival);
  }

  /** False where the scan of `list` cannot have passed over the cell. */
  mayCover(list: number, x: number, y: number): boolean {
    const least = this.entries[list + LEAST];
    const most = this.entries[list + MOST];
    return ((x - (least & 0xffff)) | ((most & 0xffff) - x) | (y - (least >>> 16)) | ((most >>> 16) - y)) >= 0;
  }

  invalidate(area: Rect): void {
    const { entries, listOfArrival } = this;
    for (const { arrivals, box } of this.chunks.values()) {
      if (!boxTouches(box, 0, area)) continue;
      let kept = 0;
      for (const arrival of arrivals) {
        const list = listOfArrival[arrival];
        if (boxTouches(entries, list, area)) {
          this.garbage += entries[list] - list;
          listOfArrival[arrival] = 0;
        } else {
          arrivals[kept++] = arrival;
        }
      }
      arrivals.length = kept;
    }
    if (this.garbage > LEAST_GARBAGE && this.garbage > 0.75 * this.end) this.clear();
  }

  private clear(): void {
    this.listOfArrival.fill(0);
    this.chunks.clear();
    this.end = 1;
    this.garbage = 0;
  }

  private store(arrival: number): number {
    const { scanner, nodes, end: list } = this;
    scanner.scanAfter(arrival);
    const { jumps, left, top, right, bottom } = scanner;
    this.end += FIRST_JUMP + scanner.end;
    this.entries = grown(this.entries, this.end);
    const { entries } = this;
    entries[list] = this.end;
    entries[list + LEAST] = left | (top << 16);
    entries[list + MOST] = right | (bottom << 16);
    for (let i = 0; i < scanner.end; i++) entries[list + FIRST_JUMP + i] = jumps[i];
    this.listOfArrival = grown(this.listOfArrival, 4 * nodes.count);
    this.listOfArrival[arrival] = list;

    const key = (nodes.xOf(arrival >> 2) >> CHUNK_SHIFT) | ((nodes.yOf(arrival >> 2) >> CHUNK_SHIFT) << 12);
    const chunk = this.chunks.get(key);
    if (chunk === undefined) {
      this.chunks.set(key, { arrivals: [arrival], box: entries.slice(list, list + FIRST_JUMP) });
      return list;
    }
    const { arrivals, box } = chunk;
    arrivals.push(arrival);
    box[LEAST] = mergeCorners(box[LEAST], entries[list + LEAST], Math.min);
    box[MOST] = mergeCorners(box[MOST], entries[list + MOST], Math.max);
    return list;
  }
}
