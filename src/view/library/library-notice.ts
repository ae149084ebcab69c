import { type Signal, signal } from '@preact/signals';
import type { Notice } from '../notice.ts';

/** What went wrong with keeping a game. It outlasts the screen, as the last autosave is written after the game is left. */
export const libraryNotice: Signal<Notice | undefined> = signal();
