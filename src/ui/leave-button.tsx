import { ArrowLeft, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './controls.tsx';
import { go, isTrial } from './route.ts';

/** The way back from a map that is being tried out. Otherwise it is not there. */
export function EditorButton(): JSX.Element | null {
  if (!isTrial.value) return null;
  return (
    <Button label="Back to the editor" icon={PencilRuler} onClick={() => go('editor')}>
      Editor
    </Button>
  );
}

/** It stands first in a tool's top bar, and leads to where the player came from. */
export function LeaveButton(): JSX.Element {
  const [label, to] = isTrial.value ? (['Back to the editor', 'editor'] as const) : (['Main menu', 'menu'] as const);
  return <Button label={label} icon={ArrowLeft} look="icon" onClick={() => go(to)} />;
}
