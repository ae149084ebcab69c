import { oneLine } from '../sim/state/archive.ts';
import type { Game } from './game.ts';
import { linesOf, type Replay } from './read.ts';

/** Where a game left its recording. Hashes are a second apart, so the cause lies after `lastGoodTick`. */
export interface Mismatch {
  tick: number;
  lastGoodTick: number | undefined;
  reason: string;
}

/** A replay's commands and hashes, by tick. */
export class Script {
  private readonly commands: Map<number, unknown[]> = new Map();
  private readonly hashes: Map<number, string>;

  constructor(replay: Replay) {
    for (const { tick, commands } of linesOf(replay, 'commands')) {
      const all = this.commands.get(tick) ?? [];
      for (const command of commands) all.push(command);
      this.commands.set(tick, all);
    }
    this.hashes = new Map(linesOf(replay, 'hash').map(({ tick, hash }) => [tick, hash]));
  }

  /** Compares a game with the hash for its tick, if there is one. */
  check(game: Game): Mismatch | undefined {
    const recorded = this.hashes.get(game.tick);
    const found = recorded && game.hash();
    return found === recorded
      ? undefined
      : this.mismatchAt(game.tick, `the hash is ${found}, and ${recorded} was recorded`);
  }

  /** Issues the commands of a game's tick, and steps it. */
  advance(game: Game): Mismatch | undefined {
    for (const command of this.commands.get(game.tick) ?? []) {
      const result = game.issue(command as never);
      if (!result.accepted)
        return this.mismatchAt(game.tick, `a recorded command is refused: ${oneLine(result.reason)}`);
    }
    game.step();
    return undefined;
  }

  private mismatchAt(tick: number, reason: string): Mismatch {
    return { tick, lastGoodTick: [...this.hashes.keys()].findLast((hashed) => hashed < tick), reason };
  }
}

/** Plays a replay through `game`, which stands at its opening, and returns the first mismatch. */
export function verify(replay: Replay, game: Game, onTick?: (tick: number) => void): Mismatch | undefined {
  const script = new Script(replay);
  let mismatch = script.check(game);
  while (mismatch === undefined && game.tick < replay.lastTick) {
    mismatch = script.advance(game) ?? script.check(game);
    onTick?.(game.tick);
  }
  return mismatch;
}
