import { lengthOf } from '../../nav/geometry.ts';
import type { UnitColumns } from '../../sim/index.ts';
import { type LineOf, ReplayError } from '../format.ts';
import { linesOf, type Replay } from '../read.ts';
import { isWhole } from './checks.ts';
import { readChunk, rowsBefore, type Sample, type Sheet } from './codec.ts';
import { PARTS_OF_A_CELL, PARTS_OF_A_RADIUS } from './sampling.ts';

/** In cells a tick. A unit that got farther than this has been through a teleporter, and is not shown on its way. */
const FASTEST = 0.6;
const KEPT_CHUNKS = 3;

/** The samples of a replay, unpacked as they are needed. */
export class Track {
  private readonly replay: Replay;
  private readonly chunks: LineOf<'track'>[];
  private readonly unpacked: Map<LineOf<'track'>, Sample[]> = new Map();

  constructor(replay: Replay) {
    this.replay = replay;
    this.chunks = linesOf(replay, 'track');
  }

  /** Undefined if the file was cut off before its first chunk. */
  get lastTick(): number | undefined {
    return this.chunks.at(-1)?.tick;
  }

  /** Unpacks every chunk, and throws a `ReplayError` at the first that is damaged. */
  check(): void {
    for (const chunk of this.chunks) this.read(chunk);
  }

  /** The last sample up to a tick, and the one after, which is the same at the end. */
  around(tick: number): [before: Sample, after: Sample] {
    const at = Math.max(
      this.chunks.findLastIndex(({ from }) => from <= tick),
      0,
    );
    const samples = this.samplesOf(at);
    const next = samples.findIndex((sample) => sample.tick > tick);
    const before = samples[next < 0 ? samples.length - 1 : Math.max(next - 1, 0)];
    return [before, samples[next] ?? this.samplesOf(at + 1)[0] ?? before];
  }

  /** The units at a tick, between two samples. */
  unitsAt(tick: number): [columns: UnitColumns, sheet: Sheet] {
    const [before, after] = this.around(tick);
    const { units } = before.sheets;
    const later = after.sheets.units;
    const share = after.tick > before.tick ? (tick - before.tick) / (after.tick - before.tick) : 0;
    const rows = rowsBefore(units.id, later.id);
    const count = units.id.length;
    const floats = (): Float32Array => new Float32Array(count);
    const columns: UnitColumns = {
      count,
      id: new Uint32Array(units.id),
      player: new Uint8Array(units.player),
      x: floats(),
      y: floats(),
      radius: Float32Array.from(units.radius, (radius) => radius / PARTS_OF_A_RADIUS),
      facingX: floats(),
      facingY: floats(),
      moving: new Uint8Array(units.moving ?? count),
      holding: new Uint8Array(units.holding ?? count),
    };
    for (let i = 0; i < count; i++) {
      const dx = rows[i] < 0 ? 0 : later.x[rows[i]] - units.x[i];
      const dy = rows[i] < 0 ? 0 : later.y[rows[i]] - units.y[i];
      const along = lengthOf(dx, dy) > FASTEST * PARTS_OF_A_CELL * (after.tick - before.tick) ? 0 : share;
      const facing = lengthOf(units.facingX[i], units.facingY[i]) || 1;
      columns.x[i] = (units.x[i] + along * dx) / PARTS_OF_A_CELL;
      columns.y[i] = (units.y[i] + along * dy) / PARTS_OF_A_CELL;
      columns.facingX[i] = units.facingX[i] / facing;
      columns.facingY[i] = units.facingY[i] / facing;
    }
    return [columns, units];
  }

  private samplesOf(at: number): Sample[] {
    const chunk = this.chunks[at];
    if (chunk === undefined) return [];
    if (!this.unpacked.has(chunk)) {
      if (this.unpacked.size === KEPT_CHUNKS)
        this.unpacked.delete(this.unpacked.keys().next().value as LineOf<'track'>);
      this.unpacked.set(chunk, this.read(chunk));
    }
    return this.unpacked.get(chunk) as Sample[];
  }

  private read(chunk: LineOf<'track'>): Sample[] {
    try {
      // One that was taken over part-way holds samples of what then never happened.
      const samples = readChunk(chunk).filter(({ tick }) => tick <= chunk.tick);
      if (samples[0]?.tick !== chunk.from || !samples.every((sample) => isWhole(sample, this.replay)))
        throw new Error('a sample does not fit the replay');
      return samples;
    } catch (cause) {
      throw new ReplayError(`its track is damaged from tick ${chunk.from}`, { cause });
    }
  }
}
