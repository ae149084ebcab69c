import { BrickWall, Castle, Eraser, type LucideIcon, Mountain, MousePointer2, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { UNIT_KINDS } from '../../host/unit-kinds.ts';
import { clamp } from '../../nav/geometry.ts';
import { BUILDING_KINDS } from '../../view/placement.ts';
import { TOOL_KEYS } from '../../view/sandbox/sandbox-input.ts';
import type { ToolName } from '../../view/tools.ts';
import { capitalised, formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Portrait, type SandboxProps } from './sandbox-parts.tsx';

interface ToolEntry {
  name: ToolName;
  label: string;
  icon: LucideIcon;
  advice?: string;
  Options?: (props: SandboxProps) => JSX.Element;
}

const MAX_SPAWN: number = 10_000;
const SPAWN_COUNTS: readonly number[] = [1, 10, 100, 1000, MAX_SPAWN];
const BOULDER_RADII: Readonly<Record<string, number>> = { Small: 0.8, Medium: 1.5, Large: 3 };

const TOOLS: readonly ToolEntry[] = [
  { name: 'select', label: 'Select', icon: MousePointer2 },
  { name: 'spawn', label: 'Units', icon: UserPlus, advice: 'Click to raise units.', Options: SpawnOptions },
  { name: 'building', label: 'Building', icon: Castle, advice: 'Click to build.', Options: BuildingOptions },
  { name: 'wall', label: 'Wall', icon: BrickWall, advice: 'Drag to build a wall.' },
  { name: 'boulder', label: 'Boulder', icon: Mountain, advice: 'Click to drop a boulder.', Options: BoulderOptions },
  { name: 'remove', label: 'Remove', icon: Eraser, advice: 'Click what should go.' },
];

export function ToolPanel({ sandbox }: SandboxProps): JSX.Element {
  const { advice, Options } = TOOLS.find(({ name }) => name === sandbox.tool.value) ?? TOOLS[0];
  return (
    <section class="panel tools" aria-label="Tools">
      {Options && <Options sandbox={sandbox} />}
      {advice ? <small>{advice} Right-click when done.</small> : <h2>Tools</h2>}
      <div class="row">
        {TOOLS.map(({ name, label, icon }) => (
          <Button
            key={name}
            {...{ label, icon }}
            hotkey={TOOL_KEYS[name]}
            look="tile"
            pressed={name === sandbox.tool.value}
            onClick={() => (sandbox.tool.value = name)}
          />
        ))}
      </div>
    </section>
  );
}

interface KindChoiceProps<Kind> {
  of: 'units' | 'props';
  kinds: readonly Kind[];
  chosen: Kind;
  choose: (kind: Kind) => void;
}

function KindChoice<Kind extends { name: string }>({ of, kinds, chosen, choose }: KindChoiceProps<Kind>): JSX.Element {
  return (
    <fieldset class="row options" aria-label="Kind">
      {kinds.map((kind) => (
        <Button key={kind.name} label={capitalised(kind.name)} pressed={kind === chosen} onClick={() => choose(kind)}>
          <Portrait of={of} name={kind.name} />
          {capitalised(kind.name)}
        </Button>
      ))}
    </fieldset>
  );
}

function SpawnOptions({ sandbox }: SandboxProps): JSX.Element {
  const { unitKind, unitCount } = sandbox.toolOptions.value;
  const setCount = (count: number): void =>
    sandbox.setToolOptions({ unitCount: clamp(Math.round(count) || 1, 1, MAX_SPAWN) });
  return (
    <>
      <KindChoice
        of="units"
        kinds={UNIT_KINDS}
        chosen={unitKind}
        choose={(kind) => sandbox.setToolOptions({ unitKind: kind })}
      />
      <fieldset class="row options" aria-label="Count">
        {SPAWN_COUNTS.map((count) => (
          <Button
            key={count}
            label={formatCount(count)}
            pressed={count === unitCount}
            onClick={() => setCount(count)}
          />
        ))}
        <input
          type="number"
          aria-label="How many"
          min={1}
          max={MAX_SPAWN}
          value={unitCount}
          onChange={({ currentTarget }) => setCount(currentTarget.valueAsNumber)}
        />
      </fieldset>
    </>
  );
}

function BuildingOptions({ sandbox }: SandboxProps): JSX.Element {
  return (
    <KindChoice
      of="props"
      kinds={BUILDING_KINDS}
      chosen={sandbox.toolOptions.value.buildingKind}
      choose={(buildingKind) => sandbox.setToolOptions({ buildingKind })}
    />
  );
}

function BoulderOptions({ sandbox }: SandboxProps): JSX.Element {
  return (
    <fieldset class="row options" aria-label="Size">
      {Object.entries(BOULDER_RADII).map(([label, boulderRadius]) => (
        <Button
          key={label}
          label={label}
          pressed={boulderRadius === sandbox.toolOptions.value.boulderRadius}
          onClick={() => sandbox.setToolOptions({ boulderRadius })}
        />
      ))}
    </fieldset>
  );
}
