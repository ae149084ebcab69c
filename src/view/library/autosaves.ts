import { effect, type ReadonlySignal } from '@preact/signals';
import { reasonOf } from '../../host/connection.ts';
import type { Notice } from '../notice.ts';
import { libraryNotice } from './library-notice.ts';

const AUTOSAVE_MS: number = 30_000;

interface Autosaving {
  api: { autosave(): Promise<void> };
  closed: AbortSignal;
  setLastWish(wish: () => Promise<unknown>): void;
}

/** Autosaves a game now and then, when the page is hidden or left, when `milestone` changes, and at its end. */
export function keepAutosaving(line: Autosaving, milestone: ReadonlySignal<unknown>): void {
  /** One spell of failures is told of once, and again if the game ends in it. */
  let complaint: Notice | undefined;
  const autosave = async (): Promise<void> => {
    try {
      await line.api.autosave();
      if (libraryNotice.peek() === complaint) libraryNotice.value = undefined;
      complaint = undefined;
    } catch (error) {
      if (complaint && !line.closed.aborted) return;
      complaint = { text: `The autosave failed: ${reasonOf(error)}. Earlier saves are unharmed.`, sticky: true };
      libraryNotice.value = complaint;
    }
  };
  const timer = setInterval(autosave, AUTOSAVE_MS);
  const stop = effect(() => {
    milestone.value;
    autosave();
  });
  document.addEventListener('visibilitychange', () => document.hidden && autosave(), { signal: line.closed });
  // It comes earlier than the page is hidden, and the worker has little enough time as it is.
  window.addEventListener('beforeunload', autosave, { signal: line.closed });
  line.setLastWish(() => {
    clearInterval(timer);
    stop();
    return autosave();
  });
}
