import type { Simulation, SimulationSetup } from './types.ts';

const SIZE = 96;
const CAMPS = 4;
const UNITS_IN_A_CAMP = 150;
const TICKS = 120;
const ORDER_TICKS = 8;
const SCATTER_TICKS = 40;

let hasRehearsed = false;

/**
 * Marches a small army over a throwaway map, once, so that the engine has compiled the tick before a large one needs it.
 * Interpreted, the first order to 10,000 units takes several times as long. It has no effect on any other simulation.
 */
export function rehearse(create: (setup: SimulationSetup) => Simulation): void {
  if (hasRehearsed) return;
  hasRehearsed = true;
  const isRock = (x: number, y: number): boolean => (x + (y >> 2)) % 23 > 18 && y % 19 > 11;
  const blocked = Uint8Array.from({ length: SIZE * SIZE }, (_, i) => +isRock(i % SIZE, Math.floor(i / SIZE)));
  const campOf = (camp: number): { x: number; y: number } => ({ x: 10.3 + 75 * (camp & 1), y: 8.7 + 38 * (camp & 2) });
  const units = Array.from({ length: CAMPS * UNITS_IN_A_CAMP }, (_, i) => campOf(Math.floor(i / UNITS_IN_A_CAMP)));
  const sim = create({
    map: { width: SIZE, height: SIZE, blocked },
    units: units.map((unit) => ({ ...unit, speed: 9.5 })),
  });
  for (let tick = 0; tick < TICKS; tick++) {
    for (let camp = 0; camp < CAMPS && tick % ORDER_TICKS === 0; camp++) {
      const ids = Array.from({ length: UNITS_IN_A_CAMP }, (_, i) => camp * UNITS_IN_A_CAMP + i + 1);
      const { x, y } = campOf(CAMPS - 1 - camp);
      const goal = { x: x + (tick % 3) * 2, y };
      // Separate orders overrun the budget for planning, as a large army's do.
      const groups = tick % SCATTER_TICKS === 0 && camp > 0 ? ids.map((id) => [id]) : [ids];
      for (const group of groups) sim.issue({ type: 'move', player: 0, units: group, ...goal });
    }
    sim.step();
  }
}
