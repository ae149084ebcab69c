import type { Point } from '../../nav/geometry.ts';

type Turn = (point: Point, width: number, height: number) => Point;

const same: Turn = ({ x, y }) => ({ x, y });
const half: Turn = ({ x, y }, width, height) => ({ x: width - x, y: height - y });
const quarter: Turn = ({ x, y }, side) => ({ x: side - y, y: x });
const threeQuarters: Turn = ({ x, y }, side) => ({ x: y, y: side - x });
const leftToRight: Turn = ({ x, y }, width) => ({ x: width - x, y });
const topToBottom: Turn = ({ x, y }, _, height) => ({ x, y: height - y });
const cornerToCorner: Turn = ({ x, y }, side) => ({ x: side - y, y: side - x });

/** In the order of the starts: the second is opposite the first, and the third is beside it. */
const TURNS = {
  none: [same],
  'half-turn': [same, half],
  mirror: [same, leftToRight],
  flip: [same, topToBottom],
  diagonal: [same, cornerToCorner],
  'quarter-turn': [same, half, quarter, threeQuarters],
  'two-mirrors': [same, half, leftToRight, topToBottom],
};
export type Symmetry = keyof typeof TURNS;

export function needsSquare(symmetry: Symmetry): boolean {
  return symmetry === 'diagonal' || symmetry === 'quarter-turn';
}

/** A point of a map, and what matches it for each of the other players. */
export function imagesOf(point: Point, symmetry: Symmetry, width: number, height: number = width): Point[] {
  return TURNS[symmetry].map((turn) => turn(point, width, height));
}
