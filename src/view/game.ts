import { type Signal, signal } from '@preact/signals';
import { type Connection, connect } from '../host/connection.ts';
import type { Frame, Layout, RunSettings } from '../host/frame.ts';
import type { GridMap, Point } from '../nav/index.ts';
import type { Command } from '../sim/index.ts';
import { Army } from './army.ts';

/** A glide outlasts its tick a little, so that a frame that is slightly late causes no stutter. */
const GLIDE_STRETCH: number = 1.25;
const MAX_GLIDE_MS: number = 300;
/** In cells. A unit that is this much further on than the fastest could walk has been teleported. */
const LEAP: number = 3;
const FASTEST_A_TICK: number = 0.3;

/** The page's copy of one running simulation. */
export class Game {
  /** Where the army stood at first. */
  readonly start: Point;
  readonly army: Army;
  /** What the simulation threw, after which it is stopped. */
  readonly failure: Signal<string | undefined> = signal();
  frame: Frame;
  map: GridMap;
  layout: Layout;
  private readonly connection: Connection;
  private awaitingFrame: boolean = false;

  /** Rejects with the reason if the map cannot be played. The game starts paused. */
  static async open(setUp: (api: Connection['api']) => Promise<Point>): Promise<Game> {
    const connection = connect();
    const opening = async (): Promise<Game> =>
      new Game(connection, await setUp(connection.api), await connection.api.nextFrame());
    try {
      const outcome = await Promise.race([opening(), connection.crashed]);
      if (outcome instanceof Error) throw new Error(`the simulation failed: ${outcome.message}`);
      return outcome;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  private constructor(connection: Connection, start: Point, frame: Frame) {
    if (!frame.terrain || !frame.layout) throw new Error('the first frame lacks the map');
    this.connection = connection;
    this.start = start;
    this.frame = frame;
    this.map = frame.terrain;
    this.layout = frame.layout;
    this.army = new Army(frame.units);
    connection.crashed.then(this.fail);
  }

  /** Call once for each picture drawn: that is what paces the frames. */
  update(elapsedMs: number): void {
    this.army.glide(elapsedMs);
    if (this.awaitingFrame) return;
    this.awaitingFrame = true;
    this.connection.api.nextFrame().then((frame) => this.accept(frame), this.fail);
  }

  configure(settings: RunSettings): void {
    this.connection.api.configure(settings).catch(this.fail);
  }

  step(): void {
    this.connection.api.step().catch(this.fail);
  }

  /** Resolves to the reason for the first rejection, if there is one. */
  async issue(commands: Command[]): Promise<string | undefined> {
    // Buildings take their ground at once, or a quick second click could put another on top.
    const claims = commands.flatMap((command) => {
      if (command.type !== 'block') return [];
      const { x, y, width, height } = command;
      return [{ command, rect: { x, y, width, height } }];
    });
    this.layout = { ...this.layout, buildings: [...this.layout.buildings, ...claims.map(({ rect }) => rect)] };
    const results = (await this.connection.api.issue(commands).catch(this.fail)) ?? [];
    const lost = claims.filter(({ command }) => !results[commands.indexOf(command)]?.accepted).map(({ rect }) => rect);
    this.layout = { ...this.layout, buildings: this.layout.buildings.filter((rect) => !lost.includes(rect)) };
    return results.find((result) => !result.accepted)?.reason;
  }

  close(): void {
    this.connection.close();
  }

  private accept(frame: Frame): void {
    const ticks = Math.max(1, frame.tick - this.frame.tick);
    this.army.accept(
      frame.units,
      Math.min(ticks * frame.intervalMs * GLIDE_STRETCH, MAX_GLIDE_MS),
      LEAP + ticks * FASTEST_A_TICK,
    );
    this.frame = frame;
    this.map = frame.terrain ?? this.map;
    this.layout = frame.layout ?? this.layout;
    this.awaitingFrame = false;
  }

  private readonly fail = (error: unknown): undefined => {
    this.failure.value ??= error instanceof Error ? error.message : String(error);
    this.close();
  };
}
