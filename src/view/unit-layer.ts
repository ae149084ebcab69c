import type Phaser from 'phaser';
import { Activity, Carrying } from '../sim/match/types.ts';
import { UNITS } from '../sim/rules/index.ts';
import type { Army } from './army.ts';
import type { Atlas } from './atlas.ts';
import { LOADS, poseName, TOOLS, unitSide } from './atlas.ts';
import type { Camera } from './camera.ts';
import { isNear } from './culling.ts';
import { DepthOrder } from './depth-order.ts';
import { PALETTE, TEAM_TINTS, TEAMS, tintOf } from './palette.ts';
import { SpriteBatch } from './sprite-batch.ts';
import {
  ATTACK_STRIKES,
  isMirrored,
  ON_GUARD,
  STRIDES,
  STRIKES,
  ticksSinceStroke,
  VIEWS,
  viewOf,
  WALK_CYCLE,
  WORK_STRIKES,
} from './unit-motion.ts';

const CYCLE_IN_RADII: number = 4.5;
/** In CSS pixels. A drawing with a smaller radius is a smudge, so a plain pip stands in for it. */
const SMALLEST_DRAWN_RADIUS: number = 3.8;
/** In CSS pixels a cell. From further off even the largest are pips, which show their side far better. */
const SMALLEST_DRAWN_SCALE: number = 7;
/** Below this radius, units are shown too large and overlap; they lose their outlines, which would add up to grey. */
const SMALLEST_PIP_RADIUS: number = 1.8;
const FLASH_MS: number = 180;
const SELECTED_TINTS: readonly number[] = TEAMS.map(({ selected }) => tintOf(selected));

export const Relation = { own: 0, allied: 1, enemy: 2 } as const;
/** By `Relation`. */
export const RING_TINTS: readonly number[] = [PALETTE.selection, PALETTE.ally, PALETTE.refusal].map(tintOf);
/** Of the ring round something that is only pointed at. */
export const HOVER_ALPHA: number = 0.55;

/** What a match adds to the look of its units. */
interface Occasion {
  /** The whole tick that is shown, and how many ticks that is behind the army's newest columns. */
  tick: number;
  lag: number;
  /** One of `Relation` by player. */
  relations: readonly number[];
  hovered: number | undefined;
}

const SANDBOX: Occasion = { tick: 0, lag: 0, relations: TEAMS.map(() => Relation.own), hovered: undefined };

interface KindFrames {
  /** Strides are by what it carries and strikes by its activity, and then both by step. */
  views: { strides: number[][]; strikes: number[][] }[];
  /** By `Relation`. */
  rings: number[];
  pip: number;
  speck: number;
}

/** In cells. */
function leastDrawnRadius(scale: number): number {
  return scale < SMALLEST_DRAWN_SCALE ? Infinity : SMALLEST_DRAWN_RADIUS / scale;
}

export class UnitLayer {
  private readonly rings: SpriteBatch;
  private readonly bodies: SpriteBatch;
  private readonly kinds: KindFrames[];
  private readonly holding: number;
  private readonly order: DepthOrder = new DepthOrder();

  constructor(scene: Phaser.Scene, atlas: Atlas) {
    this.rings = new SpriteBatch(scene, atlas);
    const batch = new SpriteBatch(scene, atlas);
    this.bodies = batch;
    this.kinds = UNITS.map(({ name, works }) => ({
      views: VIEWS.map((_, view) => ({
        strides: Object.values(Carrying).map((load) =>
          STRIDES.map((_, step) => batch.frameOf(poseName(name, view, 'stride', step, works && LOADS.get(load)))),
        ),
        strikes: Object.values(Activity).map((activity) =>
          STRIKES.map((_, step) => batch.frameOf(poseName(name, view, 'strike', step, works && TOOLS.get(activity)))),
        ),
      })),
      rings: ['ring', 'ring', 'enemy-ring'].map((ring) => this.rings.frameOf(`${name} ${ring}`)),
      pip: batch.frameOf(`${name} pip`),
      speck: batch.frameOf(`${name} speck`),
    }));
    this.holding = batch.frameOf('holding');
  }

  draw(army: Army, camera: Camera, occasion: Occasion = SANDBOX): void {
    this.drawBodies(army, camera, occasion);
    this.drawMarks(army, camera, occasion);
    this.flush();
  }

  /** Shows what was drawn since the last call, and so by itself nothing. */
  flush(): void {
    this.bodies.flush();
    this.rings.flush();
  }

  private drawBodies(army: Army, { view, scale }: Camera, occasion: Occasion): void {
    const { bodies, kinds } = this;
    const { x, y, angle, heading, kind, selected, hurtAtMs, clockMs } = army;
    const { radius, player } = army.latest;
    const leastDrawn = leastDrawnRadius(scale);
    const order = this.order.of(army, view);
    for (let place = 0; place < order.length; place++) {
      const i = order[place];
      const side = unitSide(Math.max(radius[i], SMALLEST_PIP_RADIUS / scale));
      const pixels = radius[i] * scale;
      const isFar = radius[i] < leastDrawn;
      const mark = pixels < SMALLEST_PIP_RADIUS ? kinds[kind[i]].speck : kinds[kind[i]].pip;
      const colour = (isFar && selected[i] ? SELECTED_TINTS : TEAM_TINTS)[player[i] % TEAMS.length];
      bodies.add(isFar ? mark : this.poseOf(army, i, occasion), x[i], y[i], side, colour);
      if (isFar) bodies.turn(angle[i]);
      else if (isMirrored(heading[i])) bodies.mirror();
      const flash = 1 - (clockMs - hurtAtMs[i]) / FLASH_MS;
      if (flash > 0) bodies.light(flash * 0.6);
    }
  }

  private drawMarks(army: Army, { view, scale }: Camera, { relations, hovered = -1 }: Occasion): void {
    const { x, y, kind, selected } = army;
    const { count, id, radius, holding, player } = army.latest;
    const leastDrawn = leastDrawnRadius(scale);
    for (let i = 0; i < count; i++) {
      const hasRing = selected[i] === 1 || id[i] === hovered;
      if (!(hasRing || holding[i]) || radius[i] < leastDrawn) continue;
      const side = unitSide(radius[i]);
      if (!isNear(view, x[i], y[i], side)) continue;
      if (holding[i]) this.bodies.add(this.holding, x[i], y[i], side);
      if (!hasRing) continue;
      const relation = relations[player[i] % TEAMS.length];
      this.rings.add(this.kinds[kind[i]].rings[relation], x[i], y[i], side, RING_TINTS[relation]);
      if (!selected[i]) this.rings.fade(HOVER_ALPHA);
    }
  }

  private poseOf({ kind, heading, walked, walking, latest }: Army, i: number, { tick, lag }: Occasion): number {
    const { strides, strikes } = this.kinds[kind[i]].views[viewOf(heading[i])];
    const activity = latest.activity?.[i] ?? Activity.idle;
    if (activity >= Activity.mining) return strikes[activity][WORK_STRIKES[ticksSinceStroke(latest.id[i], tick)]];
    if (latest.swing && latest.swing[i] >= lag) {
      const strike = ATTACK_STRIKES[kind[i]][latest.swing[i] - lag];
      if (strike >= 0) return strikes[activity][strike];
    }
    if (activity === Activity.fighting) return strikes[activity][ON_GUARD];
    const phase = Math.floor((walked[i] / (latest.radius[i] * CYCLE_IN_RADII)) * WALK_CYCLE.length);
    return strides[latest.carrying?.[i] ?? Carrying.nothing][walking[i] ? WALK_CYCLE[phase % WALK_CYCLE.length] : 0];
  }
}
