import * as v from 'valibot';
import { describeIssue } from '../sim/commands/schema.ts';
import type { SkirmishMap } from '../sim/index.ts';
import { skirmishMapFromJson } from '../sim/maps/file.ts';
import {
  HASH_TICKS,
  headerSchema,
  type LineOf,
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

const stampSchema = v.object({ format: v.literal(REPLAY_FORMAT), formatVersion: v.number() });

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseLine<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  number: number,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const cause = json === undefined ? 'it is not JSON' : describeIssue(parsed.issues[0]).slice(0, 200);
  throw new ReplayError(`line ${number} is damaged: ${cause}`);
}

function readHeader(text: string): Pick<Replay, 'header' | 'map'> {
  if (!text.slice(0, 200).includes(REPLAY_FORMAT)) throw new ReplayError('it is not a Marchland replay');
  const json = jsonOf(text);
  if (v.is(stampSchema, json) && json.formatVersion > REPLAY_VERSION)
    throw new ReplayError(
      `it has format ${json.formatVersion}, and needs a newer Marchland; this one reads up to ${REPLAY_VERSION}`,
    );
  const header = parseLine(headerSchema, json, 1);
  if ((header.mode === 'sandbox') !== header.seats.length < 2)
    throw new ReplayError('line 1 is damaged: its seats do not fit its mode');
  try {
    return { header, map: skirmishMapFromJson(header.map) };
  } catch (cause) {
    throw new ReplayError(`its map is damaged: ${(cause as Error).message}`, { cause });
  }
}

export function linesOf<Type extends ReplayLine['type']>({ lines }: Replay, type: Type): LineOf<Type>[] {
  return lines.filter((line): line is LineOf<Type> => line.type === type);
}

/** Reads a replay's file. One that is cut off is read to its last whole line. Throws a `ReplayError` that names the cause. */
export function readReplay(text: string): Replay {
  if (text.length > LONGEST_REPLAY_FILE)
    throw new ReplayError(`it is past the limit of ${LONGEST_REPLAY_FILE >> 20} MB`);
  // Trimming also takes off a byte-order mark.
  const rows = text.trim().split(/\r\n?|\n/);
  const { header, map } = readHeader(rows[0]);
  const replay: Replay = { header, map, lines: [], firstTick: header.tick, lastTick: header.tick, end: undefined };
  let hashedAt = header.tick;
  for (let i = 1; i < rows.length; i++) {
    if (rows[i].trim() === '') continue;
    const json = jsonOf(rows[i]);
    if (json === undefined && i === rows.length - 1) break;
    const line = parseLine(lineSchema, json, i + 1);
    if (replay.end !== undefined || line.tick < replay.lastTick || line.tick > hashedAt + HASH_TICKS)
      throw new ReplayError(`line ${i + 1} is out of order, or the one before it is missing`);
    if (line.type === 'track' && !isIntact(line))
      throw new ReplayError(`line ${i + 1} is damaged: it does not match its checksum`);
    if (line.type === 'hash') hashedAt = line.tick;
    if (line.type === 'end') replay.end = line;
    else replay.lines.push(line);
    replay.lastTick = line.tick;
  }
  return replay;
}
