import { centreOf } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import type { Flaw } from '../../sim/maps/flaws.ts';
import { KEEP_SIZE, keepAt } from '../../sim/maps/footprints.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Symmetry } from '../../sim/maps/symmetry.ts';
import type { Camera, Size } from '../camera.ts';
import { isNear } from '../culling.ts';
import { BADGE_RADIUS, type Overlay } from '../overlay.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Hand, Preview } from './hand.ts';
import { isSamePlace } from './placing.ts';
import type { Work } from './work.ts';

type Axis = [fromX: number, fromY: number, toX: number, toY: number];

const UPRIGHT: Axis = [0.5, 0, 0.5, 1];
const LEVEL: Axis = [0, 0.5, 1, 0.5];
/** In shares of the map. A turn has a small cross at its pivot. */
const PIVOT: Axis[] = [
  [0.5, 0.47, 0.5, 0.53],
  [0.47, 0.5, 0.53, 0.5],
];
const AXES: Readonly<Record<Symmetry, Axis[]>> = {
  none: [],
  mirror: [UPRIGHT],
  flip: [LEVEL],
  'two-mirrors': [UPRIGHT, LEVEL],
  diagonal: [[0, 1, 1, 0]],
  'half-turn': PIVOT,
  'quarter-turn': PIVOT,
};
const FLAW_LABELS: Readonly<Record<Exclude<Flaw['kind'], 'starts'>, string>> = {
  'cut-off': 'Cut off',
  gold: 'No gold',
  wood: 'No trees',
  room: 'No room to build',
};
/** In CSS pixels. */
const LABEL_PITCH: number = 26;
const GUIDE: string = '#eee5cf';

export function drawEditorOverlay(
  { overlay, pointer }: Stage,
  camera: Camera,
  { draft: { map }, flaws }: Work,
  { options: { tool, symmetry } }: Hand,
  preview: Preview | undefined,
): void {
  overlay.start(true);
  overlay.drawPaths(guidesOf(map.grid, AXES[symmetry]), `${GUIDE}c0`, 1.5, [5, 8]);
  overlay.drawLinks(
    map.grid.teleporters?.filter(({ from, to }) => [from, to].some(({ x, y }) => isNear(camera.view, x, y, 1))),
  );
  drawStarts(overlay, camera, map, flaws.value ?? []);
  if (!preview || !pointer.position) return;

  const { outlines, links: planned = [], placement, label } = preview;
  const refusal = placement?.refusal;
  const colour = refusal || tool === 'eraser' ? PALETTE.refusal : PALETTE.selection;
  overlay.drawPaths(outlines, colour, 1.5);
  overlay.pen.fillStyle = `${colour}30`;
  overlay.pen.fill();
  overlay.drawPaths(planned, colour, 1.5, [6, 7]);
  if (placement) overlay.drawShapes(placement, colour, refusal ? '70' : '28');
  const text = refusal ?? label;
  if (text) overlay.drawLabel(text, pointer.position, refusal !== undefined);
}

function guidesOf({ width, height }: Size, axes: readonly Axis[]): Point[][] {
  return axes.map(([fromX, fromY, toX, toY]) => [
    { x: fromX * width, y: fromY * height },
    { x: toX * width, y: toY * height },
  ]);
}

/** Each has its number, and a ring and a list if it has flaws. */
function drawStarts(overlay: Overlay, camera: Camera, { starts }: SkirmishMap, flaws: readonly Flaw[]): void {
  for (const [player, start] of starts.entries()) {
    const middle = centreOf(keepAt(start));
    const labels = flaws.flatMap(({ kind, at }) =>
      kind !== 'starts' && isSamePlace(at, start) ? [FLAW_LABELS[kind]] : [],
    );
    const radius = Math.max(KEEP_SIZE * 0.85, LABEL_PITCH / 2 / camera.scale);
    if (labels.length > 0) overlay.drawShapes({ discs: [{ ...middle, radius }] }, PALETTE.refusal, '38');
    const aside = BADGE_RADIUS / 2 / camera.scale;
    overlay.drawBadge(
      { x: start.x - aside, y: start.y - aside },
      String(player + 1),
      labels.length > 0 ? PALETTE.refusal : GUIDE,
    );
    if (!isNear(camera.view, middle.x, middle.y, 0)) continue;
    const { x, y } = camera.toScreen({ x: middle.x, y: middle.y + radius });
    const pitch = LABEL_PITCH * camera.magnification;
    const top = Math.min(y - pitch / 2, camera.viewport.height - pitch * (labels.length + 1));
    for (const [row, label] of labels.entries())
      overlay.drawLabel(label, { x: x - 2 * pitch, y: top + row * pitch }, true);
  }
}
