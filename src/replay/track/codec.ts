import { base64 } from '@scure/base';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { grown } from '../../nav/buffers.ts';
import { inflateTo } from '../../sim/state/archive.ts';
import { hashJson } from '../../sim/state/hash.ts';
import { count, type LineOf } from '../format.ts';

/** Things of one sort, as columns of whole numbers. Ids ascend. */
export type Sheet = { id: Int32Array } & Record<string, Int32Array>;

/** What there was at one tick. A sheet that is left out is as it was before. */
export interface Sample {
  tick: number;
  sheets: Record<string, Sheet>;
}

const columnsSchema = v.pipe(v.array(v.pipe(v.string(), v.notValue('id'))), v.maxLength(100));
const indexSchema = v.array(
  v.object({ tick: count, sheets: v.record(v.string(), v.object({ rows: count, columns: columnsSchema })) }),
);
type Index = v.InferOutput<typeof indexSchema>;

/** Of a chunk, unpacked. A recorder starts another long before. */
const LARGEST_CHUNK: number = 1 << 26;
/** Runs of zeros take no room, so their number has a limit of its own. The most units, standing still, need 40 million. */
const MOST_VALUES: number = 1 << 26;
const MOST_ROWS: number = 1 << 20;
const NO_IDS: Int32Array = new Int32Array(0);

/** For each row of a sheet, the row with the same id in the one before, or -1. */
export function rowsBefore(ids: Int32Array, before: Int32Array = NO_IDS): Int32Array {
  const rows = new Int32Array(ids.length);
  for (let i = 0, old = 0; i < ids.length; i++) {
    while (old < before.length && before[old] < ids[i]) old++;
    rows[i] = old < before.length && before[old] === ids[i] ? old : -1;
  }
  return rows;
}

/** It covers the text, so that a reader can check every chunk without unpacking any. */
function checkOf({ from, size, data }: Omit<LineOf<'track'>, 'check'>): string {
  return hashJson(`${from} ${size} ${data}`);
}

export function isIntact(line: LineOf<'track'>): boolean {
  return line.size <= LARGEST_CHUNK && checkOf(line) === line.check;
}

/**
 * Writes samples as each value's change since the last sample, in zigzag varints, with a run of zeros as a zero and its
 * length. A JSON list of the ticks, sheets and columns goes in front.
 */
export class ChunkWriter {
  private readonly index: Index = [];
  private readonly last: Record<string, Sheet> = {};
  private bytes: Uint8Array = new Uint8Array(1 << 16);
  private end: number = 0;

  get size(): number {
    return this.end;
  }

  get isEmpty(): boolean {
    return this.index.length === 0;
  }

  add({ tick, sheets }: Sample): void {
    this.index.push({ tick, sheets: {} });
    for (const [name, sheet] of Object.entries(sheets)) {
      const { id, ...columns } = sheet;
      const before: Sheet | undefined = this.last[name];
      const rows = rowsBefore(id, before?.id);
      const changes = new Int32Array(id.length);
      for (let i = 0; i < id.length; i++) changes[i] = id[i] - (i > 0 ? id[i - 1] : 0) - 1;
      this.write(changes);
      for (const [column, values] of Object.entries(columns)) {
        const old = before?.[column] ?? NO_IDS;
        for (let i = 0; i < id.length; i++) changes[i] = rows[i] < 0 ? values[i] : values[i] - old[rows[i]];
        this.write(changes);
      }
      this.index[this.index.length - 1].sheets[name] = { rows: id.length, columns: Object.keys(columns) };
      this.last[name] = sheet;
    }
  }

  /** The chunk so far, as the line of a replay at `tick`. */
  toLine(tick: number): LineOf<'track'> {
    const index = strToU8(`${JSON.stringify(this.index)}\n`);
    const whole = new Uint8Array(index.length + this.end);
    whole.set(index);
    whole.set(this.bytes.subarray(0, this.end), index.length);
    const packed = deflateSync(whole, { level: 6 });
    const line = {
      type: 'track',
      tick,
      from: this.index[0].tick,
      size: whole.length,
      data: base64.encode(packed),
    } as const;
    return { ...line, check: checkOf(line) };
  }

  private write(values: Int32Array): void {
    this.bytes = grown(this.bytes, this.end + 5 * values.length);
    for (let i = 0; i < values.length; i++) {
      const first = i;
      this.writeNumber((values[i] << 1) ^ (values[i] >> 31));
      if (values[i] !== 0) continue;
      while (i + 1 < values.length && values[i + 1] === 0) i++;
      this.writeNumber(i - first);
    }
  }

  private writeNumber(number: number): void {
    let rest = number;
    for (; (rest & ~127) !== 0; rest >>>= 7) this.bytes[this.end++] = rest | 128;
    this.bytes[this.end++] = rest;
  }
}

function decode(whole: Uint8Array): Sample[] {
  let at = whole.indexOf(10);
  const index = v.parse(indexSchema, JSON.parse(strFromU8(whole.subarray(0, at++))), { abortEarly: true });
  const sizes = index.flatMap(({ sheets }) => Object.values(sheets));
  const total = sizes.reduce((sum, { rows, columns }) => sum + rows * (columns.length + 1), 0);
  if (total > MOST_VALUES || sizes.some(({ rows }) => rows > MOST_ROWS)) throw new Error('it claims too many rows');
  const readNumber = (): number => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      number |= (whole[at] & 127) << shift;
      if (!(whole[at++] > 127)) return number;
    }
  };
  const read = (rows: number): Int32Array => {
    const values = new Int32Array(rows);
    for (let i = 0; i < rows; i++) {
      const number = readNumber();
      if (number === 0) i += readNumber() >>> 0;
      else values[i] = (number >>> 1) ^ -(number & 1);
    }
    if (at > whole.length) throw new Error('it is cut short');
    return values;
  };
  let last: Record<string, Sheet> = {};
  return index.map(({ tick, sheets }) => {
    last = { ...last };
    for (const [name, { rows: length, columns }] of Object.entries(sheets)) {
      const id = read(length);
      for (let i = 0; i < length; i++) id[i] += (i > 0 ? id[i - 1] : 0) + 1;
      const before: Sheet | undefined = last[name];
      const rows = rowsBefore(id, before?.id);
      last[name] = { id };
      for (const column of columns) {
        const values = read(length);
        for (let i = 0; i < length; i++) if (rows[i] >= 0) values[i] += before[column][rows[i]];
        last[name][column] = values;
      }
    }
    return { tick, sheets: last };
  });
}

/** Each sample has every sheet. */
export function readChunk({ data, size }: LineOf<'track'>): Sample[] {
  return decode(inflateTo(size, base64.decode(data)));
}
