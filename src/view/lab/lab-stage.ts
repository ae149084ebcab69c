import { MOST_PANES } from '../../host/lab/scene.ts';
import { standingPoint } from '../../host/methods.ts';
import type { Disc, Point } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { paintPropAtlas, paintUnitAtlas } from '../atlas.ts';
import { DraftLayer } from '../draft/draft-layer.ts';
import { cellAt, strokeBetween } from '../draft/strokes.ts';
import type { Overlay } from '../overlay.ts';
import { PALETTE, TEAMS } from '../palette.ts';
import { contains } from '../placement.ts';
import { type Stage, type StageElements, startStage } from '../stage.ts';
import { UnitLayer } from '../unit-layer.ts';
import { drawAnswer } from './answer-drawing.ts';
import { describeCell, drawJumpDistances } from './cell-reading.ts';
import { SearchSheet, TableSheet } from './cell-sheet.ts';
import type { Lab } from './lab.ts';
import { labKeyMap } from './lab-keys.ts';
import { type Handle, LabTools } from './lab-tools.ts';
import { SEARCH_COLOURS } from './legend.ts';

/** How strongly a finished search shows over an overlay. */
const OVER_TABLE: number = 0.25;
/** In CSS pixels. */
const SMALLEST_SEEN_RADIUS: number = 6;
const CURSORS: Readonly<Record<Handle['type'], string>> = {
  start: 'grab',
  goal: 'grab',
  boulder: 'move',
  rim: 'nwse-resize',
};

export async function stageLab(lab: Lab, elements: StageElements, lifetime: AbortSignal): Promise<void> {
  const [unitAtlas, propAtlas] = await Promise.all([paintUnitAtlas(), paintPropAtlas()]);
  const { camera, draft, playhead } = lab;
  const tools = new LabTools(lab);
  const setUp = (stage: Stage): ((elapsedMs: number) => void) => {
    const { scene } = stage;
    const inEachPane = <Layer>(make: (pane: number) => Layer): Layer[] =>
      Array.from({ length: MOST_PANES }, (_, pane) => stage.inPane(pane, () => make(pane)));
    const tableSheet = new TableSheet(scene);
    const searchSheets = inEachPane((pane) => new SearchSheet(scene, pane));
    const props = new DraftLayer(scene, propAtlas);
    const unitLayers = inEachPane(() => new UnitLayer(scene, unitAtlas));
    let drawn: unknown[] = [];
    let shown: { of: SkirmishMap; map: SkirmishMap } | undefined;
    return (elapsedMs) => {
      const [{ map }, table, step] = [draft, lab.table.value, playhead.step.value];
      if (table) tableSheet.draw(table, map.grid, camera);
      else tableSheet.hide();
      const strength = table && step === playhead.length.value ? OVER_TABLE : 1;
      for (let pane = 0; pane < MOST_PANES; pane++) {
        const [answer, walk] = [lab.answers.value[pane], lab.walks.value[pane]];
        if (answer) searchSheets[pane].draw(answer.tape, step, strength, map.grid, camera);
        else searchSheets[pane].hide();
        if (walk) unitLayers[pane].draw(walk.army, camera);
        else unitLayers[pane].flush();
      }
      // Keeps would hide the start and the goal.
      if (shown?.of !== map) shown = { of: map, map: { ...map, starts: [] } };
      props.draw(shown.map, scene.time.now);
      const { trees, boulders, grid } = map;
      stage.minimap.draw(
        { map: grid, groundVersion: [trees, boulders], paintGround: (image) => image.markNature(trees, boulders) },
        elapsedMs,
      );

      // Lines cost more than all the rest, so they are drawn again only when something that they show has changed.
      const causes = [
        lab.answers.value,
        lab.question.value,
        lab.display.value,
        table,
        step,
        draft.revision.value,
        lab.tool.value,
        lab.brushSize.value,
        ...lab.walks.value.map(({ army }) => army.walked[0]),
        tools.link,
        stage.pointer.position,
        camera.x,
        camera.y,
        camera.scale,
        camera.stage,
      ];
      if (causes.length !== drawn.length || causes.some((cause, i) => cause !== drawn[i]))
        drawOverlay(stage, lab, tools, elements.world);
      drawn = causes;
    };
  };
  const update = (elapsedMs: number): typeof draft.map.grid => {
    lab.update(elapsedMs);
    return draft.map.grid;
  };
  startStage(
    { camera, gestures: tools, keyMap: labKeyMap(lab), update, takeEdits: draft.watchGround(), setUp },
    elements,
    lifetime,
  );
}

function drawOverlay({ overlay, pointer }: Stage, lab: Lab, tools: LabTools, world: HTMLElement): void {
  const { grid } = lab.draft.map;
  const { at, position } = pointer;
  const [question, table, step] = [lab.question.value, lab.table.value, lab.playhead.step.value];
  const moment = { step, stages: lab.display.value.stages, directions: question.directions, mapWidth: grid.width };
  const handle = at && tools.handleAt(at);
  const cell = at && contains({ x: 0, y: 0, ...grid }, at) ? cellAt(at) : undefined;
  world.style.cursor = handle ? CURSORS[handle.type] : lab.tool.value === 'move' ? '' : 'crosshair';
  overlay.start(true);
  overlay.inPanes((pane) => {
    const answer = lab.answers.value[pane];
    overlay.drawLinks([...(grid.teleporters ?? []), ...(tools.link ? [tools.link] : [])]);
    if (answer) drawAnswer(overlay, answer, moment);
    for (const end of ['start', 'goal'] as const) {
      const point = standingPoint(question[end], question.radius);
      overlay.drawShapes({ discs: [{ ...point, radius: question.radius }] }, SEARCH_COLOURS[end], '50');
      overlay.drawBadge(point, end[0].toUpperCase(), SEARCH_COLOURS[end]);
    }
    const army = lab.walks.value[pane]?.army;
    if (army) drawWalker(overlay, { x: army.x[0], y: army.y[0], radius: question.radius }, lab.camera.scale);
    if (!at || !position) return;
    if (handle && 'index' in handle)
      overlay.drawShapes({ discs: [lab.draft.map.boulders[handle.index]] }, PALETTE.selection, '20');
    if (!cell) return;
    if (!handle) drawBrush(overlay, lab, at);
    if (table?.distances) drawJumpDistances(overlay, table.distances, cell, grid.width);
    if (!pointer.from) overlay.drawLabel(describeCell(grid, cell, answer, step, table), position, false);
  });
}

/** The lines lie above the unit, so they make way for it. One that is too small to see gets a dot. */
function drawWalker(overlay: Overlay, unit: Disc, scale: number): void {
  if (unit.radius * scale < SMALLEST_SEEN_RADIUS) overlay.drawDots([unit], TEAMS[0].selected, 6);
  else overlay.erase({ ...unit, radius: unit.radius + 0.5 });
}

function drawBrush(overlay: Overlay, { tool, brushSize }: Lab, at: Point): void {
  const paints = tool.value === 'wall' || tool.value === 'slow' || tool.value === 'erase';
  if (paints) overlay.drawShapes({ rects: strokeBetween(at, at, brushSize.value) }, PALETTE.selection, '40');
  else overlay.drawShapes({ rects: strokeBetween(at, at, 1) }, SEARCH_COLOURS.scan, '00');
}
