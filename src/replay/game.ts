import { base64 } from '@scure/base';
import {
  createMatch,
  createSimulation,
  loadMatch,
  loadSimulation,
  type Match,
  type MatchSetup,
  type Simulation,
} from '../sim/index.ts';
import { unpack } from '../sim/state/archive.ts';
import { ReplayError, type ReplayHeader } from './format.ts';
import type { Replay } from './read.ts';

/** A match, or the sandbox's simulation. */
export type Game = Match | Simulation;

export const STATE_ENTRY: string = 'state.zip';

export function isMatch(game: Game): game is Match {
  return 'teams' in game;
}

export function loadGame(mode: ReplayHeader['mode'], state: Uint8Array): Game {
  return mode === 'sandbox' ? loadSimulation(state) : loadMatch(state);
}

/** The game as it stood at a replay's first tick. */
export function openingOf({ header: { mode, setup, state }, map }: Replay): Game {
  try {
    if (state !== undefined) return loadGame(mode, unpack(base64.decode(state))[STATE_ENTRY]);
    return mode === 'sandbox'
      ? createSimulation({ ...setup, map: map.grid })
      : createMatch({ ...setup, map } as MatchSetup);
  } catch (cause) {
    throw new ReplayError(`its opening is damaged: ${(cause as Error).message}`, { cause });
  }
}
