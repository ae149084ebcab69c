// npm run fuzz -- [cases] [first seed]. Prints each failure, shrunk, in the form that test/sim/hard-cases.json keeps.
import { generateScenario, playScenario, shrinkScenario } from '../support/scenarios.ts';

const [count = 2000, first = 0] = process.argv.slice(2).map(Number);
let failed = 0;
for (let seed = first; seed < first + count; seed++) {
  const scenario = generateScenario(seed);
  const fault = playScenario(scenario);
  if (fault === undefined) continue;
  failed++;
  console.log(`seed ${seed}: ${fault}\n${JSON.stringify(shrinkScenario(scenario))}`);
}
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
