import type { Point } from '../../nav/geometry.ts';

type Turn = (point: Point, side: number) => Point;

const same: Turn = ({ x, y }) => ({ x, y });
const half: Turn = ({ x, y }, side) => ({ x: side - x, y: side - y });
const quarter: Turn = ({ x, y }, side) => ({ x: side - y, y: x });
const threeQuarters: Turn = ({ x, y }, side) => ({ x: y, y: side - x });
const leftToRight: Turn = ({ x, y }, side) => ({ x: side - x, y });
const topToBottom: Turn = ({ x, y }, side) => ({ x, y: side - y });
const cornerToCorner: Turn = ({ x, y }, side) => ({ x: side - y, y: side - x });

/** In the order of the starts: the second is opposite the first, and the third is beside it. */
const TURNS = {
  'half-turn': [same, half],
  mirror: [same, leftToRight],
  diagonal: [same, cornerToCorner],
  'quarter-turn': [same, half, quarter, threeQuarters],
  'two-mirrors': [same, half, leftToRight, topToBottom],
};
export type Symmetry = keyof typeof TURNS;

/** A point of a square map, and what matches it for each of the other players. */
export function imagesOf(point: Point, symmetry: Symmetry, side: number): Point[] {
  return TURNS[symmetry].map((turn) => turn(point, side));
}
