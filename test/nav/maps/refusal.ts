import { expect } from 'vitest';
import { MapError } from '../../../src/nav/index.ts';

export function expectRefusal(read, line, cause) {
  expect(read).toThrow(MapError);
  expect(read).toThrow(expect.objectContaining({ line, message: expect.stringMatching(cause) }));
}
