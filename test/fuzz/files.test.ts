import { expect, test } from 'vitest';
import { fuzz, READERS } from './readers.ts';

test.each(Object.keys(READERS))('every mutation of a %s file loads and plays, or is refused clearly', (reader) => {
  const results = Array.from({ length: 60 }, (_, seed) => fuzz(reader, seed));
  expect(results.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  expect(new Set(results.map(({ outcome }) => outcome))).toEqual(new Set(['loaded', 'refused']));
});
