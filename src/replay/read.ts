import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { describeIssue } from '../sim/commands/schema.ts';
import type { SkirmishMap } from '../sim/index.ts';
import { skirmishMapFromJson } from '../sim/maps/file.ts';
import { causeOf, oneLine } from '../sim/state/archive.ts';
import {
  HASH_TICKS,
  headerSchema,
  type LineOf,
  LONGEST_REPLAY,
  LONGEST_REPLAY_FILE,
  lineSchema,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  ReplayError,
  type ReplayHeader,
  type ReplayLine,
} from './format.ts';
import { isIntact } from './track/codec.ts';

export interface Replay {
  header: ReplayHeader;
  map: SkirmishMap;
  /** All after the header. */
  lines: ReplayLine[];
  firstTick: number;
  lastTick: number;
  /** Absent if the file was cut off. */
  end: LineOf<'end'> | undefined;
}

const UNRELATED = 'it is not a Marchland replay';
/** In bytes: enough of a file's start to tell most others by, without decoding the rest. */
const GLANCE = 4096;

const stampSchema = v.object({ format: v.literal(REPLAY_FORMAT), formatVersion: v.number() });

function checkLength({ length }: string | Uint8Array): void {
  if (length > LONGEST_REPLAY_FILE) throw new ReplayError(`it is past the limit of ${LONGEST_REPLAY_FILE >> 20} MB`);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The lines that are not empty, one at a time, so that a wrong file is refused before the rest of it is looked at. */
function* rowsOf(text: string): Generator<{ row: string; number: number; isLast: boolean }, undefined> {
  const end = text.trimEnd().length;
  let [number, at] = [1, 0];
  // A byte-order mark counts as white space.
  for (const { 0: row, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; at < index; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) number++;
    at += row.length;
    yield { row, number, isLast: at >= end };
  }
}

function parseLine<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  number: number,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const cause = json === undefined ? 'it is not JSON' : oneLine(describeIssue(parsed.issues[0]));
  throw new ReplayError(`line ${number} is damaged: ${cause}`);
}

function readHeader(text: string): Pick<Replay, 'header' | 'map'> {
  if (!text.includes(REPLAY_FORMAT) || !text.startsWith('{')) throw new ReplayError(UNRELATED);
  const json = jsonOf(text);
  if (v.is(stampSchema, json) && json.formatVersion > REPLAY_VERSION)
    throw new ReplayError(
      `it has format ${json.formatVersion}, and needs a newer Marchland; this one reads up to ${REPLAY_VERSION}`,
    );
  const header = parseLine(headerSchema, json, 1);
  if ((header.mode === 'sandbox') !== header.seats.length < 2)
    throw new ReplayError('line 1 is damaged: its seats do not fit its mode');
  try {
    const map = skirmishMapFromJson(header.map);
    if (map.starts.length < header.seats.length) throw new Error('it has fewer starts than there are players');
    return { header, map };
  } catch (cause) {
    throw new ReplayError(`its map is damaged: ${causeOf(cause)}`, { cause });
  }
}

export function linesOf<Type extends ReplayLine['type']>({ lines }: Replay, type: Type): LineOf<Type>[] {
  return lines.filter((line): line is LineOf<Type> => line.type === type);
}

/** Reads a replay's file. One that is cut off is read to its last whole line. Throws a `ReplayError` that names the cause. */
export function readReplay(text: string): Replay {
  checkLength(text);
  const rows = rowsOf(text);
  const { header, map } = readHeader(rows.next().value?.row ?? '');
  const replay: Replay = { header, map, lines: [], firstTick: header.tick, lastTick: header.tick, end: undefined };
  let hashedAt = header.tick;
  for (const { row, number, isLast } of rows) {
    const json = jsonOf(row);
    if (json === undefined && isLast) break;
    const line = parseLine(lineSchema, json, number);
    if (replay.end !== undefined || line.tick < replay.lastTick || line.tick > hashedAt + HASH_TICKS)
      throw new ReplayError(`line ${number} is out of order, or the one before it is missing`);
    if (line.tick > header.tick + LONGEST_REPLAY + HASH_TICKS)
      throw new ReplayError('it is past the limit of 24 hours');
    if (line.type === 'track' && !isIntact(line))
      throw new ReplayError(`line ${number} is damaged: it does not match its checksum`);
    if (line.type === 'hash') hashedAt = line.tick;
    if (line.type === 'end') replay.end = line;
    else replay.lines.push(line);
    replay.lastTick = line.tick;
  }
  return replay;
}

export function readReplayFile(bytes: Uint8Array): Replay {
  checkLength(bytes);
  if (!/^\s*\{/.test(strFromU8(bytes.subarray(0, GLANCE)))) throw new ReplayError(UNRELATED);
  return readReplay(strFromU8(bytes));
}
