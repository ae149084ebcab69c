export { MAX_PLAYERS, MAX_SPEED, MAX_UNIT_RADIUS, MAX_UNITS, MIN_UNIT_RADIUS } from './limits.ts';
export { createLoop, type Frame, type Loop, type LoopSource } from './loop.ts';
export { checkSkirmishMap } from './maps/check.ts';
export { formatSkirmishMap, parseSkirmishMap } from './maps/file.ts';
export { type Flaw, findFlaws } from './maps/flaws.ts';
export { type GenerateOptions, generateMap } from './maps/generate.ts';
export { readSkirmishMap } from './maps/read.ts';
export { type SettleOptions, settleMap } from './maps/settle.ts';
export { MOST_PLAYERS, type SkirmishMap } from './maps/skirmish-map.ts';
export { createMatch, loadMatch } from './match/match.ts';
export { footprintOf, Survey, wallCells } from './match/survey.ts';
export * from './match/types.ts';
export * from './rules/index.ts';
export { createSimulation, loadSimulation } from './simulation.ts';
export { type Difference, diffStates } from './state/diff.ts';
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
export { rulesVersion } from './version.ts';
