import { type Signal, signal } from '@preact/signals';
import type { Edition, StoredMap } from '../../host/library/map-store.ts';
import type { Rect } from '../../nav/index.ts';
import type { Flaw } from '../../sim/maps/flaws.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { Draft } from '../draft/draft.ts';

/** No draft has this revision. */
export const NEVER: number = -1;

/** A map that is open in the editor, and how it stands with the browser's store. */
export class Work {
  readonly draft: Draft;
  readonly takeEdits: () => Rect[];
  /** Undefined until it has first been looked over. */
  readonly flaws: Signal<readonly Flaw[] | undefined> = signal();
  /** The kept map that it was begun from, or last kept as. */
  readonly kept: Signal<Edition | undefined> = signal();
  /** The revision at which it was as it had been opened or kept. */
  readonly cleanAt: Signal<number>;
  /** The revision that a reload would bring back. */
  readonly storedAt: Signal<number> = signal(NEVER);
  /** The revision that `flaws` are of. */
  reviewedAt: number = NEVER;
  /** Its draft in the store. */
  stored: Edition | undefined;

  /** A map that cannot simply be opened again `isChanged` from the first. */
  constructor(map: SkirmishMap, isChanged: boolean = false) {
    this.draft = new Draft(map);
    this.takeEdits = this.draft.watchGround();
    this.cleanAt = signal(isChanged ? NEVER : 0);
  }

  static from({ map, entry: { id, stamp, draft } }: StoredMap): Work {
    const work = new Work(map, draft?.isChanged);
    work.kept.value = draft ? draft.of : { id, stamp };
    work.stored = draft && { id, stamp };
    work.storedAt.value = 0;
    return work;
  }

  get isChanged(): boolean {
    return this.cleanAt.value !== this.draft.revision.value;
  }

  get isStored(): boolean {
    return this.storedAt.value === this.draft.revision.value;
  }
}
