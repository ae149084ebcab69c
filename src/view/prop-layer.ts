import type Phaser from 'phaser';
import type { Cell, Disc, Rect } from '../nav/index.ts';
import { TREE_RADIUS } from '../sim/rules/index.ts';
import type { Atlas } from './atlas.ts';
import { isNear } from './culling.ts';
import { cellAt } from './draft/strokes.ts';
import { Nursery, TREE_REACH } from './match/scenery/nursery.ts';
import { TEAM_TINTS } from './palette.ts';
import { buildingKindOf, type Site } from './placement.ts';
import { FULL_MINE, GHOST_ALPHA, PropBatch, WallPlan } from './prop-batch.ts';
import type { Plan } from './tools.ts';

/** The simulation knows only discs, and a skirmish map's trees are those of this size. */
export function isTree({ radius }: Disc): boolean {
  return radius === TREE_RADIUS;
}

/** The sandbox's buildings, walls, boulders and teleporters, and the ghost of whatever is about to be placed. */
export class PropLayer {
  private readonly batch: PropBatch;
  private readonly nursery: Nursery;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new PropBatch(scene, atlas);
    this.nursery = new Nursery(this.batch);
  }

  /** The buildings that stand at `mines` are drawn as gold mines. */
  draw({ map, layout }: Site, mines: readonly Cell[], plan: Plan | undefined, view: Rect, time: number): void {
    const { batch } = this;
    const planned = plan?.commands ?? [];
    batch.addTeleporters(map.teleporters, time);
    for (const obstacle of layout.obstacles) {
      if (!isTree(obstacle)) batch.addBoulder(obstacle, obstacle.id);
      else if (isNear(view, obstacle.x, obstacle.y, TREE_REACH)) this.nursery.plant(cellAt(obstacle));
    }
    this.addBuildings(layout.buildings, 1, mines);
    const blocks = planned.filter((command): command is typeof command & Rect => command.type === 'block');
    this.addBuildings(blocks, GHOST_ALPHA);
    for (const command of planned) if (command.type === 'add-obstacle') batch.addBoulder(command, 0).fade(GHOST_ALPHA);
    batch.flush();
  }

  private addBuildings(rects: readonly Rect[], alpha: number, mines: readonly Cell[] = []): void {
    const { batch } = this;
    const walls = new WallPlan();
    const wallCells = rects.filter((rect) => !buildingKindOf(rect)).flatMap(cellsOf);
    for (const { x, y } of wallCells) walls.add(x, y);
    for (const { x, y } of wallCells.sort((a, b) => a.y - b.y)) batch.addWall(walls, x, y, TEAM_TINTS[0]).fade(alpha);
    for (const rect of rects.toSorted((a, b) => a.y - b.y)) {
      const { x, y, width, height } = rect;
      const kind = buildingKindOf(rect);
      if (!kind) continue;
      const drawing = mines.some((mine) => mine.x === x && mine.y === y) ? FULL_MINE : kind.name;
      batch.add(batch.frameOf(drawing), x + width / 2, y + height / 2, width, TEAM_TINTS[0]).fade(alpha);
    }
  }
}

function cellsOf({ x, y, width, height }: Rect): Cell[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));
}
