export { MAX_PLAYERS, MAX_SPEED, MAX_UNIT_RADIUS, MAX_UNITS, MIN_UNIT_RADIUS } from './limits.ts';
export { createSimulation, loadSimulation } from './simulation.ts';
export {
  type Command,
  type CommandResult,
  type ObstacleView,
  type RouteView,
  type Simulation,
  type SimulationSetup,
  TICKS_PER_SECOND,
  type UnitColumns,
  type UnitSetup,
  type UnitView,
} from './types.ts';
