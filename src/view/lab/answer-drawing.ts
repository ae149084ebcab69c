import type { Answer } from '../../host/lab/answer.ts';
import { type RouteStage, STAGES } from '../../host/lab/scene.ts';
import { opensAfter, scansAfter, stepsOn, type Tape, TRACE_FIELDS } from '../../host/lab/tape.ts';
import type { Directions, Point } from '../../nav/index.ts';
import { stretchesOf } from '../../nav/route-planner.ts';
import { addBend } from '../../nav/search/types.ts';
import type { Overlay } from '../overlay.ts';
import { SEARCH_COLOURS, STAGE_LOOKS } from './legend.ts';

/** Only this many of the latest jumps and traced steps are drawn as lines, which would otherwise take up the frame. */
const MOST_LINES: number = 800;

interface Moment {
  step: number;
  stages: readonly RouteStage[];
  directions: Directions;
  mapWidth: number;
}

/** The lines of one pane: what the search did up to a step, and each stage of the route that exists by then. */
export function drawAnswer(overlay: Overlay, { tape, jumped, lines }: Answer, moment: Moment): void {
  const { step, stages } = moment;
  const [searchSteps, allSteps] = [tape.closed.length, stepsOn(tape)];
  if (jumped) drawJumps(overlay, tape, moment);
  if (step < allSteps && step > 0 && step <= searchSteps) drawExpansion(overlay, tape, moment);

  const isReady = (stage: RouteStage): boolean =>
    step >= (stage === 'coarse' || stage === 'smoothed' ? searchSteps : allSteps);
  // The coarse route is dashed, so it can lie on top.
  for (const stage of [...STAGES.slice(1), STAGES[0]]) {
    const { colour, width, dashes } = STAGE_LOOKS[stage];
    if (stages.includes(stage) && isReady(stage)) overlay.drawPaths(stretchesOf(lines[stage]), colour, width, dashes);
  }
  if (step < allSteps || stages.includes('traced'))
    drawTraces(overlay, tape, Math.min(step, allSteps) - searchSteps, step < allSteps);
}

function centreOf(cell: number, mapWidth: number): Point {
  return { x: (cell % mapWidth) + 0.5, y: Math.floor(cell / mapWidth) + 0.5 };
}

function latest<Item>(first: number, end: number, make: (i: number) => Item): Item[] {
  const count = Math.max(0, Math.min(end - first, MOST_LINES));
  return Array.from({ length: count }, (_, i) => make(end - count + i));
}

function drawJumps(overlay: Overlay, tape: Tape, { step, directions, mapWidth }: Moment): void {
  const jumps = latest(0, opensAfter(tape, step), (i) => {
    const to = centreOf(tape.opened[i], mapWidth);
    const from = tape.parents[i] < 0 ? to : centreOf(tape.parents[i], mapWidth);
    const jump = [from];
    addBend(jump, from.x, from.y, to.x, to.y, directions);
    return [...jump, to];
  });
  overlay.drawPaths(jumps, `${SEARCH_COLOURS.jump}b0`, 1);
  overlay.drawDots(
    jumps.map((jump) => jump[jump.length - 1]),
    SEARCH_COLOURS.jump,
    2,
  );
}

/** The node that the step closed, and what it scanned. */
function drawExpansion(overlay: Overlay, tape: Tape, { step, mapWidth }: Moment): void {
  const scans = latest(scansAfter(tape, step - 1), scansAfter(tape, step), (i) => [
    centreOf(tape.scans[2 * i], mapWidth),
    centreOf(tape.scans[2 * i + 1], mapWidth),
  ]);
  overlay.drawPaths(scans, SEARCH_COLOURS.scan, 1);
  const { x, y } = centreOf(tape.closed[step - 1], mapWidth);
  overlay.drawShapes({ rects: [{ x: x - 0.5, y: y - 0.5, width: 1, height: 1 }] }, SEARCH_COLOURS.scan, '90');
}

function drawTraces(overlay: Overlay, { traces }: Tape, count: number, isUnderWay: boolean): void {
  const steps = latest(0, count, (i) => traces.subarray(i * TRACE_FIELDS, (i + 1) * TRACE_FIELDS));
  for (const side of ['left', 'right'] as const) {
    const legs = steps
      .filter((fields) => Boolean(fields[4]) === (side === 'left'))
      .map(([x, y, toX, toY]) => [
        { x, y },
        { x: toX, y: toY },
      ]);
    overlay.drawPaths(legs, SEARCH_COLOURS[side], isUnderWay ? 3 : 1.5);
    if (isUnderWay) overlay.drawDots(legs.at(-1)?.slice(1) ?? [], SEARCH_COLOURS[side], 4);
  }
}
