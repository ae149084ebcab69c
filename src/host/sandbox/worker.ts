import { expose } from 'comlink';
import * as v from 'valibot';
import type { Cell, Point } from '../../nav/index.ts';
import { isMatch } from '../../replay/game.ts';
import { type Recorder, recordOn } from '../../replay/recorder.ts';
import { writeSave } from '../../replay/save-file.ts';
import type { WatchedSimulation } from '../../replay/track/tracked-simulation.ts';
import type { Simulation, SkirmishMap, UnitColumns } from '../../sim/index.ts';
import { heartOf } from '../heart.ts';
import { Keeper, load } from '../library/keeper.ts';
import type { FileSource } from '../library/store.ts';
import { programmeOf } from '../replay/programme.ts';
import { ReplayRunner } from '../replay/replay-runner.ts';
import { clock, openPlayback, Service } from '../service.ts';
import type { Frame, SandboxOpening, SandboxProtocol } from './frame.ts';
import { SandboxReporter } from './sandbox-reporter.ts';
import { AT_REST, type Cue, SandboxRunner } from './sandbox-runner.ts';
import { createSandbox, createSandboxOn, type Scenery } from './sandbox-setup.ts';
import { createScene, type Scene } from './scene-setup.ts';

/** A scene's cues are saved where a match has its computer players. Their commands are checked when they are issued. */
const cueSchema = v.object({ tick: v.number(), command: v.looseObject({}) });

function startOf(simulation: WatchedSimulation): Point {
  const { x, y } = simulation.unitColumns();
  return heartOf(x, y) ?? { x: simulation.terrain().width / 2, y: simulation.terrain().height / 2 };
}

export class SandboxService extends Service<SandboxProtocol> {
  private map!: SkirmishMap;

  open(mapText: string, scenery: Scenery | undefined, name: string): SandboxOpening {
    const { recorder, start } = createSandbox(mapText, scenery, name);
    this.play(recorder);
    return { start };
  }

  visit(map: SkirmishMap): SandboxOpening {
    const { recorder, start } = createSandboxOn(map);
    this.play(recorder);
    return { start };
  }

  openScene(scene: Scene): SandboxOpening {
    const { recorder, cues } = createScene(scene);
    this.play(recorder, cues);
    return { start: { x: scene.width / 2, y: scene.height / 2 } };
  }

  async load(source: FileSource): Promise<SandboxOpening> {
    const { saved, id, remark } = await load(source);
    if (isMatch(saved.recorder.game)) throw new Error('it is a save of a match');
    const cues = v.is(v.array(cueSchema), saved.computers) ? (saved.computers as unknown as Cue[]) : [];
    this.play(saved.recorder as Recorder<Simulation>, cues, id);
    return { start: startOf(saved.recorder.game), remark };
  }

  async watch(source: FileSource): Promise<SandboxOpening> {
    const playback = await openPlayback(source);
    this.map = playback.replay.map;
    const shown = (): WatchedSimulation => playback.shown as WatchedSimulation;
    this.runner = new ReplayRunner<SandboxProtocol>(playback, () => new SandboxReporter(shown()), clock, AT_REST);
    return { start: startOf(shown()), programme: programmeOf(playback.replay) };
  }

  /** Where the buildings stand that are gold mines. The simulation does not tell them apart. */
  mines(): Cell[] {
    return this.map.mines;
  }

  takeOver(): Uint8Array {
    const { playback } = this.replayRunner;
    const game = playback.branch();
    if (!game) throw new Error('a replay that is shown from its track cannot be taken over');
    return writeSave(recordOn(game, playback.replay, [], false));
  }

  protected unitsOf({ units }: Frame): UnitColumns {
    return units;
  }

  private play(recorder: Recorder<Simulation>, cues: readonly Cue[] = [], id?: string): void {
    this.map = recorder.origin.map;
    this.runner = new SandboxRunner(recorder.game, clock, cues);
    this.keeper = new Keeper({ recorder, save: () => writeSave(recorder, cues), isOver: () => false }, id);
  }
}

expose(new SandboxService());
