import {
  ArrowLeftRight,
  ArrowRight,
  Ban,
  Brush,
  Columns2,
  Eraser,
  Grid2x2,
  type LucideIcon,
  Mountain,
  PaintBucket,
  RefreshCw,
  RotateCwSquare,
  Rows2,
  Slash,
  Sprout,
  Square,
  SquareSlash,
  Waves,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { needsSquare, type Symmetry } from '../../sim/maps/symmetry.ts';
import { BOULDER_RADII, BRUSH_SIZES } from '../../view/editor/editor.ts';
import { SHAPE_KEYS, TOOL_KEYS } from '../../view/editor/editor-input.ts';
import { isPaint, type Shape, type Tool } from '../../view/editor/hand.ts';
import { capitalised } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { drawingUrl } from '../drawing-url.ts';
import { SliderField } from '../menu/fields.tsx';
import type { EditorProps } from './editor-parts.tsx';

/** A look is an icon, or the name of a drawing in `assets/props`. */
const TOOLS: readonly [tool: Tool, label: string, look: LucideIcon | string, advice: string][] = [
  ['cliff', 'Cliff', Mountain, 'Nobody crosses a cliff. It buries trees.'],
  ['ground', 'Ground', Sprout, 'Clears cliffs and slow ground.'],
  ['slow', 'Slow', Waves, 'Units cross it at half speed.'],
  ['starts', 'Start', 'keep', 'Click to place a keep, or drag one. You begin at the first.'],
  ['mines', 'Gold', 'mine', 'Click to place a mine, or drag one.'],
  ['trees', 'Trees', 'tree', 'They bar the way until they are felled.'],
  ['boulders', 'Boulder', 'boulder-mossy', 'Click to place a boulder, or drag one.'],
  ['teleporters', 'Teleport', 'teleporter', 'Click the entrance, and then the exit.'],
  ['eraser', 'Eraser', Eraser, 'Removes whatever stands on the ground.'],
];
const SHAPES: readonly [Shape, LucideIcon][] = [
  ['brush', Brush],
  ['line', Slash],
  ['rectangle', Square],
  ['fill', PaintBucket],
];
const SYMMETRIES: readonly [Symmetry, string, LucideIcon][] = [
  ['none', 'No symmetry', Ban],
  ['mirror', 'Mirror left and right', Columns2],
  ['flip', 'Mirror top and bottom', Rows2],
  ['two-mirrors', 'Mirror both ways', Grid2x2],
  ['diagonal', 'Mirror diagonally', SquareSlash],
  ['half-turn', 'Half turn', RefreshCw],
  ['quarter-turn', 'Quarter turns', RotateCwSquare],
];

export function Palette({ editor }: EditorProps): JSX.Element {
  const chosen = editor.options.value.tool;
  return (
    <aside class="side palette">
      <section aria-label="Tools">
        <div class="tool-grid">
          {TOOLS.map(([tool, label, look]) => (
            <Button
              key={tool}
              label={label}
              icon={typeof look === 'string' ? undefined : look}
              hotkey={TOOL_KEYS[tool]}
              look="tile"
              pressed={tool === chosen}
              onClick={() => editor.choose({ tool })}
            >
              {typeof look === 'string' && <Drawing name={look} />}
              <span>{label}</span>
            </Button>
          ))}
        </div>
        <small class="advice">{TOOLS.find(([tool]) => tool === chosen)?.[3]}</small>
      </section>
      <Symmetries editor={editor} />
      {isPaint(chosen) && <Shapes editor={editor} />}
      {chosen === 'boulders' && <BoulderSize editor={editor} />}
      {chosen === 'teleporters' && <Ways editor={editor} />}
    </aside>
  );
}

function Drawing({ name }: { name: string }): JSX.Element {
  return <img src={useMemo(() => drawingUrl('props', name), [name])} alt="" draggable={false} />;
}

function Symmetries({ editor }: EditorProps): JSX.Element {
  const chosen = (editor.hand.value?.options ?? editor.options.value).symmetry;
  const grid = editor.draft?.map.grid;
  return (
    <section aria-label="Symmetry">
      <h2>Symmetry</h2>
      <div class="options">
        {SYMMETRIES.map(([symmetry, label, icon]) => (
          <Button
            key={symmetry}
            label={needsSquare(symmetry) ? `${label}, on a square map` : label}
            icon={icon}
            look="icon"
            pressed={symmetry === chosen}
            disabled={needsSquare(symmetry) && grid?.width !== grid?.height}
            onClick={() => editor.choose({ symmetry })}
          />
        ))}
      </div>
      <small>{SYMMETRIES.find(([symmetry]) => symmetry === chosen)?.[1]}</small>
    </section>
  );
}

function Shapes({ editor }: EditorProps): JSX.Element {
  const { shape: chosen, size } = editor.options.value;
  return (
    <section aria-label="Shape">
      <h2>Shape</h2>
      <div class="shapes">
        {SHAPES.map(([shape, icon]) => (
          <Button
            key={shape}
            label={capitalised(shape)}
            icon={icon}
            hotkey={SHAPE_KEYS[shape]}
            pressed={shape === chosen}
            onClick={() => editor.chooseShape(shape)}
          />
        ))}
      </div>
      {(chosen === 'brush' || chosen === 'line') && (
        <SliderField
          label="Size"
          min={BRUSH_SIZES.least}
          max={BRUSH_SIZES.most}
          step={1}
          value={size}
          text={String(size)}
          choose={(next) => editor.choose({ size: next })}
        />
      )}
    </section>
  );
}

function BoulderSize({ editor }: EditorProps): JSX.Element {
  const { boulderRadius } = editor.options.value;
  return (
    <section aria-label="Boulder">
      <h2>Boulder</h2>
      <SliderField
        label="Radius"
        min={BOULDER_RADII.least}
        max={BOULDER_RADII.most}
        step={BOULDER_RADII.step}
        value={boulderRadius}
        text={String(boulderRadius)}
        choose={(next) => editor.choose({ boulderRadius: next })}
      />
    </section>
  );
}

function Ways({ editor }: EditorProps): JSX.Element {
  const { isTwoWay } = editor.options.value;
  return (
    <section aria-label="Teleporter">
      <h2>Teleporter</h2>
      <div class="shapes">
        <Button
          label="Two-way"
          icon={ArrowLeftRight}
          pressed={isTwoWay}
          onClick={() => editor.choose({ isTwoWay: true })}
        />
        <Button
          label="One-way"
          icon={ArrowRight}
          pressed={!isTwoWay}
          onClick={() => editor.choose({ isTwoWay: false })}
        />
      </div>
    </section>
  );
}
