import { grown, type NumberArray } from '../../nav/buffers.ts';

const NEARLY_FULL = 0.8;

/** The typed arrays of a component or a table, by name. */
export function fieldsOf(columns: object): Record<string, NumberArray> {
  return columns as Record<string, NumberArray>;
}

export function reserveRows(columns: object, count: number): void {
  const fields = fieldsOf(columns);
  for (const name in fields) fields[name] = grown(fields[name], count);
}

export function clearRow(columns: object, row: number): void {
  const fields = fieldsOf(columns);
  for (const name in fields) fields[name][row] = 0;
}

/** The bookkeeping for rows of typed arrays. Growing replaces the arrays, so read them again after adding rows. */
export class Table {
  readonly columns: object;
  /** Rows in use or free. */
  count: number = 0;
  freeRows: number[] = [];

  private capacity: number = 0;

  /** Tables whose rows are referred to reserve row 0 to mean "none". */
  constructor(columns: object, reservedRows: number) {
    this.columns = columns;
    this.append(reservedRows);
  }

  /** Adds rows at the end, and returns the first. */
  append(rows: number): number {
    this.count += rows;
    if (this.count > this.capacity) {
      reserveRows(this.columns, this.count);
      this.measureCapacity();
    }
    return this.count - rows;
  }

  /** Lengthens one column of a table that is filling up, so that no single tick has to copy them all. */
  growAhead(): void {
    if (this.count <= NEARLY_FULL * this.capacity) return;
    const fields = fieldsOf(this.columns);
    const shortest = Object.keys(fields).find((name) => fields[name].length === this.capacity) as string;
    fields[shortest] = grown(fields[shortest], this.capacity + 1);
    this.measureCapacity();
  }

  /** A row whose fields the caller must all set. */
  allocate(): number {
    return this.freeRows.pop() ?? this.append(1);
  }

  free(row: number): void {
    this.freeRows.push(row);
  }

  /** For tables that nothing refers to by row: closes the gap and keeps the order. */
  removeRow(row: number): void {
    for (const field of Object.values(fieldsOf(this.columns))) field.copyWithin(row, row + 1, this.count);
    this.count--;
  }

  private measureCapacity(): void {
    this.capacity = Math.min(...Object.values(fieldsOf(this.columns)).map((field) => field.length));
  }
}
