import { LARGEST_FILE, replayIn } from '../replay/describe.ts';
import { openingOf, STATE_ENTRY } from '../replay/game.ts';
import { unpackSave } from '../replay/save-file.ts';
import { type Mismatch, verify } from '../replay/script.ts';
import { diffStates, rulesVersion } from '../sim/index.ts';
import { isSaveFile, unpack } from '../sim/state/archive.ts';
import { readStoredState } from '../sim/state/stored-state.ts';
import { withProgress } from './progress.ts';
import { readBytesAs } from './read-file.ts';
import { printable, type Terminal } from './terminal.ts';

const REPORT_TICKS: number = 200;

export interface JsonFlag {
  json?: boolean;
}

function describeMismatch({ tick, lastGoodTick, reason }: Mismatch): string {
  return `mismatch at tick ${tick}: ${reason}${lastGoodTick === undefined ? '' : `. All was well at tick ${lastGoodTick}`}`;
}

export async function runVerify(file: string, { json }: JsonFlag, { stdout, stderr }: Terminal): Promise<void> {
  const { replay, game } = await readBytesAs(file, LARGEST_FILE, (bytes) => {
    const read = replayIn(bytes);
    if (read.header.rulesVersion === rulesVersion()) return { replay: read, game: openingOf(read) };
    throw new Error(
      `it was recorded under rules ${read.header.rulesVersion}, and these are ${rulesVersion()}. The game can show it from its track, but it cannot be checked`,
    );
  });
  const mismatch = withProgress(stderr, '{value}/{total} ticks', (report) =>
    verify(replay, game, (tick) => tick % REPORT_TICKS === 0 && report(tick, replay.lastTick)),
  );
  const cutOff = replay.end === undefined;
  const { tick: ticks } = game;
  if (json)
    stdout.write(
      `${JSON.stringify({ ok: !mismatch, ticks, hash: game.hash(), cutOff, firstBadTick: mismatch?.tick ?? null })}\n`,
    );
  if (mismatch !== undefined) throw new Error(describeMismatch(mismatch));
  if (!json) stdout.write(`ok: ${ticks} ticks, hash ${game.hash()}${cutOff ? '. The file is cut off there' : ''}\n`);
}

/** The state in a game's save, or else what a simulation's `save()` returned. */
function stateIn(bytes: Uint8Array): Uint8Array {
  const state = isSaveFile(bytes) && STATE_ENTRY in unpack(bytes, [STATE_ENTRY]) ? unpackSave(bytes).state : bytes;
  readStoredState(state);
  return state;
}

export async function runDiff(files: readonly string[], { json }: JsonFlag, { stdout }: Terminal): Promise<void> {
  const [left, right] = await Promise.all(files.map((file) => readBytesAs(file, LARGEST_FILE, stateIn)));
  const differences = diffStates(left, right);
  const shown = (value: unknown): string => printable(JSON.stringify(value) ?? 'nothing');
  const lines = differences.map(
    (one) => `${one.entity}, ${printable(one.field)}: ${shown(one.left)} → ${shown(one.right)}`,
  );
  stdout.write(`${json ? JSON.stringify(differences) : lines.join('\n') || 'The states are equal'}\n`);
  if (differences.length > 0) throw new Error('the states differ');
}
