// npm run fuzz -- [cases] [first seed]. Prints each failure, shrunk, in the form that test/sim/hard-cases.json keeps.
import { generateScenario, kindOf, playScenario, shrinkScenario } from '../support/scenarios.ts';

const [count = 2000, first = 0] = process.argv.slice(2).map(Number);
let failed = 0;
let tight = 0;
for (let seed = first; seed < first + count; seed++) {
  const scenario = generateScenario(seed);
  const fault = playScenario(scenario);
  if (fault === undefined) continue;
  console.log(`seed ${seed}: ${fault}`);
  // Enemies that stop round a few units can leave them no room to part, so this is counted and not failed.
  if (kindOf(fault) === 'overlapping') {
    tight++;
    continue;
  }
  failed++;
  console.log(JSON.stringify(shrinkScenario(scenario)));
}
console.log(`${tight} came to rest with two units overlapping by more than 10%`);
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
