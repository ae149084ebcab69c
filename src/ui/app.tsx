import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SandboxProps } from './controls.tsx';
import { DropZone } from './drop-zone.tsx';
import { Help } from './help.tsx';
import { BUNDLED_MAPS } from './map-sources.ts';
import { Failure, Messages, RouteLegend } from './messages.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { ToolPanel } from './tool-panel.tsx';
import { TopBar } from './top-bar.tsx';

export function App({ sandbox }: SandboxProps): JSX.Element {
  const world = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLDivElement>(null);
  const [stageFailure, setStageFailure] = useState<string>();

  useEffect(() => {
    if (!world.current || !minimap.current) return;
    const elements = { world: world.current, minimap: minimap.current };
    sandbox.camera.resize(elements.world.getBoundingClientRect());
    sandbox.open(BUNDLED_MAPS[0]);
    import('../view/stage.ts')
      .then(({ startStage }) => startStage(sandbox, elements))
      .catch((error: unknown) => setStageFailure(String(error)));
  }, [sandbox]);

  if (stageFailure) return <Failure title="Marchland could not start">{stageFailure}</Failure>;
  return (
    <main onContextMenu={(event) => event.preventDefault()}>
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
      <DropZone sandbox={sandbox} />
    </main>
  );
}
