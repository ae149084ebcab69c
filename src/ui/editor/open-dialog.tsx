import { FolderOpen, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAPS, type MapEntry } from '../../host/library/map-store.ts';
import { Button } from '../controls.tsx';
import { FileChooser } from '../file-input.tsx';
import { formatDate } from '../library/entry-text.ts';
import { useListing } from '../listing.ts';
import { KeptThumbnail } from '../menu/kept-thumbnail.tsx';
import { counted, EditorDialog, importFile, type SheetProps } from './editor-parts.tsx';

export function ImportButton({ editor, close }: Omit<SheetProps, 'work'>): JSX.Element {
  const open = (file: File): void => {
    importFile(editor, file);
    close();
  };
  return (
    <FileChooser open={open}>
      {(choose) => (
        <>
          <small>Skirmish, CSV or Moving AI</small>
          <Button label="Open file" icon={FolderOpen} onClick={choose} />
        </>
      )}
    </FileChooser>
  );
}

export function OpenDialog(props: SheetProps): JSX.Element {
  const { entries, problem } = useListing(MAPS, 'Your maps');
  const kept = entries?.filter(({ draft }) => !draft);
  const drafts = entries?.filter(({ draft }) => draft?.isChanged) ?? [];
  return (
    <EditorDialog title="Open a map" close={props.close} footer={<ImportButton {...props} />}>
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
      <section class="shelf" aria-label="Kept maps">
        <h2>Kept maps</h2>
        {kept?.length === 0 && <small>None yet. Keep puts the open map here, and among the maps of a skirmish.</small>}
        {kept?.map((entry) => (
          <Row key={entry.id} {...props} entry={entry} />
        ))}
      </section>
      {drafts.length > 0 && (
        <section class="shelf" aria-label="Drafts">
          <h2>Drafts</h2>
          {drafts.map((entry) => (
            <Row key={entry.id} {...props} entry={entry} />
          ))}
        </section>
      )}
    </EditorDialog>
  );
}

function Row({ editor: { desk }, work, close, entry }: SheetProps & { entry: MapEntry }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const { id, name, width, height, starts, writtenAt } = entry;
  const isOpen = id === work.stored?.id;
  const open = (): void => {
    if (!isOpen) desk.reopen(id, name);
    close();
  };
  return (
    <div class="row">
      <Button label={`Open ${name}`} kind="shelved" onClick={open}>
        <KeptThumbnail entry={entry} />
        <strong>{name}</strong>
        <small>
          {width} × {height}, {counted(starts, 'start')}. {isOpen ? 'Open now' : formatDate(writtenAt)}
        </small>
      </Button>
      {isDeleting ? (
        <>
          <Button label="Delete for good" icon={Trash2} kind="danger" onClick={() => desk.delete(entry)} />
          <Button label="Leave it" onClick={() => setDeleting(false)} />
        </>
      ) : (
        <Button
          label={`Delete ${name}`}
          icon={Trash2}
          look="icon"
          disabled={isOpen}
          onClick={() => setDeleting(true)}
        />
      )}
    </div>
  );
}
