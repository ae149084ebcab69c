import { grown } from '../buffers.ts';
import { openDistance } from './metric.ts';

/** Numbers the few cells that jump searches stop at, so that their tables are small and stay in cache. */
export class NodeIndex {
  count: number = 0;
  /** x in the low 16 bits and y in the high 16. */
  private places: Int32Array = new Int32Array(256);
  /** One more than each cell's node, so that untouched memory means "none". */
  private readonly byCell: Int32Array;
  private readonly width: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.byCell = new Int32Array(width * height);
  }

  nodeAt(x: number, y: number): number {
    const known = this.byCell[y * this.width + x];
    return known !== 0 ? known - 1 : this.add(x, y);
  }

  xOf(node: number): number {
    return this.places[node] & 0xffff;
  }

  yOf(node: number): number {
    return this.places[node] >>> 16;
  }

  /** What one jump between a node and a cell costs. */
  distanceTo(node: number, x: number, y: number, diagonal: number): number {
    return openDistance(this.xOf(node) - x, this.yOf(node) - y, diagonal);
  }

  private add(x: number, y: number): number {
    this.places = grown(this.places, this.count + 1);
    this.places[this.count] = x | (y << 16);
    this.byCell[y * this.width + x] = ++this.count;
    return this.count - 1;
  }
}
