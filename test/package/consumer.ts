// A user's program. The package check type-checks it against the installed package, and runs it in Node.
import { createNavigator, type Path, parseMap } from 'marchland/nav';
import { createSimulation, loadSimulation, type Simulation } from 'marchland/sim';

const map = parseMap('E,W,E\nE,W,E\nE,E,E');
const path: Path = createNavigator(map).findPath({ x: 0, y: 0 }, { x: 2, y: 0 });

const first: Simulation = createSimulation({ map, units: [{ x: 0.5, y: 0.5 }] });
first.issue({ type: 'move', player: 0, units: first.unitIds(), x: 2.5, y: 0.5 });
const sim = loadSimulation(first.save());
while (sim.tick < 100) sim.step();

// Each of these compiles, and so fails the check, if a type has decayed to `any`.
// @ts-expect-error
path.status satisfies number;
// @ts-expect-error
sim.issue({ type: 'fly' });

const [{ x, y }] = sim.units();
console.log(JSON.stringify({ cost: path.cost, x, y }));
