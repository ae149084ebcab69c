import { grown } from '../../nav/buffers.ts';
import type { Cell, GridMap, Point, RecordedNode, Recorder } from '../../nav/index.ts';

/** A longer search is recorded this far, which takes about 100 MB. */
export const MOST_STEPS: number = 2_000_000;
/** Set in a cell's first mark if it was scanned and never opened. The shader knows both flags. */
const SCANNED: number = 1 << 24;
/** Set in its second mark if it is slow ground, which would otherwise be hidden once it is closed. */
const SLOW: number = 1 << 24;
export const TRACE_FIELDS: number = 5;

/**
 * All that a recorder saw, in arrays that cost nothing to hand to the page. Step n closes the nth node, and the steps
 * of wall tracing follow those of the search. Cells are indices, row by row.
 */
export interface Tape {
  /** By step, less one. */
  closed: Int32Array;
  /** How many opens and scans there had been when each step began. */
  opensBefore: Int32Array;
  scansBefore: Int32Array;
  /** By open. A cell is opened again whenever a better way to it is found. A source's parent is -1. */
  opened: Int32Array;
  parents: Int32Array;
  g: Float32Array;
  h: Float32Array;
  /** The first and last cell of each scan. */
  scans: Int32Array;
  /** For each step along an outline: x and y of its two ends, and 1 for the left side or 0 for the right. */
  traces: Float32Array;
  /** Two for each cell, or 0 for never: the step that opened or scanned it plus one, and the step that closed it. */
  marks: Uint32Array;
}

/** A list of numbers that grows. */
class Column<Values extends Int32Array | Float32Array> {
  count: number = 0;
  private values: Values;

  constructor(values: Values) {
    this.values = values;
  }

  push(value: number): void {
    if (this.count === this.values.length) this.values = grown(this.values, 2 * this.count + 1024);
    this.values[this.count++] = value;
  }

  finish(): Values {
    return this.values.subarray(0, this.count) as Values;
  }
}

const wholes = (): Column<Int32Array> => new Column(new Int32Array());
const fractions = (): Column<Float32Array> => new Column(new Float32Array());

/** Records one search and the tracing after it. Searches that a route makes later, round obstacles, are left out. */
export class TapeRecorder implements Recorder {
  hasSearchedAgain: boolean = false;
  private readonly width: number;
  private readonly costs: Float64Array | undefined;
  private readonly marks: Uint32Array;
  private readonly closed: Column<Int32Array> = wholes();
  private readonly opensBefore: Column<Int32Array> = wholes();
  private readonly scansBefore: Column<Int32Array> = wholes();
  private readonly opened: Column<Int32Array> = wholes();
  private readonly parents: Column<Int32Array> = wholes();
  private readonly g: Column<Float32Array> = fractions();
  private readonly h: Column<Float32Array> = fractions();
  private readonly scans: Column<Int32Array> = wholes();
  private readonly traces: Column<Float32Array> = fractions();
  private isSearching: boolean = true;

  constructor({ width, height, costs }: Pick<GridMap, 'width' | 'height' | 'costs'>) {
    this.costs = costs;
    this.width = width;
    this.marks = new Uint32Array(2 * width * height);
  }

  open({ x, y, g, h, parent }: RecordedNode): void {
    if (!this.isSearching) return;
    const cell = y * this.width + x;
    this.opened.push(cell);
    this.parents.push(parent === undefined ? -1 : this.indexOf(parent));
    this.g.push(g);
    this.h.push(h);
    if (this.marks[2 * cell] === 0 || this.marks[2 * cell] > SCANNED) this.marks[2 * cell] = this.closed.count + 1;
  }

  close(cell: Cell): void {
    this.hasSearchedAgain ||= this.traces.count > 0;
    this.isSearching &&= this.closed.count < MOST_STEPS;
    if (!this.isSearching) return;
    const index = this.indexOf(cell);
    this.closed.push(index);
    this.opensBefore.push(this.opened.count);
    this.scansBefore.push(this.scans.count / 2);
    this.marks[2 * index + 1] ||= this.closed.count | (this.costs && this.costs[index] > 1 ? SLOW : 0);
  }

  scan(from: Cell, to: Cell): void {
    if (!this.isSearching) return;
    const [first, last] = [this.indexOf(from), this.indexOf(to)];
    this.scans.push(first);
    this.scans.push(last);
    const stride = Math.sign(to.y - from.y) * this.width + Math.sign(to.x - from.x);
    for (let cell = last; cell !== first; cell -= stride) this.marks[2 * cell] ||= SCANNED | (this.closed.count + 1);
  }

  trace(from: Point, to: Point, side: 'left' | 'right'): void {
    this.isSearching = false;
    for (const value of [from.x, from.y, to.x, to.y, Number(side === 'left')]) this.traces.push(value);
  }

  finish(): Tape {
    return {
      closed: this.closed.finish(),
      opensBefore: this.opensBefore.finish(),
      scansBefore: this.scansBefore.finish(),
      opened: this.opened.finish(),
      parents: this.parents.finish(),
      g: this.g.finish(),
      h: this.h.finish(),
      scans: this.scans.finish(),
      traces: this.traces.finish(),
      marks: this.marks,
    };
  }

  private indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }
}

export function stepsOn({ closed, traces }: Tape): number {
  return closed.length + traces.length / TRACE_FIELDS;
}

export function opensAfter({ opensBefore, opened }: Tape, step: number): number {
  return opensBefore[step] ?? opened.length;
}

export function scansAfter({ scansBefore, scans }: Tape, step: number): number {
  return scansBefore[step] ?? scans.length / 2;
}

export interface NodeState {
  state: 'open' | 'closed';
  g: number;
  h: number;
}

/** What the search knew of a cell after so many steps. */
export function nodeAt(tape: Tape, cell: number, step: number): NodeState | undefined {
  const [openedAt, closedAt] = [tape.marks[2 * cell], tape.marks[2 * cell + 1] & ~SLOW];
  if (openedAt === 0 || openedAt - 1 > step) return undefined;
  const isClosed = closedAt !== 0 && closedAt <= step;
  const open = tape.opened.lastIndexOf(cell, opensAfter(tape, isClosed ? closedAt - 1 : step) - 1);
  return open < 0 ? undefined : { state: isClosed ? 'closed' : 'open', g: tape.g[open], h: tape.h[open] };
}
