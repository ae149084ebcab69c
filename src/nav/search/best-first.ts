import { grown } from '../buffers.ts';

export const NO_NODE: number = -1;
const LAST_GENERATION = 0x3fff_fff0;

/**
 * The open and closed lists of every search. Nodes are whole numbers, and what they stand for is up to the caller.
 * Generation stamps spare it from clearing anything between searches, and it allocates only to grow.
 */
export class BestFirst {
  /** The cost of the best known way to each node of this search. */
  cost: Float64Array = new Float64Array(0);
  /** Whatever the caller needs to walk back from each node. */
  link: Int32Array = new Int32Array(0);
  /** Nodes closed in this search. */
  expanded: number = 0;

  /** `generation` while a node is open, one more once it is closed, and less if this search has not seen it. */
  private stamp: Int32Array = new Int32Array(0);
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
      this.stamp.fill(0);
      this.generation = 0;
    }
    this.generation += 2;
    this.heapSize = 0;
    this.tiedCount = 0;
    this.lastKey = -1;
    this.expanded = 0;
  }

  reserve(nodeCount: number): void {
    if (nodeCount <= this.stamp.length) return;
    this.stamp = grown(this.stamp, nodeCount);
    this.cost = grown(this.cost, nodeCount);
    this.link = grown(this.link, nodeCount);
  }

  improves(node: number, cost: number): boolean {
    const stamp = this.stamp[node];
    return stamp < this.generation || (stamp === this.generation && cost < this.cost[node]);
  }

  /** The node with the lowest `key` is closed first. */
  open(node: number, cost: number, key: number, link: number): void {
    this.stamp[node] = this.generation;
    this.cost[node] = cost;
    this.link[node] = link;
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
      if (this.stamp[node] !== this.generation) continue;
      this.stamp[node]++;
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
