import { strToU8 } from 'fflate';
import { replayIn } from '../../replay/describe.ts';
import { type Game, isMatch } from '../../replay/game.ts';
import type { Recorder } from '../../replay/recorder.ts';
import { readSave, type SavedGame } from '../../replay/save-file.ts';
import { rulesVersion } from '../../sim/index.ts';
import { claim, isClaimed } from './claims.ts';
import { type Entry, type FileSource, freshId, listEntries, readFile, writeFile } from './store.ts';

/** Older ones are cut down to their replays. */
export const MOST_AUTOSAVES: number = 5;

export interface Keepable {
  readonly recorder: Recorder<Game>;
  save(): Uint8Array;
  /** There is nothing left to continue. */
  isOver(): boolean;
}

export interface Loaded {
  saved: SavedGame;
  /** The autosave that the game goes on writing, if it was loaded from one. */
  id?: string;
  /** What the player should be told. */
  remark?: string;
}

export async function load(source: FileSource): Promise<Loaded> {
  const entry = typeof source === 'string' ? (await listEntries()).find(({ id }) => id === source) : undefined;
  const isOurs = entry?.isAutosave && (await claim(entry.id));
  const saved = readSave(await readFile(source));
  if (!saved.isExact)
    return { saved, remark: 'This game was saved under other rules. It goes on under today’s, with a new replay.' };
  if (isOurs) return { saved, id: entry.id };
  const isShared = entry?.isAutosave && (await isClaimed(entry.id));
  return { saved, remark: isShared ? 'This game is open in another tab, so here it goes on as a copy.' : undefined };
}

/** Keeps one running game in the library, under one entry that no other game writes to. */
export class Keeper {
  private readonly game: Keepable;
  private readonly id: string;
  /** A sandbox run is not worth an entry until the player has done something. */
  private isWanted: boolean;
  private keptTick: number | undefined;
  private isBroken: boolean = false;
  private writing: Promise<unknown>;

  /** `id` is that of an autosave that has been claimed. */
  constructor(game: Keepable, id?: string) {
    this.game = game;
    this.id = id ?? freshId();
    this.isWanted = id !== undefined || isMatch(game.recorder.game);
    this.writing = id === undefined ? claim(this.id) : Promise.resolve();
  }

  get isFull(): boolean {
    return this.game.recorder.isFull;
  }

  noteCommand(): void {
    this.isWanted = true;
    this.keptTick = undefined;
  }

  /** The state may be half-way through a tick, so it is never saved again. */
  noteFailure(): void {
    this.isBroken = true;
    this.keptTick = undefined;
  }

  replay(): Uint8Array {
    return strToU8(this.game.recorder.text());
  }

  saveFile(): Uint8Array {
    if (this.isBroken) throw new Error('the simulation has stopped with an error');
    return this.game.save();
  }

  save(name: string): Promise<void> {
    return writeFile({ ...this.describe('save'), id: freshId(), name }, this.saveFile());
  }

  /** Calls take their turns, so an older state never lands on a newer. */
  autosave(): Promise<void> {
    const written = this.writing.then(() => this.write());
    this.writing = written.catch(() => {
      this.keptTick = undefined;
    });
    return written;
  }

  private async write(): Promise<void> {
    const { tick } = this.game.recorder.game;
    if (!this.isWanted || tick === this.keptTick) return;
    this.keptTick = tick;
    if (this.isBroken) {
      // Beside the autosave, which is the last good state.
      const entry = this.describe('replay');
      await writeFile({ ...entry, id: `${entry.id}-error`, name: `${entry.name}, up to an error` }, this.replay());
    } else if (this.game.isOver()) {
      await writeFile(this.describe('replay'), this.replay());
    } else {
      await writeFile({ ...this.describe('save'), isAutosave: true }, this.saveFile());
      await retireAutosaves();
    }
  }

  private describe(type: Entry['type']): Omit<Entry, 'size'> {
    const { game, origin } = this.game.recorder;
    const { mode, seats, map } = origin;
    return {
      id: this.id,
      name: map.name,
      writtenAt: Date.now(),
      isAutosave: false,
      type,
      mode,
      seats,
      mapName: map.name,
      tick: game.tick,
      winner: isMatch(game) ? game.winner : undefined,
      isCutOff: false,
      rulesVersion: rulesVersion(),
    };
  }
}

async function retireAutosaves(): Promise<void> {
  for (const entry of (await listEntries()).filter(({ isAutosave }) => isAutosave).slice(MOST_AUTOSAVES)) {
    // One that cannot be read or rewritten stays as it is, and is no fault of the autosave that has just been written.
    if (!(await isClaimed(entry.id))) await retire(entry).catch(() => undefined);
  }
}

async function retire(entry: Entry): Promise<void> {
  const { header, lines, end } = replayIn(await readFile(entry.id));
  const text = [header, ...lines, ...(end ? [end] : [])].map((line) => `${JSON.stringify(line)}\n`).join('');
  await writeFile({ ...entry, type: 'replay', isAutosave: false }, strToU8(text), entry);
}
