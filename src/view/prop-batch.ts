import type { Disc, Teleporter } from '../nav/index.ts';
import { WALL_FRAMES, WALL_SIDES } from './atlas.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** In cells. Wider than the one that it takes up, or a single unit would hide it. */
const TELEPORTER_SIDE: number = 2;
const BOULDER_DRAWINGS: readonly string[] = ['boulder-cracked', 'boulder-mossy'];
export const FULL_MINE: string = 'mine 2';
export const GHOST_ALPHA: number = 0.7;

/** Cells that hold a wall, and so which of a wall's drawings joins up with its neighbours. */
export class WallPlan {
  private readonly cells: Set<number> = new Set();

  add(x: number, y: number): void {
    this.cells.add(WallPlan.keyOf(x, y));
  }

  frameAt(x: number, y: number): string {
    let joins = 0;
    WALL_SIDES.forEach(({ dx, dy }, bit) => {
      if (this.cells.has(WallPlan.keyOf(x + dx, y + dy))) joins |= 1 << bit;
    });
    return WALL_FRAMES[joins];
  }

  /** Rows are wider than any map, so that none wraps into the next. */
  private static keyOf(x: number, y: number): number {
    return y * 0x20000 + x;
  }
}

/** A batch of the prop atlas, with what the sandbox and a match both draw. */
export class PropBatch extends SpriteBatch {
  addTeleporters(teleporters: readonly Teleporter[] | undefined, timeMs: number): void {
    for (const { to } of teleporters ?? [])
      this.add(this.frameOf('teleporter-exit'), to.x + 0.5, to.y + 0.5, TELEPORTER_SIDE);
    // Last, so that both ends of a pair look like entrances.
    for (const { from } of teleporters ?? []) {
      this.add(this.frameOf('teleporter'), from.x + 0.5, from.y + 0.5, TELEPORTER_SIDE).turn(timeMs / 600);
    }
  }

  addBoulder({ x, y, radius }: Disc, variant: number): this {
    const frame = this.frameOf(BOULDER_DRAWINGS[variant % BOULDER_DRAWINGS.length]);
    // Turned only a little, so that the light still comes from one side.
    return this.add(frame, x, y, radius * 2).turn(Math.sin(variant * 2.4) * 0.5);
  }

  /** Add the upper rows first, because a wall stands in front of the cell above it. */
  addWall(walls: WallPlan, x: number, y: number, colour: number): this {
    return this.add(this.frameOf(walls.frameAt(x, y)), x + 0.5, y + 0.5, 1, colour);
  }
}
