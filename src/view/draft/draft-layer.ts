import type Phaser from 'phaser';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Atlas } from '../atlas.ts';
import { PropBatch } from '../prop-batch.ts';

/** What stands on a map that is being edited. */
export class DraftLayer {
  private readonly batch: PropBatch;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new PropBatch(scene, atlas);
  }

  draw({ grid, boulders }: SkirmishMap, timeMs: number): void {
    const { batch } = this;
    batch.addTeleporters(grid.teleporters, timeMs);
    for (const [variant, boulder] of boulders.entries()) batch.addBoulder(boulder, variant);
    batch.flush();
  }
}
