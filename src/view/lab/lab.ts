import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { reasonOf } from '../../host/connection.ts';
import type { Answer } from '../../host/lab/answer.ts';
import { type Contender, contender, type Display, type LabScene, type Question } from '../../host/lab/scene.ts';
import { LAB_SCENES } from '../../host/lab/scenes.ts';
import type { LabService } from '../../host/lab/service.ts';
import type { TableView } from '../../host/lab/survey.ts';
import { stepsOn } from '../../host/lab/tape.ts';
import type { Method } from '../../host/methods.ts';
import type { Directions } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { Camera, type Size } from '../camera.ts';
import { Draft } from '../draft/draft.ts';
import type { Notice } from '../notice.ts';
import { LabLine } from './lab-line.ts';
import { Playhead } from './playhead.ts';
import { Walk } from './walk.ts';

/** After this long without a change, the scene counts as settled: its link is made, and JPS+ gets its landmarks. */
const SETTLE_MS: number = 400;
const QUICK_MS: number = 20;
const FIT_SHARE: number = 0.94;
/** The order in which panes are added. */
const RIVALS: readonly Method[] = ['astar', 'jps', 'jps+', 'dijkstra'];

export type LabTool = 'move' | 'wall' | 'slow' | 'teleporter' | 'boulder' | 'erase';

/** The state of the lab's page. The searches run in a worker, one request at a time and always for the latest state. */
export class Lab {
  readonly camera: Camera = new Camera(FIT_SHARE);
  readonly draft: Draft = new Draft(LAB_SCENES[0].map);
  /** The map as it was opened. */
  readonly opened: Signal<SkirmishMap> = signal(LAB_SCENES[0].map);
  readonly question: Signal<Question> = signal(LAB_SCENES[0].question);
  readonly display: Signal<Display> = signal(LAB_SCENES[0].display);
  /** By pane. They can be behind the question for a moment. */
  readonly answers: Signal<readonly Answer[]> = signal([]);
  readonly table: Signal<TableView | undefined> = signal();
  readonly playhead: Playhead = new Playhead(
    computed(() => Math.max(0, ...this.answers.value.map(({ tape }) => stepsOn(tape)))),
  );
  /** By pane, while units are on their way. */
  readonly walks: Signal<readonly Walk[]> = signal([]);
  readonly tool: Signal<LabTool> = signal('move');
  readonly brushSize: Signal<number> = signal(1);
  readonly notice: Signal<Notice | undefined> = signal();
  /** The scene as text for an address: undefined if it is too large, and null until it has settled. */
  readonly code: Signal<string | undefined | null> = signal(null);
  readonly isWorking: Signal<boolean> = signal(false);
  readonly line: LabLine;
  /** What the table depends on. */
  private readonly tableKey: ReadonlySignal<string> = computed(() =>
    [this.display.value.overlay, this.question.value.radius, this.draft.revision.value].join(),
  );
  /** By the cells of each map that undo can return to. */
  private readonly scenes: WeakMap<Uint8Array, LabScene> = new WeakMap();
  private heldTableKey: string = '';
  private isStale: boolean = false;
  private isSettled: boolean = false;
  private working: Promise<void> = Promise.resolve();
  private settling: ReturnType<typeof setTimeout> | undefined;
  private openings: number = 0;

  /** Its worker and its timers end with `lifetime`. */
  constructor(lifetime: AbortSignal) {
    this.line = new LabLine(this.draft, lifetime);
    this.line.crashed.then(this.complain('The lab has stopped.'));
    const stop = effect(() => this.noteChange(this.question.value, this.tableKey.value, this.display.value));
    lifetime.addEventListener('abort', () => {
      stop();
      clearTimeout(this.settling);
    });
  }

  /** It can be undone, so a wrong click loses no drawing. */
  show(scene: LabScene): void {
    this.openings++;
    this.changeDraft(() => {
      this.draft.replace(scene.map);
      this.scenes.set(this.draft.map.grid.blocked, scene);
    });
  }

  undo(): void {
    this.changeDraft(() => this.draft.undo());
  }

  redo(): void {
    this.changeDraft(() => this.draft.redo());
  }

  /** The scene that is shown stays if the new one cannot be read. Of several calls, the last one wins. */
  async open(name: string, read: (api: Remote<LabService>) => Promise<LabScene>): Promise<void> {
    const ticket = ++this.openings;
    const scene = await read(this.line.api).catch(this.complain(`Cannot open ${name}.`));
    if (scene && ticket === this.openings) this.show(scene);
  }

  /** Shows the whole map in as many panes as the question has. */
  frame(stage: Size = this.camera.stage): void {
    const { camera } = this;
    const { panes, start } = this.question.value;
    camera.resize(stage, panes.length);
    camera.open(this.draft.map.grid, start);
    camera.showWholeMap();
  }

