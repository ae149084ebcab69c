/** A line of a file, without the white space at its end. */
export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
}

/** The lines that are not blank, one at a time, so that a bad file is refused before the rest of it is split. */
export function* linesOf(file: string): Generator<Line, undefined> {
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = file.startsWith('\uFEFF') ? 1 : 0, number = 1; start < file.length; number++) {
    const end = (lineEnd.exec(file) as RegExpExecArray).index;
    const text = file.slice(start, end).trimEnd();
    if (text !== '') yield { text, number };
    start = lineEnd.lastIndex;
  }
}
