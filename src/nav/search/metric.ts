export type Directions = 4 | 8;
export type Heuristic = 'octile' | 'euclidean' | 'manhattan' | 'chebyshev';

/**
 * Searches count in whole units, so that equally long paths tie exactly. 3363 / 2378 is a convergent of √2: it ranks
 * two paths rightly unless they differ by more than 2,378 diagonal steps and by less than 0.0002 cells.
 */
export const STRAIGHT: number = 2378;
export const DIAGONAL: number = 3363;

/** `Math.min` for whole numbers less than 2³¹ apart, without the branch that a search's numbers make hard to predict. */
export function lesser(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (a - (difference & (difference >> 31))) | 0;
}

export function magnitude(value: number): number {
  return ((value ^ (value >> 31)) - (value >> 31)) | 0;
}

/** What one step along both axes costs on open ground. */
export function diagonalCost(directions: Directions): number {
  return directions === 8 ? DIAGONAL : 2 * STRAIGHT;
}

/** The length of the best path across open ground: octile for eight directions, Manhattan for four. */
export function openDistance(dx: number, dy: number, diagonal: number): number {
  const across = magnitude(dx);
  const down = magnitude(dy);
  return (Math.imul(across + down, STRAIGHT) + Math.imul(lesser(across, down), diagonal - 2 * STRAIGHT)) | 0;
}

export const HEURISTICS: Readonly<Record<Heuristic, (dx: number, dy: number) => number>> = {
  octile: (dx, dy) => openDistance(dx, dy, DIAGONAL),
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy) * STRAIGHT,
  manhattan: (dx, dy) => openDistance(dx, dy, 2 * STRAIGHT),
  chebyshev: (dx, dy) => openDistance(dx, dy, STRAIGHT),
};
