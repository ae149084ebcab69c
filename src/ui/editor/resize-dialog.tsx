import { Dot, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Size } from '../../view/camera.ts';
import { thingsResized } from '../../view/editor/resize.ts';
import { listed } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Field } from '../menu/fields.tsx';
import { counted, EditorDialog, NOUNS, type SheetProps, SizeInputs, sizeRefusal } from './editor-parts.tsx';

const ANCHORS: readonly (Point & { label: string })[] = [
  ['Top left', 'Top', 'Top right'],
  ['Left', 'Middle', 'Right'],
  ['Bottom left', 'Bottom', 'Bottom right'],
].flatMap((labels, row) => labels.map((label, column) => ({ label, x: column / 2, y: row / 2 })));

function describeCut(map: SkirmishMap, size: Size, anchor: Point): string {
  const left = thingsResized(map, size, anchor);
  const parts = (['starts', 'mines', 'trees', 'boulders'] as const)
    .filter((kind) => left[kind].length < map[kind].length)
    .map((kind) => counted(map[kind].length - left[kind].length, NOUNS[kind]));
  if (left.teleporters.length < (map.grid.teleporters?.length ?? 0)) parts.push('teleporters');
  if (parts.length > 0) return `This cuts off ${listed(parts)}. Undo brings them back.`;
  return 'Everything on the map still fits. New cells are plain ground.';
}

export function ResizeDialog({ editor, work: { draft }, close }: SheetProps): JSX.Element {
  const [size, setSize] = useState<Size>({ width: draft.map.grid.width, height: draft.map.grid.height });
  const [anchor, setAnchor] = useState(ANCHORS[4]);
  const refusal = sizeRefusal(size);
  const resize = (): void => {
    editor.resize(size, anchor);
    close();
  };
  return (
    <EditorDialog
      title="Resize the map"
      close={close}
      footer={<Button label="Resize" look="primary" disabled={refusal !== undefined} onClick={resize} />}
    >
      <Field label="Size">
        <SizeInputs size={size} change={setSize} />
      </Field>
      <Field label="Hold in place">
        <div class="anchors">
          {ANCHORS.map((option) => (
            <Button
              key={option.label}
              label={option.label}
              icon={option === anchor ? Square : Dot}
              look="icon"
              pressed={option === anchor}
              onClick={() => setAnchor(option)}
            />
          ))}
        </div>
      </Field>
      <p class={`outcome ${refusal ? 'refusal' : ''}`} role="status">
        {refusal ?? describeCut(draft.map, size, anchor)}
      </p>
    </EditorDialog>
  );
}
