// npm run fuzz:files -- [cases for each reader] [first seed] [reader]. Prints each fault with its reader and seed.
import { fuzz, READERS } from './readers.ts';

const [count = 2000, first = 0, only] = process.argv.slice(2);
for (const reader of only ? [only] : Object.keys(READERS)) {
  const tally = { loaded: 0, refused: 0, fault: 0 };
  for (let i = 0; i < Number(count); i++) {
    const { outcome, fault } = fuzz(reader, Number(first) + i);
    tally[outcome]++;
    if (fault !== undefined) console.log(fault);
  }
  console.log(`${reader}: ${tally.loaded} loaded, ${tally.refused} refused, ${tally.fault} faults`);
  if (tally.fault > 0) process.exitCode = 1;
}
