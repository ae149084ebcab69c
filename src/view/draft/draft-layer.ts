import type Phaser from 'phaser';
import { centreOf } from '../../nav/geometry.ts';
import type { Cell, Rect } from '../../nav/index.ts';
import { KEEP_SIZE, keepAt, mineAt } from '../../sim/maps/footprints.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Atlas } from '../atlas.ts';
import { isNear } from '../culling.ts';
import { Nursery, TREE_REACH } from '../match/scenery/nursery.ts';
import { TEAM_TINTS } from '../palette.ts';
import { FULL_MINE, GHOST_ALPHA, PropBatch } from '../prop-batch.ts';

type Standing = Partial<Pick<SkirmishMap, 'starts' | 'mines' | 'boulders'>>;

interface Structure extends Rect {
  drawing: string;
  tint?: number;
}

/** From the top of the map down. */
function structuresOf({ starts = [], mines = [] }: Standing, isShown: (cell: Cell) => boolean): Structure[] {
  return [
    ...starts.flatMap((start, player) =>
      isShown(start) ? [{ ...keepAt(start), drawing: 'keep', tint: TEAM_TINTS[player] }] : [],
    ),
    ...mines.filter(isShown).map((mine) => ({ ...mineAt(mine), drawing: FULL_MINE })),
  ].sort((a, b) => a.y + a.height - b.y - b.height);
}

/** What stands on a map that is being edited. */
export class DraftLayer {
  private readonly scene: Phaser.Scene;
  private readonly teleporters: PropBatch;
  /** Listed again only when the map or the view has changed, because a forest takes milliseconds. */
  private readonly batch: PropBatch;
  private readonly nursery: Nursery;
  private drawn: { map: SkirmishMap; view: string; ghosts: string } | undefined;
  private trees: { given: readonly Cell[]; sorted: readonly Cell[] } = { given: [], sorted: [] };

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.scene = scene;
    this.teleporters = new PropBatch(scene, atlas);
    this.batch = new PropBatch(scene, atlas);
    this.nursery = new Nursery(this.batch);
  }

  /** What `planned` has and the map has not is drawn faintly. */
  draw(map: SkirmishMap, timeMs: number, planned: Standing = {}): void {
    const { batch, drawn } = this;
    this.teleporters.addTeleporters(map.grid.teleporters, timeMs);
    this.teleporters.flush();

    const { scrollX: x, scrollY: y, displayWidth: width, displayHeight: height } = this.scene.cameras.main;
    const view = [x, y, width, height].join();
    const structures = structuresOf(planned, (cell) => !map.starts.includes(cell) && !map.mines.includes(cell));
    const boulders = planned.boulders?.filter((boulder, i) => boulder !== map.boulders[i]) ?? [];
    const ghosts = JSON.stringify([structures, boulders]);
    if (drawn?.map === map && drawn.view === view && drawn.ghosts === ghosts) return;
    this.drawn = { map, view, ghosts };
    this.addStanding(map, { x, y, width, height });
    for (const structure of structures) this.addStructure(structure).fade(GHOST_ALPHA);
    for (const boulder of boulders) batch.addBoulder(boulder, 0).fade(GHOST_ALPHA);
    batch.flush();
  }

  private addStanding(map: SkirmishMap, view: Rect): void {
    for (const [variant, boulder] of map.boulders.entries())
      if (isNear(view, boulder.x, boulder.y, boulder.radius * 2)) this.batch.addBoulder(boulder, variant);
    if (this.trees.given !== map.trees)
      this.trees = { given: map.trees, sorted: map.trees.toSorted((a, b) => a.y - b.y) };
    const { sorted } = this.trees;
    let next = 0;
    const addTreesAbove = (row: number): void => {
      for (; next < sorted.length && sorted[next].y < row; next++)
        if (isNear(view, sorted[next].x, sorted[next].y, TREE_REACH)) this.nursery.plant(sorted[next]);
    };
    for (const structure of structuresOf(map, ({ x, y }) => isNear(view, x, y, KEEP_SIZE * 2))) {
      addTreesAbove(structure.y + structure.height - 1);
      this.addStructure(structure);
    }
    addTreesAbove(Infinity);
  }

  private addStructure(structure: Structure): PropBatch {
    const { x, y } = centreOf(structure);
    return this.batch.add(this.batch.frameOf(structure.drawing), x, y, structure.width, structure.tint);
  }
}
