import type { Editor } from '../view/editor/editor.ts';
import type { Lab } from '../view/lab/lab.ts';
import type { Seated } from '../view/match/match-stage.ts';
import type { Sandbox } from '../view/sandbox/sandbox.ts';

/** The state of the screen that is open. */
interface Exposed {
  sandbox?: Sandbox;
  match?: Seated;
  lab?: Lab;
  editor?: Editor;
}

declare global {
  interface Window {
    /** For the browser's console and for tests. */
    marchland: Exposed;
  }
}

export function expose(state: Exposed, lifetime: AbortSignal): void {
  window.marchland = state;
  lifetime.addEventListener('abort', () => {
    if (window.marchland === state) window.marchland = {};
  });
}
