import type Phaser from 'phaser';
import type { Point, Rect } from '../../../nav/index.ts';
import { TICKS_PER_SECOND } from '../../../sim/index.ts';
import { BUILDING, MINE_SIZE, UNIT, UNITS } from '../../../sim/rules/index.ts';
import { poseName, unitSide } from '../../atlas.ts';
import type { Camera } from '../../camera.ts';
import { isNear } from '../../culling.ts';
import { TEAM_TINTS } from '../../palette.ts';
import { SpriteBatch } from '../../sprite-batch.ts';
import { headingOf, viewOf } from '../../unit-motion.ts';
import type { MatchPicture } from '../picture.ts';
import type { Atlases } from './atlases.ts';
import { fadeOf, type Transient, Transients } from './transients.ts';

const TOPPLE_TICKS: number = 7;
const CORPSE_TICKS: number = 18 * TICKS_PER_SECOND;
const RUBBLE_TICKS: number = 60 * TICKS_PER_SECOND;
const CRATER_TICKS: number = 12 * TICKS_PER_SECOND;
const SPOIL_TINT: number = 0xb08a30;

interface Scar extends Point, Transient {
  side: number;
  colour: number;
}

interface Corpse extends Scar {
  kind: number;
  /** 1 if it faced right, and -1 if left. */
  way: number;
}

/** What a fight leaves on the ground: craters, rubble and the fallen. */
export class RemainsLayer {
  private readonly craterBatch: SpriteBatch;
  private readonly rubbleBatch: SpriteBatch;
  private readonly corpseBatch: SpriteBatch;
  private readonly craters: Transients<Scar> = new Transients(300);
  private readonly rubble: Transients<Scar> = new Transients(300);
  private readonly corpses: Transients<Corpse> = new Transients(2500);
  /** By kind. */
  private readonly frames: { standing: number; fallen: number }[];

  constructor(scene: Phaser.Scene, atlases: Atlases) {
    this.craterBatch = new SpriteBatch(scene, atlases.effects);
    this.rubbleBatch = new SpriteBatch(scene, atlases.props);
    this.corpseBatch = new SpriteBatch(scene, atlases.units);
    this.frames = UNITS.map(({ name }) => ({
      standing: this.corpseBatch.frameOf(poseName(name, viewOf(headingOf(0)), 'strike', 0)),
      fallen: this.corpseBatch.frameOf(`${name} fallen`),
    }));
  }

  draw(picture: MatchPicture, { view }: Camera): void {
    this.note(picture);
    drawScars(this.craterBatch, 'crater', this.craters, picture.tick);
    drawScars(this.rubbleBatch, 'rubble', this.rubble, picture.tick);
    this.drawCorpses(picture.tick, view);
  }

  private note({ events, tick: born }: MatchPicture): void {
    for (const event of events) {
      const { x, y } = event;
      if (event.type === 'died') {
        const rule = UNIT[event.kind];
        const way = event.facingX < 0 ? -1 : 1;
        const [side, colour] = [unitSide(rule.radius), TEAM_TINTS[event.player]];
        this.corpses.add({ x, y, born, life: CORPSE_TICKS, side, colour, kind: UNITS.indexOf(rule), way });
      } else if (event.type === 'razed') {
        const side = BUILDING[event.kind].size;
        this.rubble.add({ x, y, born, life: RUBBLE_TICKS, side, colour: TEAM_TINTS[event.player] });
      } else if (event.type === 'mined-out') {
        this.rubble.add({ x, y, born, life: RUBBLE_TICKS, side: MINE_SIZE, colour: SPOIL_TINT });
      } else if (event.type === 'landed' && event.weapon === 'stone') {
        this.craters.add({ x, y, born, life: CRATER_TICKS, side: 1.8, colour: SPOIL_TINT });
      }
    }
  }

  /** A unit topples backwards, and goes grey, so that it is not taken for one of the living. */
  private drawCorpses(tick: number, view: Rect): void {
    const batch = this.corpseBatch;
    for (const corpse of this.corpses.at(tick)) {
      const { x, y, born, side, colour, kind, way } = corpse;
      if (!isNear(view, x, y, side)) continue;
      const down = Math.min(1, (tick - born) / TOPPLE_TICKS);
      const { standing, fallen } = this.frames[kind];
      // The larger it is, the less it tips before it breaks.
      if (down < 1) batch.add(standing, x, y + down * 0.1, side, colour).turn((-way * down * down * 4.5) / side ** 2);
      else
        batch
          .add(fallen, x - way * 0.2, y + 0.1, side * 0.95, colour)
          .stretch(0.78)
          .turn(Math.sin(x * 40) * 0.45);
      if (way < 0) batch.mirror();
      batch.light(Math.max(0.5 - (tick - born) * 0.09, -0.5));
      batch.fade(fadeOf(corpse, tick, 0.6) * (1 - down * 0.2));
    }
    batch.flush();
  }
}

function drawScars(batch: SpriteBatch, drawing: string, scars: Transients<Scar>, tick: number): void {
  const frame = batch.frameOf(drawing);
  for (const scar of scars.at(tick))
    batch.add(frame, scar.x, scar.y, scar.side, scar.colour).fade(fadeOf(scar, tick, 0.4));
  batch.flush();
}
