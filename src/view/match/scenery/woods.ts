import type { Cell, Rect } from '../../../nav/index.ts';
import type { TreeView } from '../../../sim/match/types.ts';
import { isNear } from '../../culling.ts';
import type { SpriteBatch } from '../../sprite-batch.ts';
import type { MatchPicture } from '../picture.ts';
import { Nursery, TREE_REACH, TREE_SHADE, type Tree } from './nursery.ts';
import { fadeOf, type Transient, Transients } from './transients.ts';

const FALL_TICKS: number = 16;

/** Standing trees, falling ones and stumps. */
export class Woods {
  private readonly batch: SpriteBatch;
  private readonly nursery: Nursery;
  private readonly falling: Transients<Tree & Transient> = new Transients(64);
  private known: readonly TreeView[] | undefined;
  /** From the top of the map down. */
  private standing: (Tree & { id: number })[] = [];
  private stumps: Tree[] = [];
  private next: number = 0;

  constructor(batch: SpriteBatch) {
    this.batch = batch;
    this.nursery = new Nursery(batch);
  }

  /** Begins a picture, with the stumps. */
  begin(picture: MatchPicture, view: Rect): void {
    if (picture.trees !== this.known) this.survey(picture);
    for (const { type, x, y } of picture.events) {
      if (type !== 'felled') continue;
      this.falling.add({
        ...this.nursery.treeIn({ x: Math.floor(x), y: Math.floor(y) }),
        born: picture.tick,
        life: 34,
      });
    }
    const stump = this.batch.frameOf('stump');
    for (const { x, y, side } of this.stumps)
      if (isNear(view, x, y, TREE_REACH)) this.batch.add(stump, x, y, side * 0.85).fade(0.7);
    this.next = 0;
  }

  /** Adds those that are not yet drawn and stand above the row, so that what is nearer can be put in front of them. */
  addAbove(row: number, { tick, hovered }: MatchPicture, view: Rect): void {
    const { batch, standing } = this;
    for (; this.next < standing.length && standing[this.next].y < row; this.next++) {
      const { id, frame, x, y, side, lot } = standing[this.next];
      if (!isNear(view, x, y, TREE_REACH)) continue;
      const gust = Math.sin(tick * 0.07 - x * 0.22 - y * 0.1 + lot * 2);
      batch.add(frame, x, y, side).turn(gust * 0.022);
      batch.light(id === hovered ? 0.25 : lot * TREE_SHADE);
    }
  }

  addFalling(tick: number): void {
    for (const tree of this.falling.at(tick)) {
      const { frame, x, y, side, lot, born } = tree;
      const lean = Math.min(1, (tick - born) / FALL_TICKS) ** 2.5 * (lot < 0.5 ? -1.45 : 1.45);
      // It turns about the foot of its trunk, which is below the middle of its drawing.
      const foot = side * 0.3;
      this.batch.add(frame, x + Math.sin(lean) * foot, y + (1 - Math.cos(lean)) * foot, side);
      this.batch.turn(lean).fade(fadeOf(tree, tick, 0.45));
    }
  }

  private survey({ map, trees }: MatchPicture): void {
    const keyOf = ({ x, y }: Cell): number => y * map.grid.width + x;
    const stands = new Set(trees.map(keyOf));
    this.known = trees;
    this.standing = trees
      .map((tree) => Object.assign(this.nursery.treeIn(tree), { id: tree.id }))
      .sort((a, b) => a.y - b.y);
    this.stumps = map.trees.filter((cell) => !stands.has(keyOf(cell))).map((cell) => this.nursery.treeIn(cell));
  }
}
