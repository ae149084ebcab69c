import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { type Connection, GRACE_MS, reasonOf } from '../../host/connection.ts';
import type { EditorService } from '../../host/editor/service.ts';
import { deleteMap, type Edition, MAPS } from '../../host/library/map-store.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Notice } from '../notice.ts';
import { capitalised } from '../wording.ts';
import { blankMap } from './resize.ts';
import { NEVER, Work } from './work.ts';

/** Each tab remembers its own map. */
const OPEN_KEY: string = 'marchland.editor';
/** Odd, so that mirrors keep the checkerboard of a wood. */
export const USUAL_SIDE: number = 97;

export type Api = Remote<EditorService>;

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

/**
 * Holds the map that is open, and keeps a draft of it in the browser. A draft with work in it stays there when another
 * map is opened, and no write replaces what another tab has written, so nothing is lost without being deleted.
 */
export class Desk {
  readonly work: Signal<Work | undefined> = signal();
  /** What is being done, while it lasts. */
  readonly busy: Signal<string | undefined> = signal();
  readonly problem: Signal<Notice | undefined> = signal();
  readonly remark: Signal<Notice | undefined> = signal();
  /** Why the draft cannot be stored. */
  readonly trouble: Signal<string | undefined> = signal();
  /** It waits for leave to take the place of work that cannot be stored. */
  readonly waiting: Signal<Work | undefined> = signal();
  private connection: Connection<EditorService> | undefined;
  /** Jobs run one after another, so that each knows what the last has written. */
  private queue: Promise<unknown> = Promise.resolve();
  private isSyncDue: boolean = false;

  constructor() {
    const isAtRisk = computed(() => this.work.value?.isChanged && !this.work.value.isStored);
    effect(() => {
      if (!isAtRisk.value) return undefined;
      globalThis.addEventListener('beforeunload', askBeforeLeaving);
      return () => globalThis.removeEventListener('beforeunload', askBeforeLeaving);
    });
  }

  /** Opens what this tab had open last. The worker ends only once the draft is stored. */
  attach(connection: Connection<EditorService>): void {
    this.connection = connection;
    connection.setLastWish(() => {
      this.sync();
      this.connection = this.remark.value = this.problem.value = undefined;
      // A job that the worker never finishes must not hold up the next visit.
      this.queue = Promise.race([this.queue, new Promise((giveUp) => setTimeout(giveUp, GRACE_MS))]);
      return this.queue;
    });
    if (!this.work.peek()) this.run('open your last map', (api) => this.resume(api));
  }

  /** Says what went wrong, as in "Cannot `deed`", and then resolves to undefined. */
  run<Result>(deed: string, job: (api: Api) => Promise<Result>): Promise<Result | undefined> {
    return this.enqueue(async (api) => {
      this.busy.value = deed;
      this.problem.value = undefined;
      return job(api);
    })
      .catch((error: unknown) => {
        this.problem.value = { text: `Cannot ${deed}: ${reasonOf(error).replace(/\.$/, '')}.`, sticky: true };
        return undefined;
      })
      .finally(() => (this.busy.value = undefined));
  }

  /** Stores the draft and looks for its flaws. */
  sync(): void {
    if (this.isSyncDue || !this.connection) return;
    this.isSyncDue = true;
    this.enqueue(async (api) => {
      this.isSyncDue = false;
      const work = this.work.peek();
      if (!work) return;
      await this.store(work, api);
      const revision = work.draft.revision.peek();
      if (this.isSyncDue || !this.connection || work.reviewedAt === revision) return;
      work.flaws.value = await api.findFlaws(work.draft.map);
      work.reviewedAt = revision;
    }).catch((error: unknown) => (this.trouble.value = reasonOf(error)));
  }

  open(name: string, make: (api: Api) => Promise<SkirmishMap> | SkirmishMap): Promise<unknown> {
    return this.run(`open ${name}`, async (api) => this.takeUp(new Work(await make(api)), api));
  }

  reopen(id: string, name: string): Promise<unknown> {
    return this.run(`open ${name}`, async (api) => this.takeUp(Work.from(await api.readMap(id)), api));
  }

