import { base64 } from '@scure/base';
import {
  type CommandResult,
  createMatch,
  createSimulation,
  type Match,
  type MatchSetup,
  rulesVersion,
  type Simulation,
  type SimulationSetup,
  type SkirmishMap,
} from '../sim/index.ts';
import { skirmishMapToJson } from '../sim/maps/file.ts';
import { bareMap } from '../sim/maps/skirmish-map.ts';
import { pack } from '../sim/state/archive.ts';
import {
  HASH_TICKS,
  LONGEST_REPLAY,
  LONGEST_REPLAY_FILE,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type ReplayHeader,
  type ReplayLine,
} from './format.ts';
import { type Game, isMatch, STATE_ENTRY } from './game.ts';
import type { Replay } from './read.ts';
import { ChunkWriter } from './track/codec.ts';
import { sampleMatch, sampleSimulation, TRACK_KINDS } from './track/sampling.ts';

/** Ticks between samples of the track, and the ticks or bytes after which it starts a chunk that can be read on its own. */
const SAMPLE_TICKS = 10;
const CHUNK_TICKS = 400;
const CHUNK_BYTES: number = 1 << 17;
/** It stops this many characters short of the longest file, which leaves room for the lines that end one. */
const SPARE_CHARACTERS: number = 1 << 24;

export type Origin = Pick<ReplayHeader, 'mode' | 'seats' | 'setup' | 'tick' | 'state'> & { map: SkirmishMap };

/** Records all that is done to `game`. Use that in place of the game that it was made from. */
export class Recorder<Kind extends Game> {
  readonly game: Kind;
  readonly origin: Origin;

  private readonly inner: Kind;
  /** A chunk of track is packed only when the file is asked for, which keeps that work out of the ticks. */
  private readonly lines: (string | { chunk: ChunkWriter; tick: number })[];
  /** Made on demand, as a large map takes a while. */
  private header: string | undefined = undefined;
  private length: number;
  private commands: string[] = [];
  private chunk: ChunkWriter = new ChunkWriter();
  private chunkEnds: number = 0;
  private sampledLayout: number = -1;
  private isStepping: boolean = false;
  private fallen: number = 0;
  private felled: number[] = [];
  /** The tick of the last step that was whole, and the lines that ended the recording if it has reached a limit. */
  private tick: number;
  private ending: string[] | undefined = undefined;

  constructor(inner: Kind, origin: Origin, lines: readonly ReplayLine[] = []) {
    this.inner = inner;
    this.origin = origin;
    this.tick = inner.tick;
    const texts = lines.map((line) => JSON.stringify(line));
    this.lines = texts;
    this.length = texts.reduce(
      (sum, line) => sum + line.length,
      2 * origin.map.grid.blocked.length + (origin.state?.length ?? 0),
    );
    this.game = Object.create(inner, {
      issue: { value: (command: never) => this.issue(command), writable: true },
      step: { value: () => this.step() },
    });
    if (lines.length === 0) this.write(this.hashLine());
    this.sample();
  }

  /** Whether it has stopped at the limit of a replay's length or size. The game goes on. */
  get isFull(): boolean {
    return this.ending !== undefined;
  }

  /** The whole file so far. After a step that threw, it ends with that step's commands. */
  text(): string {
    const { map, ...origin } = this.origin;
    const stamp = { format: REPLAY_FORMAT, formatVersion: REPLAY_VERSION, rulesVersion: rulesVersion() };
    this.header ??= JSON.stringify({ ...stamp, ...origin, kinds: TRACK_KINDS, map: skirmishMapToJson(map) });
    for (const [i, line] of this.lines.entries()) {
      if (typeof line === 'string') continue;
      const packed = JSON.stringify(line.chunk.toLine(line.tick));
      this.lines[i] = packed;
      this.length += packed.length - line.chunk.size;
    }
    return `${[this.header, ...this.lines, ...(this.ending ?? this.lastLines())].join('\n')}\n`;
  }

  private issue(command: never): CommandResult {
    const result = this.inner.issue(command);
    if (result.accepted) this.commands.push(JSON.stringify(command));
    return result;
  }

