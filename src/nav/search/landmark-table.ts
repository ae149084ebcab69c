import { type BestFirst, NO_NODE } from './best-first.ts';

/** Distances stop here. A capped distance still gives a true lower bound, only a weaker one. */
export const FAR: number = 0x3fff_ffff;

export interface LandmarkGraph {
  readonly nodeCount: number;
  isNode(node: number): boolean;
  /** Where in the table the node's distance from a landmark is. */
  entryOf(node: number, column: number): number;
  /** Opens the node's neighbours in the search, keyed by their cost, which must be a whole number. */
  relax(node: number, cost: number): void;
}

/**
 * Writes each node's distance from `count` landmarks into a table that starts as `FAR`. By the triangle inequality, the difference between
 * two nodes' distances is a lower bound on the way between them, and one that knows about walls.
 *
 * Each landmark is far from those before it, and on the rim, where it lies behind the most paths. Separate parts of the
 * graph get landmarks of their own and share the columns.
 */
export function measureLandmarks(
  graph: LandmarkGraph,
  table: Int32Array,
  count: number,
  core: BestFirst,
  onLandmark?: (node: number) => void,
): void {
  const { nodeCount } = graph;
  const toLandmark = new Float32Array(nodeCount).fill(Infinity);
  const toFarthest = new Float32Array(nodeCount);
  const part = new Int32Array(nodeCount);
  let partSize = 0;

  function begin(source: number): void {
    core.begin(nodeCount);
    core.open(source, 0, 0, NO_NODE);
  }

  function findPart(seed: number): void {
    partSize = 0;
    begin(seed);
    for (let node = core.closeNext(); node !== NO_NODE; node = core.closeNext()) {
      if (toLandmark[node] !== Infinity) continue;
      toLandmark[node] = FAR;
      part[partSize++] = node;
      graph.relax(node, core.costOf(node));
    }
  }

  function measure(landmark: number, column: number): void {
    onLandmark?.(landmark);
    begin(landmark);
    for (let node = core.closeNext(); node !== NO_NODE; node = core.closeNext()) {
      const cost = core.costOf(node);
      if (cost < toLandmark[node] && toLandmark[node] !== Infinity) toLandmark[node] = cost;
      toFarthest[node] = Math.max(toFarthest[node], cost);
      const entry = graph.entryOf(node, column);
      if (cost >= table[entry]) continue;
      table[entry] = cost;
      graph.relax(node, cost);
    }
  }

  function farthest(): number {
    let best = part[partSize - 1];
    let bestScore = 0;
    for (let i = 0; i < partSize; i++) {
      const node = part[i];
      const score = toLandmark[node] * toFarthest[node] * toFarthest[node];
      if (score <= bestScore) continue;
      best = node;
      bestScore = score;
    }
    return best;
  }

  for (let seed = 0; seed < nodeCount; seed++) {
    if (toLandmark[seed] !== Infinity || !graph.isNode(seed)) continue;
    findPart(seed);
    for (let column = 0; column < count; column++) measure(farthest(), column);
  }
}
