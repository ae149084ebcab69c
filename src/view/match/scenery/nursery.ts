import { clamp } from '../../../nav/geometry.ts';
import type { Cell, Point } from '../../../nav/index.ts';
import { TREES } from '../../atlas.ts';
import type { SpriteBatch } from '../../sprite-batch.ts';
import { scatter } from './scatter.ts';

/** In cells: how far a tree may reach from its trunk. */
export const TREE_REACH: number = 3;
/** The light on the darkest tree. */
export const TREE_SHADE: number = -0.16;

export interface Tree extends Point {
  frame: number;
  side: number;
  /** From 0 to 1. */
  lot: number;
}

/** How the tree of each cell looks, which is the same on every screen. */
export class Nursery {
  private readonly batch: SpriteBatch;
  private readonly frames: number[];

  constructor(batch: SpriteBatch) {
    this.batch = batch;
    this.frames = TREES.map(({ name }) => batch.frameOf(name));
  }

  /** Adds a tree that stands still to the batch. */
  plant(cell: Cell): void {
    const { frame, x, y, side, lot } = this.treeIn(cell);
    this.batch.add(frame, x, y, side).light(lot * TREE_SHADE);
  }

  /** Kinds grow in groves, and no tree stands quite in the middle of its cell, which hides the checkerboard. */
  treeIn({ x, y }: Cell): Tree {
    const lot = scatter(x, y);
    const grove = Math.sin(x * 0.13 + Math.sin(y * 0.11) * 2) + Math.sin(y * 0.17 + x * 0.05);
    const kind = 0.48 + grove * 0.13 + (scatter(y + 7, x) - 0.5) * 0.55;
    return {
      frame: this.frames[clamp(Math.floor(kind * TREES.length), 0, TREES.length - 1)],
      x: x + 0.25 + scatter(x + 91, y) * 0.5,
      y: y + 0.3 + scatter(x, y + 57) * 0.4,
      side: 1.4 + scatter(x + 13, y + 29) * 0.42,
      lot,
    };
  }
}
