import { grown } from '../buffers.ts';

export const NO_NODE: number = -1;
const LINK = 2;
const STAMP = 3;
const LAST_GENERATION = 0x3fff_fff0;

/**
 * The open and closed lists of every search. Nodes are whole numbers, and what they stand for is up to the caller.
 * Generation stamps spare it from clearing anything between searches, and it allocates only to grow.
 */
export class BestFirst {
  /** Nodes closed in this search. */
  expanded: number = 0;

  /** Two views of one buffer, with 16 bytes a node (cost, link, stamp), so that a node is one cache miss. */
  private costs: Float64Array = new Float64Array(0);
  private marks: Int32Array = new Int32Array(0);
  /** A node's stamp is this while it is open, one more once it is closed, and less if this search has not seen it. */
  private generation: number = 0;
  private heapKeys: Float64Array = new Float64Array(256);
  private heapNodes: Int32Array = new Int32Array(256);
  private heapSize: number = 0;
  /** Nodes that tie with the last one closed skip the heap. Last in, first out makes ties run on towards the goal. */
  private tied: Int32Array = new Int32Array(256);
  private tiedCount: number = 0;
  private lastKey: number = -1;

  begin(nodeCount: number): void {
    this.reserve(nodeCount);
    if (this.generation > LAST_GENERATION) {
      this.marks.fill(0);
      this.generation = 0;
    }
    this.generation += 2;
    this.heapSize = 0;
    this.tiedCount = 0;
    this.lastKey = -1;
    this.expanded = 0;
  }

  reserve(nodeCount: number): void {
    if (2 * nodeCount <= this.costs.length) return;
    this.marks = grown(this.marks, 4 * Math.max(nodeCount, Math.ceil(this.marks.length / 2.5)));
    this.costs = new Float64Array(this.marks.buffer);
  }

  /** Of the best known way to a node of this search. */
  costOf(node: number): number {
    return this.costs[node << 1];
  }

  /** Whatever the caller gave to walk back from the node. */
  linkOf(node: number): number {
    return this.marks[(node << 2) | LINK];
  }

  improves(node: number, cost: number): boolean {
    const stamp = this.marks[(node << 2) | STAMP];
    return stamp < this.generation || (stamp === this.generation && cost < this.costs[node << 1]);
  }

  /** The node with the lowest `key` is closed first. */
  open(node: number, cost: number, key: number, link: number): void {
    this.costs[node << 1] = cost;
    this.marks[(node << 2) | LINK] = link;
    this.marks[(node << 2) | STAMP] = this.generation;
    if (key === this.lastKey) {
      if (this.tiedCount === this.tied.length) this.tied = grown(this.tied, this.tiedCount + 1);
      this.tied[this.tiedCount++] = node;
    } else {
      this.push(node, key);
    }
  }

  /** Closes and returns the best open node, or `NO_NODE`. */
  closeNext(): number {
    while (this.tiedCount > 0 || this.heapSize > 0) {
      const node = this.tiedCount > 0 ? this.tied[--this.tiedCount] : this.pop();
      // A node that was improved is queued twice; its worse entry ends here.
      if (this.marks[(node << 2) | STAMP] !== this.generation) continue;
      this.marks[(node << 2) | STAMP]++;
      this.expanded++;
      return node;
    }
    return NO_NODE;
  }

  private push(node: number, key: number): void {
    if (this.heapSize === this.heapKeys.length) {
      this.heapKeys = grown(this.heapKeys, this.heapSize + 1);
      this.heapNodes = grown(this.heapNodes, this.heapSize + 1);
    }
    this.siftUp(this.heapSize++, node, key);
  }

  private siftUp(from: number, node: number, key: number): void {
    const { heapKeys, heapNodes } = this;
    let slot = from;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (heapKeys[parent] < key) break;
      heapKeys[slot] = heapKeys[parent];
      heapNodes[slot] = heapNodes[parent];
      slot = parent;
    }
    heapKeys[slot] = key;
    heapNodes[slot] = node;
  }

  /** Sinks the hole to the bottom before it places the last entry: that takes no unpredictable branch. */
  private pop(): number {
    const { heapKeys, heapNodes } = this;
    const top = heapNodes[0];
    this.lastKey = heapKeys[0];
    const size = --this.heapSize;
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      child += +(heapKeys[child + 1] < heapKeys[child]);
      heapKeys[slot] = heapKeys[child];
      heapNodes[slot] = heapNodes[child];
      slot = child;
    }
    this.siftUp(slot, heapNodes[size], heapKeys[size]);
    return top;
  }
}
