import '../hud.css';
import './sandbox.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { FileLaunch } from '../../view/library/launch.ts';
import { Sandbox } from '../../view/sandbox/sandbox.ts';
import { Help } from '../control-list.tsx';
import { expose } from '../exposed.ts';
import { DropZone } from '../file-input.tsx';
import { useLifetime } from '../lifetime.ts';
import { mapFile } from '../map-file.ts';
import { Failure, Loading } from '../messages.tsx';
import { ReplayBar } from '../replay/replay-bar.tsx';
import { REPLAY_CONTROLS, ReplayTitle } from '../replay/replay-title.tsx';
import { TakeOverButton } from '../replay/take-over.tsx';
import { launch } from '../route.ts';
import { RouteLegend } from '../route-legend.tsx';
import { useStage } from '../use-stage.ts';
import { BUNDLED_MAPS } from './map-sources.ts';
import { Messages } from './messages.tsx';
import { SANDBOX_CONTROLS } from './sandbox-controls.ts';
import type { SandboxProps } from './sandbox-parts.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { ToolPanel } from './tool-panel.tsx';
import { TopBar } from './top-bar.tsx';

export function SandboxScreen(): JSX.Element {
  const file = launch.value && 'file' in launch.value ? launch.value : undefined;
  return <Opened key={launch.value} file={file} />;
}

function Opened({ file }: { file: FileLaunch | undefined }): JSX.Element {
  const [sandbox, setSandbox] = useState<Sandbox>();
  useLifetime((lifetime) => setSandbox(new Sandbox(lifetime, file?.action === 'watch')), []);
  return sandbox ? <SandboxHud {...{ sandbox, file }} /> : <Loading />;
}

function SandboxHud({ sandbox, file }: SandboxProps & { file: FileLaunch | undefined }): JSX.Element {
  const open = useCallback((file: File) => sandbox.open(mapFile(file)), [sandbox]);
  const { world, minimap, failure } = useStage(async (elements, lifetime) => {
    expose({ sandbox }, lifetime);
    sandbox.camera.resize(elements.world.getBoundingClientRect());
    const visited = launch.value?.action === 'visit' ? launch.value.map : undefined;
    sandbox.open(file ?? (visited ? { name: visited.name, map: visited } : BUNDLED_MAPS[0]));
    const { stageSandbox } = await import('../../view/sandbox/sandbox-stage.ts');
    await stageSandbox(sandbox, elements, lifetime);
  });

  if (failure) return <Failure title="Marchland could not start">{failure}</Failure>;
  const refusal = file && !sandbox.game.value ? sandbox.notice.value : undefined;
  if (refusal?.sticky) return <Failure title="The file could not be opened">{refusal.text}</Failure>;
  const [isReplay, viewer] = [file?.action === 'watch', sandbox.viewer.value];
  return (
    <main class={`staged sandbox ${isReplay ? 'replay' : ''}`} onContextMenu={(event) => event.preventDefault()}>
      <div
        class="world"
        ref={world}
        role="application"
        aria-label="Battlefield"
        data-tool={sandbox.aimingPatrol.value ? 'patrol' : sandbox.tool.value}
      />
      {file && isReplay ? <ReplayTitle name={file.name} /> : <TopBar sandbox={sandbox} />}
      <Messages sandbox={sandbox} />
      <div class="dock">
        <div class="corner">
          {sandbox.showRoutes.value && <RouteLegend />}
          <div class="panel">
            <div class="minimap" ref={minimap} role="img" aria-label="Minimap" />
          </div>
        </div>
        {!isReplay && <SelectionPanel sandbox={sandbox} />}
        {!isReplay && <ToolPanel sandbox={sandbox} />}
        {file && viewer?.isSimulated.value && (
          <section class="panel tools">
            <TakeOverButton viewer={viewer} launch={file} camera={sandbox.camera} />
          </section>
        )}
      </div>
      {viewer && <ReplayBar viewer={viewer} />}
      <Help controls={isReplay ? REPLAY_CONTROLS : SANDBOX_CONTROLS} />
      {!isReplay && <DropZone open={open}>Drop a .map or .csv file to open it</DropZone>}
    </main>
  );
}
