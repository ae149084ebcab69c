import { expect, test } from 'vitest';
import { check } from './check.ts';
import { GOLDENS, textOf } from './goldens.ts';

const RECORD = 'Run `npm run golden`, and commit the new recordings.';
const RAISE = `The simulation plays differently. If that is meant, raise ENGINE_VERSION in src/sim/version.ts. ${RECORD}`;

test.each(GOLDENS)('the golden replay %s gives every hash that was recorded', { timeout: 180_000 }, (name) => {
  const { isStale, fault, checkpoints } = check(textOf(name));
  expect(fault, isStale ? RECORD : RAISE).toBeUndefined();
  expect(checkpoints).toBeGreaterThan(30);
});