  private step(): void {
    const { inner } = this;
    const commands = this.commandLines();
    this.commands = [];
    if (!this.isFull) for (const line of commands) this.write(line);
    this.isStepping = true;
    inner.step();
    this.isStepping = false;
    if (this.isFull) return;
    this.tick = inner.tick;
    if (isMatch(inner)) this.noteEvents(inner);
    if (this.tick % SAMPLE_TICKS === 0) this.sample();
    if (this.tick % HASH_TICKS !== 0) return;
    this.write(this.hashLine());
    this.fallen = 0;
    this.felled = [];
    if (this.tick - this.origin.tick >= LONGEST_REPLAY || this.length > LONGEST_REPLAY_FILE - SPARE_CHARACTERS)
      this.ending = this.lastLines();
  }

  private noteEvents(match: Match): void {
    for (const { type, x, y } of match.events()) {
      if (type === 'died' || type === 'razed') this.fallen++;
      if (type === 'felled') this.felled.push(Math.floor(y) * this.origin.map.grid.width + Math.floor(x));
    }
  }

  private sample(): void {
    const { inner, tick } = this;
    if (!this.chunk.isEmpty && (tick >= this.chunkEnds || this.chunk.size > CHUNK_BYTES)) {
      this.lines.push({ chunk: this.chunk, tick });
      this.length += this.chunk.size;
      this.chunk = new ChunkWriter();
    }
    if (this.chunk.isEmpty) this.chunkEnds = tick + CHUNK_TICKS;
    const game: Game = inner;
    if (isMatch(game)) {
      this.chunk.add(sampleMatch(game, this.chunk.isEmpty || tick % HASH_TICKS === 0));
    } else {
      this.chunk.add(sampleSimulation(game, this.chunk.isEmpty || this.sampledLayout !== game.layoutVersion));
      this.sampledLayout = game.layoutVersion;
    }
  }

  private commandLines(): string[] {
    return this.commands.length === 0 ? [] : [`{"type":"commands","tick":${this.tick},"commands":[${this.commands}]}`];
  }

  private hashLine(): string {
    const { tick, fallen, felled } = this;
    return JSON.stringify({
      type: 'hash',
      tick,
      hash: this.inner.hash(),
      fallen: fallen || undefined,
      felled: felled.length > 0 ? felled : undefined,
    });
  }

  private lastLines(): string[] {
    const { inner, tick } = this;
    // A hash covers the commands that wait, so one is taken only where none does.
    const canHash = !this.isStepping && this.commands.length === 0 && tick % HASH_TICKS !== 0;
    const outcome = isMatch(inner) && !this.isStepping ? { winner: inner.winner, history: inner.history() } : {};
    return [
      ...(canHash ? [this.hashLine()] : []),
      JSON.stringify(this.chunk.toLine(tick)),
      ...this.commandLines(),
      JSON.stringify({ type: 'end', tick, ...outcome }),
    ];
  }

  private write(line: string): void {
    this.lines.push(line);
    this.length += line.length + 1;
  }
}

export function recordMatch({ map, ...setup }: MatchSetup, seats: ReplayHeader['seats']): Recorder<Match> {
  return new Recorder(createMatch({ map, ...setup }), { mode: setup.mode ?? 'skirmish', seats, map, setup, tick: 0 });
}

export function recordSimulation({ map: grid, ...setup }: SimulationSetup, name: string): Recorder<Simulation> {
  const map = bareMap(grid, name);
  return new Recorder(createSimulation({ map: grid, ...setup }), { mode: 'sandbox', seats: [], map, setup, tick: 0 });
}

/**
 * Goes on recording a game from where it stands in a replay, and drops what came after. `isWaiting` keeps the commands of
 * that very tick, for a game that has them waiting. If the replay does not lead there, a new one starts from the game's state.
 */
export function recordOn<Kind extends Game>(
  game: Kind,
  replay: Replay,
  seats: ReplayHeader['seats'],
  isWaiting: boolean,
): Recorder<Kind> {
  const { mode, setup, state } = replay.header;
  const { tick } = game;
  const origin = { mode, seats, map: replay.map, setup };
  if (replay.header.rulesVersion !== rulesVersion() || replay.lastTick < tick)
    return new Recorder(game, {
      ...origin,
      tick,
      state: base64.encode(pack({ [STATE_ENTRY]: [game.save(), { level: 1 }] })),
    });
  const lines = replay.lines.flatMap((line): ReplayLine[] => {
    if (line.type === 'track' && line.from <= tick) return [{ ...line, tick: Math.min(line.tick, tick) }];
    return line.tick < tick || (line.tick === tick && (line.type === 'hash' || isWaiting)) ? [line] : [];
  });
  return new Recorder(game, { ...origin, tick: replay.firstTick, state }, lines);
}
