import '../hud.css';
import './lab.css';
import './side-panel.css';
import './dialogs.css';
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { Lab } from '../../view/lab/lab.ts';
import { type Controls, Help } from '../control-list.tsx';
import { expose } from '../exposed.ts';
import { DropZone } from '../file-input.tsx';
import { useLifetime } from '../lifetime.ts';
import { type MapFile, mapFile } from '../map-file.ts';
import { Failure, Loading, NoticeMessage } from '../messages.tsx';
import { launch } from '../route.ts';
import { useStage } from '../use-stage.ts';
import { CompareDialog } from './compare-dialog.tsx';
import { addressWith, codeInAddress } from './lab-address.ts';
import { LabBar } from './lab-bar.tsx';
import type { LabProps } from './lab-parts.tsx';
import { PaneCaptions } from './pane-captions.tsx';
import { SidePanel } from './side-panel.tsx';
import { Transport } from './transport.tsx';

/** A map with more cells than this gets a minimap. */
const LARGE_MAP: number = 128 * 128;
const CONTROLS: Controls = [
  ['Move the start or the goal', 'Drag S or G'],
  ['Move or resize a boulder', 'Drag its middle or its rim'],
  ['Read g, h and f', 'Point at a cell'],
  ['Play or pause the search', 'Space'],
  ['Step back and on', ', and .'],
  ['First and last step', 'Home and End'],
  ['Send a unit', 'U'],
  ['Undo and redo', 'Ctrl+Z and Ctrl+Y'],
  ['Pan', 'Drag the ground, or the arrow keys'],
  ['Zoom', 'Wheel; F shows the whole map'],
];

export function LabScreen(): JSX.Element {
  const [lab, setLab] = useState<Lab>();
  useLifetime((lifetime) => setLab(new Lab(lifetime)), []);
  return lab ? <LabHud lab={lab} /> : <Loading />;
}

function LabHud({ lab }: LabProps): JSX.Element {
  const [comparing, compare] = useState<{ file?: MapFile }>();
  const opening = useRef<Promise<unknown>>(Promise.resolve());
  const open = useCallback(
    (dropped: File) => {
      const file = mapFile(dropped);
      // Queries wait for a map that was dropped with them.
      if (/\.scen(\.txt)?$/i.test(file.name)) queueMicrotask(() => opening.current.then(() => compare({ file })));
      else opening.current = lab.open(file.name, async (api) => api.readScene(await file.read(), file.name));
    },
    [lab],
  );

  const { world, minimap, failure } = useStage(async (elements, lifetime) => {
    expose({ lab }, lifetime);
    lab.camera.captionHeight = elements.world.parentElement?.querySelector('header')?.offsetHeight ?? 0;
    lab.frame(elements.world.getBoundingClientRect());
    openFirstScene(lab, lifetime);
    const { stageLab } = await import('../../view/lab/lab-stage.ts');
    await stageLab(lab, elements, lifetime);
  });
  // So that a reload keeps the scene.
  useSignalEffect(() => {
    if (lab.code.value !== null && location.hash.startsWith(addressWith()))
      history.replaceState(null, '', addressWith(lab.code.value));
  });

  if (failure) return <Failure title="Marchland could not start">{failure}</Failure>;
  const { about, grid } = lab.opened.value;
  return (
    <main class="staged lab" onContextMenu={(event) => event.preventDefault()}>
      <LabBar lab={lab} open={open} compare={() => compare({})} />
      <SidePanel lab={lab} />
      <p class="about">
        {about || 'Drag S and G to move the route, paint what you like in its way, and press Play to watch the search.'}
      </p>
      <div class="board">
        <div class="world" ref={world} role="application" aria-label="Map" />
        <PaneCaptions lab={lab} />
        <div class="panel overview" data-shown={grid.blocked.length > LARGE_MAP}>
          <div class="minimap" ref={minimap} role="img" aria-label="Minimap" />
        </div>
        <div class="messages">
          <NoticeMessage notice={lab.notice} />
        </div>
      </div>
      <Transport lab={lab} />
      {comparing && (
        <CompareDialog key={comparing} lab={lab} file={comparing.file} onClose={() => compare(undefined)} />
      )}
      <Help controls={CONTROLS} />
      <DropZone open={open} multiple>
        Drop a map, a scene or a .scen file
      </DropZone>
    </main>
  );
}

/** The map that another tool handed over, or the scene of the link. A link that is pasted later is followed too. */
function openFirstScene(lab: Lab, lifetime: AbortSignal): void {
  const followLink = (): void => {
    const code = codeInAddress();
    if (code) lab.open('this link', (api) => api.decodeScene(code));
  };
  const handed = launch.value;
  if (handed?.action === 'visit') lab.open(handed.map.name, (api) => api.sceneOn(handed.map));
  else followLink();
  window.addEventListener('hashchange', followLink, { signal: lifetime });
}
