import { grown, type NumberArray } from '../../nav/buffers.ts';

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
      this.capacity = Object.values(fieldsOf(this.columns))[0].length;
    }
    return this.count - rows;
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
}
