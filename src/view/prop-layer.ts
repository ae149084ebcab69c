import type Phaser from 'phaser';
import type { Cell, Rect } from '../nav/index.ts';
import type { Atlas } from './atlas.ts';
import { TEAM_TINTS } from './palette.ts';
import { buildingKindOf, type Site } from './placement.ts';
import { GHOST_ALPHA, PropBatch, WallPlan } from './prop-batch.ts';
import type { Plan } from './tools.ts';

/** The sandbox's buildings, walls, boulders and teleporters, and the ghost of whatever is about to be placed. */
export class PropLayer {
  private readonly batch: PropBatch;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new PropBatch(scene, atlas);
  }

  draw({ map, layout }: Site, plan: Plan | undefined, time: number): void {
    const { batch } = this;
    const planned = plan?.commands ?? [];
    batch.addTeleporters(map.teleporters, time);
    for (const boulder of layout.obstacles) batch.addBoulder(boulder, boulder.id);
    this.addBuildings(layout.buildings, 1);
    const blocks = planned.filter((command): command is typeof command & Rect => command.type === 'block');
    this.addBuildings(blocks, GHOST_ALPHA);
    for (const command of planned) if (command.type === 'add-obstacle') batch.addBoulder(command, 0).fade(GHOST_ALPHA);
    batch.flush();
  }

  private addBuildings(rects: readonly Rect[], alpha: number): void {
    const { batch } = this;
    const walls = new WallPlan();
    const wallCells = rects.filter((rect) => !buildingKindOf(rect)).flatMap(cellsOf);
    for (const { x, y } of wallCells) walls.add(x, y);
    for (const { x, y } of wallCells.sort((a, b) => a.y - b.y)) batch.addWall(walls, x, y, TEAM_TINTS[0]).fade(alpha);
    for (const rect of rects.toSorted((a, b) => a.y - b.y)) {
      const { x, y, width, height } = rect;
      const kind = buildingKindOf(rect);
      if (kind) batch.add(batch.frameOf(kind.name), x + width / 2, y + height / 2, width, TEAM_TINTS[0]).fade(alpha);
    }
  }
}

function cellsOf({ x, y, width, height }: Rect): Cell[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));
}
