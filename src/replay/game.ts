import { base64 } from '@scure/base';
import {
  createMatch,
  createSimulation,
  FOG_CELL,
  loadMatch,
  loadSimulation,
  type Match,
  type MatchSetup,
  type Simulation,
} from '../sim/index.ts';
import { causeOf, unpack } from '../sim/state/archive.ts';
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

/** The page draws a game on its replay's map, and seats that replay's players at it. */
export function checkedAgainst({ header, map: { grid } }: Replay, game: Game): Game {
  const [{ width, height }, scale] = isMatch(game) ? [game.fog(), FOG_CELL] : [game.terrain(), 1];
  if (width !== Math.ceil(grid.width / scale) || height !== Math.ceil(grid.height / scale))
    throw new Error('its game does not fit its map');
  if (String(isMatch(game) ? game.teams : []) !== String(header.seats.map(({ team }) => team)))
    throw new Error('its game does not fit its seats');
  return game;
}

function begin({ header: { mode, setup, state }, map }: Replay): Game {
  if (state !== undefined) return loadGame(mode, unpack(base64.decode(state))[STATE_ENTRY]);
  return mode === 'sandbox'
    ? createSimulation({ ...setup, map: map.grid })
    : createMatch({ ...setup, map } as MatchSetup);
}

/** The game as it stood at a replay's first tick. */
export function openingOf(replay: Replay): Game {
  try {
    return checkedAgainst(replay, begin(replay));
  } catch (cause) {
    throw new ReplayError(`its opening is damaged: ${causeOf(cause)}`, { cause });
  }
}
