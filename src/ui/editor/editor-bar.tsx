import {
  ArrowLeft,
  CircleHelp,
  Download,
  FilePlus2,
  FlaskConical,
  FolderOpen,
  Save,
  Shovel,
  Swords,
} from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { Button } from '../controls.tsx';
import { choices, freshSeed } from '../menu/choices.ts';
import { go, start, startMatch } from '../route.ts';
import { UndoButtons } from '../undo-buttons.tsx';
import type { EditorProps, SheetProps, WorkProps } from './editor-parts.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { NewDialog } from './new-dialog.tsx';
import { OpenDialog } from './open-dialog.tsx';

export function EditorBar({ editor }: EditorProps): JSX.Element {
  const work = editor.desk.work.value;
  return (
    <header class="top-bar">
      <Button label="Main menu" icon={ArrowLeft} look="icon" onClick={() => go('menu')} />
      <h1>Map editor</h1>
      {work && <Files {...{ editor, work }} />}
      {work && <History {...{ editor, work }} />}
      {work && <Trials {...{ editor, work }} />}
      <Button label="Controls" icon={CircleHelp} look="icon" toggles="help" />
    </header>
  );
}

function Files({ editor, work }: WorkProps): JSX.Element {
  const [shown, show] = useState<{ Sheet: FunctionComponent<SheetProps> }>();
  return (
    <div class="row">
      <Button label="New" icon={FilePlus2} onClick={() => show({ Sheet: NewDialog })} />
      <Button label="Open" icon={FolderOpen} onClick={() => show({ Sheet: OpenDialog })} />
      <Button label="Keep" icon={Save} hotkey="Ctrl+S" onClick={() => editor.desk.keep()} />
      <Button label="Export" icon={Download} onClick={() => show({ Sheet: ExportDialog })} />
      {shown && <shown.Sheet key={work} {...{ editor, work }} close={() => show(undefined)} />}
    </div>
  );
}

function History({ editor, work }: WorkProps): JSX.Element {
  return (
    <div class="row history">
      <UndoButtons draft={work.draft} travel={(way) => editor.travel(way)} />
    </div>
  );
}

function Trials({ editor, work: { draft } }: WorkProps): JSX.Element {
  const visit = (stage: 'sandbox' | 'lab'): void => start({ action: 'visit', stage, map: draft.snapshot() });
  // Each for itself, with a computer on every start but the first.
  const play = (map: SkirmishMap): void => {
    const { opponents, populationCap } = choices.value;
    const seats = map.starts.map((_, team) => (team === 0 ? { team } : { team, ai: opponents[0].ai }));
    startMatch({ mode: 'skirmish', seed: freshSeed(), map, populationCap, seats });
  };
  return (
    <div class="row">
      <Button label="Sandbox" icon={Shovel} onClick={() => visit('sandbox')} />
      <Button label="Lab" icon={FlaskConical} onClick={() => visit('lab')} />
      <Button label="Play" icon={Swords} look="primary" onClick={() => editor.ifPlayable(play)} />
    </div>
  );
}
