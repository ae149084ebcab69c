import type { Point, Rect } from '../../../nav/index.ts';
import type { MatchEvent } from '../../../sim/match/types.ts';
import { BUILDING, MINE_SIZE, UNIT } from '../../../sim/rules/index.ts';
import { isNear } from '../../culling.ts';
import type { SpriteBatch } from '../../sprite-batch.ts';
import type { MatchPicture } from '../picture.ts';
import { type Effect, effectFrames } from './atlases.ts';
import { fadeOf, type Transient, Transients } from './transients.ts';

/** A handful of things that fly apart. Lengths are in cells, for a burst of size 1. */
interface Burst {
  effect: Effect;
  colour: number;
  count: number;
  /** In ticks. */
  life: number;
  side: number;
  /** How far they fly, and how high they are thrown on the way. Those that are not thrown swell and drift upwards. */
  reach: number;
  thrown?: number;
}

const DUST: Burst = { effect: 'puff', colour: 0xc9b48c, count: 10, life: 26, side: 0.5, reach: 0.85 };
const SOOT: Burst = { effect: 'puff', colour: 0x7d756a, count: 9, life: 55, side: 0.42, reach: 0.75 };
const SHARDS: Burst = { effect: 'chip', colour: 0x9a9486, count: 9, life: 14, side: 0.14, reach: 1, thrown: 0.7 };
const SPLINTERS: Burst = { ...SHARDS, colour: 0xb98a4e };
const LEAVES: Burst = { ...SHARDS, colour: 0x6fa443, life: 26, thrown: 0.5 };
const GLITTER: Burst = { effect: 'spark', colour: 0xffe27a, count: 10, life: 22, side: 0.14, reach: 0.7, thrown: 0.4 };
const PRICK: Burst = { effect: 'spark', colour: 0xfff4d0, count: 1, life: 4, side: 0.4, reach: 0.15 };

/** The bursts of an event, and their size. */
function burstsOf(event: MatchEvent): [size: number, ...bursts: Burst[]] {
  switch (event.type) {
    case 'landed':
      return event.weapon === 'stone' ? [2, DUST, SHARDS] : [1, PRICK];
    case 'razed':
      return [BUILDING[event.kind].size, DUST, SOOT, SHARDS, SPLINTERS];
    case 'built':
      return [BUILDING[event.kind].size, GLITTER];
    case 'died':
      return UNIT[event.kind].weapon.type === 'stone' ? [2.4, DUST, SPLINTERS] : [0];
    case 'felled':
      return [1.6, LEAVES];
    case 'mined-out':
      return [MINE_SIZE, DUST, SHARDS];
    default:
      return [0];
  }
}

interface Particle extends Point, Transient {
  frame: number;
  colour: number;
  side: number;
  /** Over its whole life. */
  dx: number;
  dy: number;
  thrown: number;
}

export class Particles {
  private readonly batch: SpriteBatch;
  private readonly frames: Record<Effect, number>;
  private readonly flying: Transients<Particle> = new Transients(1500);

  constructor(batch: SpriteBatch) {
    this.batch = batch;
    this.frames = effectFrames(batch);
  }

  draw({ events, tick }: MatchPicture, view: Rect): void {
    for (const event of events) {
      if (!isNear(view, event.x, event.y, 6)) continue;
      const [size, ...bursts] = burstsOf(event);
      for (const burst of bursts) this.emit(burst, event, size, tick);
    }
    for (const particle of this.flying.at(tick)) {
      const { frame, colour, x, y, dx, dy, side, thrown, born, life } = particle;
      const age = (tick - born) / life;
      const gone = thrown > 0 ? age : 1 - (1 - age) ** 3;
      const height = side * (thrown > 0 ? thrown * 4 * age * (1 - age) : age * 0.4);
      this.batch.add(frame, x + dx * gone, y + dy * gone - height, thrown > 0 ? side : side * (0.6 + gone), colour);
      this.batch.turn(dx * 9 + age * thrown).fade(thrown > 0 ? fadeOf(particle, tick, 0.25) : (1 - age) * 0.85);
    }
  }

  private emit(
    { effect, colour, count, life, side, reach, thrown = 0 }: Burst,
    at: Point,
    size: number,
    born: number,
  ): void {
    for (let i = 0; i < count; i++) {
      const angle = ((i + Math.random()) / count) * Math.PI * 2;
      const vigour = 0.4 + Math.random() * 0.6;
      this.flying.add({
        x: at.x,
        y: at.y,
        born,
        life: life * (0.5 + vigour * 0.5),
        frame: this.frames[effect],
        colour,
        side: side * size * (1.5 - vigour),
        dx: Math.cos(angle) * reach * size * vigour,
        dy: Math.sin(angle) * reach * size * vigour,
        thrown: (thrown / side) * vigour,
      });
    }
  }
}
