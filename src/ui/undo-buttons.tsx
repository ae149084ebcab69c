import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Draft } from '../view/draft/draft.ts';
import { Button } from './controls.tsx';

export function UndoButtons({ draft, travel }: { draft: Draft; travel(way: 'undo' | 'redo'): void }): JSX.Element {
  // Reading it has the buttons rendered again after each change.
  draft.revision.value;
  const { canUndo, canRedo } = draft;
  return (
    <>
      <Button
        label="Undo"
        icon={Undo2}
        hotkey="Ctrl+Z"
        look="icon"
        disabled={!canUndo}
        onClick={() => travel('undo')}
      />
      <Button
        label="Redo"
        icon={Redo2}
        hotkey="Ctrl+Y"
        look="icon"
        disabled={!canRedo}
        onClick={() => travel('redo')}
      />
    </>
  );
}
