import type Phaser from 'phaser';
import { centreOf } from '../../../nav/geometry.ts';
import type { Rect } from '../../../nav/index.ts';
import type { StructureView } from '../../../sim/match/types.ts';
import { MINE_GOLD } from '../../../sim/rules/index.ts';
import type { Atlas } from '../../atlas.ts';
import { isNear } from '../../culling.ts';
import { TEAM_TINTS } from '../../palette.ts';
import { PropBatch, WallPlan } from '../../prop-batch.ts';
import { HOVER_ALPHA, Relation, RING_TINTS } from '../../unit-layer.ts';
import type { MatchPicture } from '../picture.ts';
import { healthShare, woundsOf } from './structures.ts';
import { Woods } from './woods.ts';

/** The shares of the work at which a site gets its frame, and at which the building stands in its scaffold. */
const FRAMED: number = 0.3;
const ROOFED: number = 0.68;
/** A mine loses a seam as its gold falls below each. */
const SEAMS: readonly number[] = [MINE_GOLD * 0.2, MINE_GOLD * 0.6];

function sootOf(structure: StructureView): number {
  return (healthShare(structure) - 1) * 0.4;
}

/** Buildings, mines, trees, boulders and teleporters, with the nearer in front. */
export class TownLayer {
  private readonly batch: PropBatch;
  private readonly woods: Woods;

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.batch = new PropBatch(scene, atlas);
    this.woods = new Woods(this.batch);
  }

  draw(picture: MatchPicture, view: Rect, relations: readonly number[]): void {
    const { batch, woods } = this;
    const { map, tick, selectedStructures, hovered } = picture;
    const shown = picture.view.structures.filter(({ x, y, width }) => isNear(view, x, y, width + 3));
    shown.sort((a, b) => a.y + a.height - b.y - b.height || a.x - b.x);
    const walls = new WallPlan();
    woods.begin(picture, view);
    batch.addTeleporters(map.grid.teleporters, tick * 50);
    for (const [i, boulder] of map.boulders.entries()) batch.addBoulder(boulder, i);
    for (const structure of shown) {
      const { id, kind, player, built, width } = structure;
      if (kind === 'wall' && built > 0) walls.add(structure.x, structure.y);
      if (!selectedStructures.has(id) && id !== hovered) continue;
      const { x, y } = centreOf(structure);
      batch.add(batch.frameOf('plot'), x, y, width + 0.35, RING_TINTS[relations[player] ?? Relation.allied]);
      if (!selectedStructures.has(id)) batch.fade(HOVER_ALPHA);
    }
    for (const structure of shown) {
      woods.addAbove(structure.y + structure.height - 0.5, picture, view);
      this.addStructure(structure, walls);
    }
    woods.addAbove(Infinity, picture, view);
    woods.addFalling(tick);
    batch.flush();
  }

  private addStructure(structure: StructureView, walls: WallPlan): void {
    const { batch } = this;
    const { kind, player, built, health, width } = structure;
    const { x, y } = centreOf(structure);
    const add = (drawing: string): PropBatch => batch.add(batch.frameOf(drawing), x, y, width, TEAM_TINTS[player]);
    if (kind === 'mine') add(`mine ${SEAMS.filter((gold) => health > gold).length}`);
    else if (kind === 'wall') this.addWall(structure, walls);
    else if (built === 0) add('staked');
    else if (built < FRAMED) add('founded');
    else if (built < ROOFED) add('framed');
    else {
      add(kind).light(built < 1 ? -0.25 : sootOf(structure));
      if (built < 1) add('scaffold');
    }
    for (const wound of woundsOf(structure)) batch.add(batch.frameOf('breach'), wound.x, wound.y, 0.3 + width * 0.2);
  }

  /** Too small for stages, it is a faint plan at first and grows solid. */
  private addWall(wall: StructureView, walls: WallPlan): void {
    const { x, y, player, built } = wall;
    this.batch.addWall(walls, x, y, TEAM_TINTS[player]).fade(built === 0 ? 0.3 : 0.5 + built / 2);
    this.batch.light(built < 1 ? 0.25 : sootOf(wall));
  }
}