  ask(changes: Partial<Question>): void {
    const { camera } = this;
    this.question.value = { ...this.question.value, ...changes };
    if (!changes.panes || changes.panes.length === camera.panes.length) return;
    const { showsWholeMap } = camera;
    camera.resize(camera.stage, changes.panes.length);
    if (showsWholeMap) camera.showWholeMap();
  }

  /** A heuristic that was the usual one for the old directions becomes the usual one for the new. */
  setDirections(directions: Directions): void {
    const [before, after] = directions === 4 ? (['octile', 'manhattan'] as const) : (['manhattan', 'octile'] as const);
    const panes = this.question.value.panes.map((pane) =>
      pane.heuristic === before ? { ...pane, heuristic: after } : pane,
    );
    this.ask({ directions, panes });
  }

  addPane(): void {
    const { panes, directions } = this.question.value;
    const method = RIVALS.find((rival) => panes.every((pane) => pane.method !== rival)) ?? RIVALS[0];
    this.ask({ panes: [...panes, contender(method, directions === 4 ? 'manhattan' : 'octile')] });
  }

  /** Without `changes`, the pane goes. */
  changePane(index: number, changes?: Partial<Contender>): void {
    const { panes } = this.question.value;
    this.ask({ panes: changes ? panes.with(index, { ...panes[index], ...changes }) : panes.toSpliced(index, 1) });
  }

  sendUnits(): void {
    this.playhead.seek(Infinity);
    this.walks.value = Walk.alongAll(
      this.answers.value.map(({ lines }) => lines.rounded),
      this.question.value.radius,
    );
  }

  update(elapsedMs: number): void {
    this.playhead.update(elapsedMs);
    for (const walk of this.walks.value) walk.update(elapsedMs);
  }

  /** The text of the scene's file. */
  async format(): Promise<string> {
    return this.line.api.formatScene({ question: this.question.value, display: this.display.value });
  }

  /** Where the change brings another map, its query comes with it. */
  private changeDraft(change: () => void): void {
    const before = this.draft.map.grid.blocked;
    this.scenes.set(before, { map: this.opened.value, question: this.question.value, display: this.display.value });
    batch(() => {
      change();
      const { blocked } = this.draft.map.grid;
      const scene = this.scenes.get(blocked);
      if (scene && blocked !== before) this.enter(scene);
    });
  }

  private enter({ map, question, display }: LabScene): void {
    this.opened.value = map;
    this.question.value = question;
    this.display.value = display;
    this.answers.value = [];
    this.table.value = this.notice.value = undefined;
    this.playhead.seek(Infinity);
    this.frame();
  }

  private noteChange(..._causes: unknown[]): void {
    this.code.value = null;
    this.walks.value = [];
    this.isStale = true;
    this.isSettled = false;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.settle(), SETTLE_MS);
    // Later, so that the effect does not come to depend on what the work reads.
    queueMicrotask(() => this.work());
  }

  private async settle(): Promise<void> {
    const { settling } = this;
    // Quick searches are timed again at leisure, and JPS+ runs again with its landmarks.
    const isWorthRepeating = (answer: Answer): boolean => answer.contender.method === 'jps+' || answer.ms < QUICK_MS;
    await this.working;
    if (settling !== this.settling) return;
    this.isSettled = true;
    this.isStale = this.answers.value.some(isWorthRepeating);
    await this.work();
    const code = await this.line.api.encodeScene({ question: this.question.value, display: this.display.value });
    if (settling === this.settling) this.code.value = code;
  }

  private work(): Promise<void> {
    const drain = async (): Promise<void> => {
      this.isWorking.value = true;
      while (this.isStale) {
        this.isStale = false;
        await this.fetchAnswers().catch(this.complain('The search failed.'));
      }
      this.isWorking.value = false;
    };
    if (!this.isWorking.value) this.working = drain();
    return this.working;
  }

  private async fetchAnswers(): Promise<void> {
    const [{ blocked }, key] = [this.draft.map.grid, this.tableKey.value];
    const overlay = key === this.heldTableKey ? 'none' : this.display.value.overlay;
    const { answers, table } = await this.line.ask({
      question: this.question.value,
      overlay,
      isSettled: this.isSettled,
    });
    if (blocked !== this.draft.map.grid.blocked) return;
    batch(() => {
      this.answers.value = answers;
      if (key !== this.heldTableKey) this.table.value = table;
    });
    this.heldTableKey = key;
  }

  private complain(what: string): (error: unknown) => undefined {
    return (error) => {
      this.notice.value = { text: `${what} ${reasonOf(error)}`, sticky: true };
    };
  }
}
