import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { rulesVersion } from '../sim/index.ts';
import { pack, unpack } from '../sim/state/archive.ts';
import { hashEntries } from '../sim/state/hash.ts';
import { jsonIn, readStamped } from '../sim/state/stored-state.ts';
import { checkedAgainst, type Game, loadGame, STATE_ENTRY } from './game.ts';
import { type Replay, readReplayFile } from './read.ts';
import { type Recorder, recordOn } from './recorder.ts';

const FORMAT = 'marchland-save';
const FORMAT_VERSION = 1;
const HEADER = 'save.json';
const REPLAY_ENTRY = 'replay.jsonl';
const PLAYERS_ENTRY = 'computers.json';

const headerSchema = v.object({ format: v.literal(FORMAT), check: v.string() });

export interface SavedGame {
  /** Its game goes on from the save, and so does its replay. */
  recorder: Recorder<Game>;
  /** By player: what each computer player had in mind. */
  computers: unknown[];
  /** False if it was saved under other rules, so that routes were planned afresh and a new replay has begun. */
  isExact: boolean;
}

/** A zip of a game's state, its computer players' state, and its replay so far. */
export function writeSave(recorder: Recorder<Game>, computers: readonly unknown[] = []): Uint8Array {
  const entries = {
    [STATE_ENTRY]: recorder.game.save(),
    [PLAYERS_ENTRY]: strToU8(JSON.stringify(computers)),
    [REPLAY_ENTRY]: strToU8(recorder.text()),
  };
  const header = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    rulesVersion: rulesVersion(),
    check: hashEntries(Object.entries(entries)),
  };
  return pack({ [HEADER]: strToU8(JSON.stringify(header)), ...entries });
}

/** The parts of a save, checked against its checksum. Throws an Error that names the cause. */
export function unpackSave(bytes: Uint8Array): {
  state: Uint8Array;
  replay: Replay;
  computers: unknown[];
  isExact: boolean;
} {
  const { [HEADER]: headerBytes, ...entries } = unpack(bytes);
  const header = readStamped(headerBytes, FORMAT_VERSION);
  if (!v.is(headerSchema, header)) throw new Error('it is not a Marchland save');
  if (hashEntries(Object.entries(entries)) !== header.check)
    throw new Error('it is damaged: its contents do not match its checksum');
  const computers = jsonIn(entries[PLAYERS_ENTRY]);
  if (!(STATE_ENTRY in entries && REPLAY_ENTRY in entries && Array.isArray(computers)))
    throw new Error('it is damaged: a part of it is missing');
  const replay = readReplayFile(entries[REPLAY_ENTRY]);
  return { state: entries[STATE_ENTRY], replay, computers, isExact: replay.header.rulesVersion === rulesVersion() };
}

export function readSave(bytes: Uint8Array): SavedGame {
  const { state, replay, computers, isExact } = unpackSave(bytes);
  const { mode, seats } = replay.header;
  const game = checkedAgainst(replay, loadGame(mode, state));
  if (game.tick < replay.firstTick) throw new Error('it is damaged: its game is older than its replay');
  return { recorder: recordOn(game, replay, seats, true), computers, isExact };
}
