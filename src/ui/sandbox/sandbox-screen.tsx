import '../hud.css';
import './sandbox.css';
import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../host/connection.ts';
import { Sandbox } from '../../view/sandbox/sandbox.ts';
import { expose } from '../exposed.ts';
import { DropZone } from '../file-input.tsx';
import { useLifetime } from '../lifetime.ts';
import { mapFile } from '../map-file.ts';
import { Failure, Loading } from '../messages.tsx';
import { Help } from './help.tsx';
import { BUNDLED_MAPS } from './map-sources.ts';
import { Messages, RouteLegend } from './messages.tsx';
import type { SandboxProps } from './sandbox-parts.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { ToolPanel } from './tool-panel.tsx';
import { TopBar } from './top-bar.tsx';

export function SandboxScreen(): JSX.Element {
  const [sandbox, setSandbox] = useState<Sandbox>();
  useLifetime((lifetime) => setSandbox(new Sandbox(lifetime)), []);
  return sandbox ? <SandboxHud sandbox={sandbox} /> : <Loading />;
}

function SandboxHud({ sandbox }: SandboxProps): JSX.Element {
  const world = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLDivElement>(null);
  const [stageFailure, setStageFailure] = useState<string>();
  const open = useCallback((file: File) => sandbox.open(mapFile(file)), [sandbox]);

  useLifetime(
    (lifetime) => {
      if (!world.current || !minimap.current) return;
      const elements = { world: world.current, minimap: minimap.current };
      expose({ sandbox }, lifetime);
      sandbox.camera.resize(elements.world.getBoundingClientRect());
      sandbox.open(BUNDLED_MAPS[0]);
      import('../../view/sandbox/sandbox-stage.ts')
        .then(({ stageSandbox }) => stageSandbox(sandbox, elements, lifetime))
        .catch((error: unknown) => setStageFailure(reasonOf(error)));
    },
    [sandbox],
  );

  if (stageFailure) return <Failure title="Marchland could not start">{stageFailure}</Failure>;
  return (
    <main class="staged sandbox" onContextMenu={(event) => event.preventDefault()}>
      <div
        class="world"
        ref={world}
        role="application"
        aria-label="Battlefield"
        data-tool={sandbox.aimingPatrol.value ? 'patrol' : sandbox.tool.value}
      />
      <TopBar sandbox={sandbox} />
      <Messages sandbox={sandbox} />
      <div class="dock">
        <div class="corner">
          {sandbox.showRoutes.value && <RouteLegend />}
          <div class="panel">
            <div class="minimap" ref={minimap} role="img" aria-label="Minimap" />
          </div>
        </div>
        <SelectionPanel sandbox={sandbox} />
        <ToolPanel sandbox={sandbox} />
      </div>
      <Help />
      <DropZone open={open}>Drop a .map or .csv file to open it</DropZone>
    </main>
  );
}
