import { ChevronDown, Clapperboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { SCENES } from '../../host/sandbox/scenes.ts';
import { Button } from '../controls.tsx';
import type { SandboxProps } from './sandbox-parts.tsx';

export function ScenePicker({ sandbox }: SandboxProps): JSX.Element {
  return (
    <>
      <Button label="Scenes" icon={Clapperboard} toggles="scenes">
        <span>Scenes</span>
        <ChevronDown aria-hidden />
      </Button>
      <div id="scenes" popover="auto" class="panel map-list scene-list">
        {SCENES.map((scene) => (
          <Button
            key={scene.name}
            label={scene.name}
            toggles="scenes"
            pressed={scene === sandbox.source.value}
            onClick={() => sandbox.open(scene)}
          >
            <strong>{scene.name}</strong>
            <small>{scene.watch}</small>
          </Button>
        ))}
      </div>
    </>
  );
}
