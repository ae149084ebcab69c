import { BrickWall, Columns2, Eraser, Hand, type LucideIcon, Mountain, Orbit, Waves } from 'lucide-preact';
import type { JSX } from 'preact';
import { MOST_PANES, type OverlayName, type RouteStage, STAGES, UNIT_RADII } from '../../host/lab/scene.ts';
import { CLEARANCE_WIDTHS } from '../../host/lab/survey.ts';
import type { LabTool } from '../../view/lab/lab.ts';
import { LAB_TOOL_KEYS } from '../../view/lab/lab-keys.ts';
import { SEARCH_COLOURS, STAGE_LOOKS, TABLE_COLOURS } from '../../view/lab/legend.ts';
import { Button } from '../controls.tsx';
import { ChoiceField, Field, SliderField } from '../menu/fields.tsx';
import { UndoButtons } from '../undo-buttons.tsx';
import { type LabProps, Select } from './lab-parts.tsx';

const LARGEST_BRUSH: number = 32;
const TOOLS: readonly { name: LabTool; label: string; icon: LucideIcon; advice?: string }[] = [
  { name: 'move', label: 'Move', icon: Hand, advice: 'Drag S, G, a boulder or the map.' },
  { name: 'wall', label: 'Wall', icon: BrickWall },
  { name: 'slow', label: 'Slow', icon: Waves },
  { name: 'teleporter', label: 'Teleporter', icon: Orbit, advice: 'Drag end to end; Shift for one way.' },
  { name: 'boulder', label: 'Boulder', icon: Mountain, advice: 'Drag out from its middle.' },
  { name: 'erase', label: 'Erase', icon: Eraser },
];
const OVERLAY_OPTIONS: readonly [OverlayName, string][] = [
  ['none', 'None'],
  ['clearance', 'Clearance'],
  ['regions', 'Regions'],
  ['jumps', 'JPS+ distances'],
];
const SEARCH_KEY: readonly [label: string, shape: string, colour: string][] = [
  ['Open', 'cell', SEARCH_COLOURS.open],
  ['Closed', 'cell', SEARCH_COLOURS.closed],
  ['Scanned', 'cell', '#a9b88c'],
  ['Jump point', 'dot', SEARCH_COLOURS.jump],
  ['Trace, left', 'line', SEARCH_COLOURS.left],
  ['Trace, right', 'line', SEARCH_COLOURS.right],
];

export function SidePanel({ lab }: LabProps): JSX.Element {
  return (
    <aside class="side">
      <Tools lab={lab} />
      <Query lab={lab} />
      <Layers lab={lab} />
    </aside>
  );
}

function Tools({ lab }: LabProps): JSX.Element {
  const { tool, brushSize } = lab;
  const { advice } = TOOLS.find(({ name }) => name === tool.value) ?? TOOLS[0];
  return (
    <section aria-label="Tools">
      <header class="row">
        <h2>Tools</h2>
        <UndoButtons draft={lab.draft} travel={(way) => lab[way]()} />
      </header>
      <div class="tiles">
        {TOOLS.map(({ name, label, icon }) => (
          <Button
            key={name}
            {...{ label, icon }}
            hotkey={LAB_TOOL_KEYS[name]}
            look="tile"
            pressed={name === tool.value}
            onClick={() => (tool.value = name)}
          />
        ))}
      </div>
      {advice ? (
        <small class="advice">{advice}</small>
      ) : (
        <SliderField
          label="Brush"
          min={1}
          max={LARGEST_BRUSH}
          step={1}
          value={brushSize.value}
          text={String(brushSize.value)}
          choose={(size) => (brushSize.value = size)}
        />
      )}
    </section>
  );
}

function Query({ lab }: LabProps): JSX.Element {
  const { radius, directions, panes } = lab.question.value;
  return (
    <section aria-label="Search">
      <h2>Search</h2>
      <SliderField
        label="Unit radius"
        min={UNIT_RADII.least}
        max={UNIT_RADII.most}
        step={0.05}
        value={radius}
        text={radius.toFixed(2)}
        choose={(radius) => lab.ask({ radius })}
      />
      <ChoiceField
        label="Directions"
        options={
          [
            [4, '4'],
            [8, '8'],
          ] as const
        }
        value={directions}
        choose={(count) => lab.setDirections(count)}
      />
      <Button
        label="Add an algorithm beside"
        icon={Columns2}
        disabled={panes.length === MOST_PANES}
        onClick={() => lab.addPane()}
      />
      <ul class="key" aria-label="Search legend">
        {SEARCH_KEY.map(([label, shape, colour]) => (
          <li key={label}>
            <i class={shape} style={{ background: colour }} />
            {label}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Layers({ lab: { display } }: LabProps): JSX.Element {
  const { stages, overlay } = display.value;
  const toggle = (stage: RouteStage): void => {
    display.value = { overlay, stages: STAGES.filter((other) => stages.includes(other) !== (other === stage)) };
  };
  return (
    <section aria-label="Stages of the route">
      <h2>Stages of the route</h2>
      <div class="stages">
        {STAGES.map((stage) => {
          const { name, colour, dashes } = STAGE_LOOKS[stage];
          return (
            <label key={stage}>
              <input type="checkbox" checked={stages.includes(stage)} onChange={() => toggle(stage)} />
              <i style={{ borderTop: `3px ${dashes ? 'dashed' : 'solid'} ${colour}` }} />
              {name}
            </label>
          );
        })}
      </div>
      <Field label="Overlay">
        <Select
          label="Overlay"
          options={OVERLAY_OPTIONS}
          value={overlay}
          choose={(overlay) => (display.value = { stages, overlay })}
        />
      </Field>
      <OverlayKey overlay={overlay} />
    </section>
  );
}

function OverlayKey({ overlay }: { overlay: OverlayName }): JSX.Element | null {
  if (overlay === 'none') return null;
  if (overlay === 'regions') return <small>Each colour is an area that this unit cannot walk out of.</small>;
  if (overlay === 'jumps')
    return <small>Orange cells are jump points. Point at a cell for its distance each way.</small>;
  return (
    <>
      <small>The widest unit that fits, in cells.</small>
      <ul class="ramp">
        {[...CLEARANCE_WIDTHS, 'Too tight'].map((label, i) => (
          <li key={label} style={{ borderColor: TABLE_COLOURS.clearance[i] }}>
            {label}
          </li>
        ))}
      </ul>
    </>
  );
}
