import '../hud.css';
import './editor.css';
import './dialogs.css';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { Editor } from '../../view/editor/editor.ts';
import { type Controls, Help } from '../control-list.tsx';
import { expose } from '../exposed.ts';
import { DropZone } from '../file-input.tsx';
import { Failure } from '../messages.tsx';
import { launch } from '../route.ts';
import { useStage } from '../use-stage.ts';
import { EditorBar } from './editor-bar.tsx';
import { EditorMessages } from './editor-messages.tsx';
import { importFile } from './editor-parts.tsx';
import { MapPanel } from './map-panel.tsx';
import { Palette } from './palette.tsx';

const CONTROLS: Controls = [
  ['Paint or place', 'Click or drag with the left button'],
  ['Move a start, a mine or a boulder', 'Drag it with its own tool'],
  ['Call off a drag', 'Right-click or Esc'],
  ['Smaller, larger', '[ and ], or − and +'],
  ['Undo, redo', 'Ctrl+Z, Ctrl+Y'],
  ['Keep the map', 'Ctrl+S'],
  ['Pan', 'Arrow keys, middle-drag, two fingers or the minimap'],
  ['Zoom', 'Wheel, pinch, PgUp and PgDn'],
  ['See the whole map', 'Home'],
];

/** One for the page, so that the draft and its history are still there after a trial. */
const editor: Editor = new Editor();

export function EditorScreen(): JSX.Element {
  const open = useCallback((file: File) => importFile(editor, file), []);
  const { world, minimap, failure } = useStage(async (elements, lifetime) => {
    expose({ editor }, lifetime);
    editor.camera.resize(elements.world.getBoundingClientRect());
    editor.attach(lifetime);
    if (launch.value?.action === 'visit') editor.desk.receive(launch.value.map);
    // The draft has the map now, so the browser's Back button can return here.
    launch.value = undefined;
    const { stageEditor } = await import('../../view/editor/editor-stage.ts');
    await stageEditor(editor, elements, lifetime);
  });

  if (failure) return <Failure title="Marchland could not start">{failure}</Failure>;
  const work = editor.desk.work.value;
  return (
    <main class="staged editor">
      <EditorBar editor={editor} />
      <Palette editor={editor} />
      <div class="easel">
        <div
          class="world"
          ref={world}
          role="application"
          aria-label="Map"
          onContextMenu={(event) => event.preventDefault()}
        />
        <EditorMessages editor={editor} />
      </div>
      <aside class="side">
        {work && <MapPanel {...{ editor, work }} />}
        <div
          class="minimap"
          ref={minimap}
          role="img"
          aria-label="Minimap"
          onContextMenu={(event) => event.preventDefault()}
        />
      </aside>
      <Help controls={CONTROLS} />
      <DropZone open={open}>Drop a .json, .map or .csv map to edit it</DropZone>
    </main>
  );
}
