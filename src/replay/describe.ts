import { isSaveFile, MOST_UNPACKED_BYTES } from '../sim/state/archive.ts';
import type { ReplayHeader } from './format.ts';
import { Playback } from './playback.ts';
import { type Replay, readReplayFile } from './read.ts';
import { readSave, unpackSave } from './save-file.ts';
import { Track } from './track/track.ts';

/** In bytes. No replay or save that can be read is larger, so a larger file need not even be opened. */
export const LARGEST_FILE: number = MOST_UNPACKED_BYTES;

/** What a list of files shows of one. */
export interface FileSummary extends Pick<ReplayHeader, 'mode' | 'seats'> {
  type: 'replay' | 'save';
  mapName: string;
  /** The last of a replay, or the one that a save stands at. */
  tick: number;
  /** The team that won, or null for a draw. */
  winner: number | null | undefined;
  isCutOff: boolean;
  rulesVersion: string;
}

function summarise(type: FileSummary['type'], { header, map, lastTick, end }: Replay): FileSummary {
  const { mode, seats, rulesVersion } = header;
  return {
    type,
    mode,
    seats,
    mapName: map.name,
    tick: lastTick,
    winner: end?.winner,
    isCutOff: end === undefined,
    rulesVersion,
  };
}

/** The replay in a replay's file or in a save. */
export function replayIn(bytes: Uint8Array): Replay {
  if (bytes.length > LARGEST_FILE) throw new Error(`it is past the limit of ${LARGEST_FILE >> 20} MB`);
  return isSaveFile(bytes) ? unpackSave(bytes).replay : readReplayFile(bytes);
}

/** Opens a file from elsewhere, to see that it can be. Throws an Error that names the cause. */
export function examineFile(bytes: Uint8Array): FileSummary {
  const replay = replayIn(bytes);
  new Track(replay).check();
  if (!isSaveFile(bytes)) return { ...summarise('replay', replay), tick: new Playback(replay).lastTick };
  return { ...summarise('save', replay), tick: readSave(bytes).recorder.game.tick };
}
