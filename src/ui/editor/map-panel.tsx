import { CircleCheck, Scaling, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_TEXT } from '../../sim/maps/check.ts';
import { isBare } from '../../sim/maps/skirmish-map.ts';
import { UNTITLED } from '../../view/editor/resize.ts';
import { Button } from '../controls.tsx';
import { mapOf, type WorkProps } from './editor-parts.tsx';
import { ResizeDialog } from './resize-dialog.tsx';

export function MapPanel({ editor, work }: WorkProps): JSX.Element {
  const [isResizing, setResizing] = useState(false);
  const { draft } = work;
  const { name, about, grid } = mapOf(work);
  const finishName = (): void => {
    if (draft.map.name.trim() === '') draft.change({ name: UNTITLED });
    draft.finishStep();
  };
  // Letters that are typed here are not hotkeys.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || event.key === 'Escape') {
      event.preventDefault();
      (event.currentTarget as HTMLElement).blur();
    }
    if (!((event.ctrlKey || event.metaKey) && event.key === 's')) event.stopPropagation();
  };
  return (
    <>
      <section aria-label="About the map">
        <header class="row">
          <h2>Map</h2>
          <small data-figure="state">{stateOf(work)}</small>
        </header>
        <input
          aria-label="Name"
          value={name}
          maxLength={LONGEST_TEXT}
          onInput={({ currentTarget }) => draft.change({ name: currentTarget.value })}
          onBlur={finishName}
          onKeyDown={onKeyDown}
        />
        <textarea
          aria-label="Description"
          placeholder="A sentence for the map picker"
          rows={3}
          value={about}
          maxLength={LONGEST_TEXT}
          onInput={({ currentTarget }) => draft.change({ about: currentTarget.value })}
          onBlur={() => draft.finishStep()}
          onKeyDown={onKeyDown}
        />
        <div class="row spread">
          <span data-figure="size">
            {grid.width} × {grid.height}
          </span>
          <Button label="Resize" icon={Scaling} onClick={() => setResizing(true)} />
        </div>
        {isResizing && <ResizeDialog {...{ editor, work }} close={() => setResizing(false)} />}
      </section>
      <Flaws {...{ editor, work }} />
    </>
  );
}

function stateOf({ kept, isChanged, isStored }: WorkProps['work']): string {
  if (!isStored) return 'Not stored yet';
  if (!kept.value) return 'Draft';
  return isChanged ? 'Changed since it was kept' : 'Kept';
}

function Flaws({ editor, work }: WorkProps): JSX.Element {
  const flaws = work.flaws.value;
  return (
    <section class="flaws" aria-label="Flaws">
      <h2>For a match</h2>
      {!flaws && <small>Surveying…</small>}
      {flaws?.length === 0 && (
        <p class="row sound">
          <CircleCheck aria-hidden /> Ready to play
        </p>
      )}
      {flaws?.map((flaw) => (
        <Button
          key={flaw.message}
          label={flaw.message}
          icon={TriangleAlert}
          kind="flaw"
          onClick={() => editor.lookAtFlaw(flaw)}
        />
      ))}
      {flaws && isBare(mapOf(work)) && (
        <>
          <small>Place starts, gold and trees yourself, or have it done for</small>
          <div class="shapes">
            {[2, 4].map((players) => (
              <Button key={players} label={`${players} players`} onClick={() => editor.settle(players)} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