  /** Opens a map from another tool, unless it is the open one come back. */
  receive(given: SkirmishMap): Promise<unknown> {
    return this.run(`open ${given.name}`, async (api) => {
      const { map, faults } = await api.mend(given);
      const [open, next] = [this.work.peek(), new Work(map, true)];
      if (!open || !(await api.isSameMap(open.draft.snapshot(), next.draft.map))) await this.takeUp(next, api);
      const more = faults.length > 1 ? ` In all, ${faults.length} things are.` : '';
      if (faults.length > 0)
        this.problem.value = { text: `${capitalised(faults[0])}, and is left out.${more}`, sticky: true };
    });
  }

  /** Answers the question that `waiting` asks. */
  decide(isTaken: boolean): void {
    const next = this.waiting.peek();
    this.waiting.value = undefined;
    if (next && isTaken) this.show(next);
  }

  /** Puts the map among those that a skirmish offers, in the place of its draft. */
  keep(): Promise<unknown> {
    return this.run('keep the map', async (api) => {
      const work = this.work.peek();
      if (!work) return;
      const [revision, over, draft] = [work.draft.revision.peek(), work.kept.peek(), work.stored];
      const { id, stamp, name } = await api.writeMap(work.draft.snapshot(), over);
      work.kept.value = { id, stamp };
      work.stored = this.trouble.value = undefined;
      work.cleanAt.value = work.storedAt.value = revision;
      this.remember(id);
      this.remark.value =
        over && over.id !== id
          ? { text: `Another tab has changed “${name}”, so this is kept beside it as a second map.`, sticky: true }
          : { text: `“${name}” is kept, and is among the maps of a skirmish.`, sticky: false };
      if (draft) await deleteMap(draft);
    });
  }

  /** If it is the open map, that goes on as a draft. */
  async delete(edition: Edition): Promise<void> {
    await this.run('delete the map', async () => {
      await deleteMap(edition);
      const work = this.work.peek();
      if (work?.kept.peek()?.id !== edition.id) return;
      work.kept.value = undefined;
      work.storedAt.value = NEVER;
    });
    this.sync();
  }

  private enqueue<Result>(job: (api: Api) => Promise<Result>): Promise<Result> {
    const { connection } = this;
    const done = this.queue.then(async () => {
      if (!connection) throw new Error('the editor is closed');
      const outcome = await Promise.race([job(connection.api), connection.crashed]);
      if (outcome instanceof Error) throw outcome;
      return outcome;
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async resume(api: Api): Promise<void> {
    try {
      // A store that cannot be listed cannot be written either, which `trouble` says.
      const entries = await MAPS.list().catch(() => []);
      const last = entries.find(({ id }) => id === sessionStorage.getItem(OPEN_KEY)) ?? entries.at(0);
      if (last) this.show(Work.from(await api.readMap(last.id)));
    } finally {
      if (!this.work.peek()) this.show(new Work(blankMap({ width: USUAL_SIDE, height: USUAL_SIDE })));
    }
  }

  private async takeUp(next: Work, api: Api): Promise<void> {
    const old = this.work.peek();
    this.remark.value = undefined;
    if (old?.isChanged) {
      do await this.store(old, api);
      while (!old.isStored && !this.trouble.peek());
      if (!old.isStored) {
        this.waiting.value = next;
        return;
      }
      this.remark.value = { text: `Your draft of “${old.draft.map.name}” is under Open.`, sticky: false };
    }
    this.show(next);
    if (old?.stored && !old.isChanged) await deleteMap(old.stored);
  }

  private show(work: Work): void {
    const edition = work.stored ?? work.kept.peek();
    if (edition) this.remember(edition.id);
    this.trouble.value = undefined;
    this.work.value = work;
  }

  private async store(work: Work, api: Api): Promise<void> {
    if (work.isStored) return;
    const [revision, over] = [work.draft.revision.peek(), work.stored];
    try {
      const { id, stamp } = await api.writeMap(work.draft.map, over, {
        of: work.kept.peek(),
        isChanged: work.isChanged,
      });
      work.stored = { id, stamp };
      work.storedAt.value = revision;
      this.trouble.value = undefined;
      this.remember(id);
      if (over && over.id !== id)
        this.remark.value = { text: 'Another tab has changed this draft. Both are under Open.', sticky: true };
    } catch (error) {
      this.trouble.value = reasonOf(error);
    }
  }

  private remember(id: string): void {
    try {
      sessionStorage.setItem(OPEN_KEY, id);
    } catch {
      // That storage is full. The map is still under Open after a reload.
    }
  }
}
