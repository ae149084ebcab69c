import type { ComponentChildren, JSX } from 'preact';
import { reasonOf } from '../../host/connection.ts';
import { checkMapSize } from '../../nav/grid-map.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Size } from '../../view/camera.ts';
import type { Editor } from '../../view/editor/editor.ts';
import type { Work } from '../../view/editor/work.ts';
import { capitalised, formatCount, plural } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { mapFile } from '../map-file.ts';
import { SheetTitle } from '../menu/menu-page.tsx';

export interface EditorProps {
  editor: Editor;
}

export interface WorkProps extends EditorProps {
  work: Work;
}

export interface SheetProps extends WorkProps {
  close(): void;
}

/** A component that calls this is rendered again whenever the map changes. */
export function mapOf({ draft }: Work): SkirmishMap {
  draft.revision.value;
  return draft.map;
}

export function importFile({ desk }: Editor, file: File): void {
  desk.open(file.name, async (api) => api.parseAnyMap(await mapFile(file).read(), file.name));
}

export const NOUNS = {
  starts: 'start',
  mines: 'gold mine',
  trees: 'tree',
  boulders: 'boulder',
  teleporters: 'teleporter',
} as const;

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural(noun)}`;
}

interface EditorDialogProps {
  title: string;
  close(): void;
  /** What stands beside the way out. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function EditorDialog({ title, close, footer, children }: EditorDialogProps): JSX.Element {
  return (
    <Dialog label={title} kind="editor-sheet" onClose={close}>
      <SheetTitle text={title} />
      <div class="sheet-body form">{children}</div>
      <footer>
        <Button label="Cancel" onClick={close} />
        {footer}
      </footer>
    </Dialog>
  );
}

/** Why no map can have this size, if none can. */
export function sizeRefusal({ width, height }: Size): string | undefined {
  try {
    checkMapSize(width || 0, height || 0);
    return undefined;
  } catch (error) {
    return `${capitalised(reasonOf(error))}.`;
  }
}

export function SizeInputs({ size, change }: { size: Size; change(size: Size): void }): JSX.Element {
  const input = (side: keyof Size): JSX.Element => (
    <input
      type="number"
      aria-label={capitalised(side)}
      min={1}
      defaultValue={size[side] || ''}
      onInput={({ currentTarget }) => change({ ...size, [side]: currentTarget.valueAsNumber })}
    />
  );
  return (
    <div class="row size">
      {input('width')} × {input('height')} cells
    </div>
  );
}
