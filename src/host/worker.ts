import { expose, transfer } from 'comlink';
import type { Point } from '../nav/index.ts';
import type { Command, CommandResult } from '../sim/index.ts';
import type { Frame, RunSettings } from './frame.ts';
import { Runner } from './runner.ts';
import { createSandbox, type Scenery } from './sandbox-setup.ts';
import { createScene, type Scene } from './scene-setup.ts';

let runner: Runner;
let timer: ReturnType<typeof setTimeout> | undefined;
let wakeReader: (() => void) | undefined;

/** An exception in here reaches the page as the worker's `error` event, and no further tick is scheduled. */
function pump(): void {
  const wait = runner.runDue();
  if (wait !== undefined) schedule(wait);
  if (runner.hasNews) wakeReader?.();
}

function schedule(wait: number): void {
  clearTimeout(timer);
  timer = setTimeout(pump, Math.ceil(wait));
}

const api = {
  /** Returns where the army stands. */
  open(mapText: string, scenery?: Scenery): Point {
    const { simulation, start } = createSandbox(mapText, scenery);
    runner = new Runner(simulation, () => performance.now());
    return start;
  },

  /** Returns the middle of the scene. */
  openScene(scene: Scene): Point {
    const { simulation, cues } = createScene(scene);
    runner = new Runner(simulation, () => performance.now(), cues);
    return { x: scene.width / 2, y: scene.height / 2 };
  },

  configure(settings: RunSettings): void {
    runner.configure(settings);
    schedule(0);
  },

  issue(commands: readonly Command[]): CommandResult[] {
    schedule(0);
    return runner.issue(commands);
  },

  step(): void {
    runner.step();
    schedule(0);
  },

  /** Frames are only ever sent as answers, so a slow page skips ticks and no queue can grow. */
  async nextFrame(): Promise<Frame> {
    if (!runner.hasNews) {
      await new Promise<void>((resolve) => {
        wakeReader = resolve;
      });
    }
    const frame = runner.takeFrame();
    const buffers = Object.values(frame.units).flatMap((column) => (ArrayBuffer.isView(column) ? [column.buffer] : []));
    return transfer(frame, [...new Set(buffers)]);
  },
};

export type WorkerApi = typeof api;

expose(api);
