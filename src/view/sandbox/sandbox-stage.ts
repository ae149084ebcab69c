import type { Army } from '../army.ts';
import { paintPropAtlas, paintUnitAtlas } from '../atlas.ts';
import type { Camera } from '../camera.ts';
import { cellAt } from '../draft/strokes.ts';
import { MAP_PIXELS, type MapImage } from '../map-image.ts';
import { BADGE_RADIUS, MARKER_MS, type Overlay } from '../overlay.ts';
import { PALETTE } from '../palette.ts';
import { isTree, PropLayer } from '../prop-layer.ts';
import { drawRoutes } from '../route-overlay.ts';
import { type Stage, type StageElements, startStage } from '../stage.ts';
import type { Plan } from '../tools.ts';
import { UnitLayer } from '../unit-layer.ts';
import type { TravelOrder } from './orders.ts';
import type { Sandbox } from './sandbox.ts';
import type { SandboxGame } from './sandbox-game.ts';
import { SandboxGestures, sandboxKeyMap } from './sandbox-input.ts';

export async function stageSandbox(sandbox: Sandbox, elements: StageElements, lifetime: AbortSignal): Promise<void> {
  const [unitAtlas, propAtlas] = await Promise.all([paintUnitAtlas(), paintPropAtlas()]);
  const { camera } = sandbox;
  const setUp = (stage: Stage): ((elapsedMs: number) => void) => {
    const props = new PropLayer(stage.scene, propAtlas);
    const units = new UnitLayer(stage.scene, unitAtlas);
    return (elapsedMs) => {
      const game = sandbox.game.value;
      if (!game) return;
      const { map, army, layout } = game;
      const { from, at } = stage.pointer;
      const plan = at && sandbox.plan(from ?? at, at);
      props.draw(game, game.mines, plan, camera.view, stage.scene.time.now);
      units.draw(army, camera);
      drawOverlay(stage, sandbox, game, plan);
      const paintGround = (image: MapImage): void => {
        for (const { x, y, width, height } of layout.buildings) image.mark(x, y, width, height, MAP_PIXELS.building, 2);
        const trees = layout.obstacles.filter(isTree).map(cellAt);
        image.markNature(
          trees,
          layout.obstacles.filter((obstacle) => !isTree(obstacle)),
        );
      };
      stage.minimap.draw({ map, army, groundVersion: [layout], paintGround }, elapsedMs);
    };
  };
  const update = (elapsedMs: number): SandboxGame['map'] | undefined => {
    sandbox.update(elapsedMs);
    return sandbox.game.value?.map;
  };
  const [gestures, keyMap] = [new SandboxGestures(sandbox), sandboxKeyMap(sandbox)];
  startStage({ camera, gestures, keyMap, update, setUp }, elements, lifetime);
}

function drawOverlay({ overlay, pointer }: Stage, sandbox: Sandbox, game: SandboxGame, plan: Plan | undefined): void {
  const { camera, itinerary, marker, showRoutes, pace, tool } = sandbox;
  const isMarked = marker !== undefined && marker.ageMs < MARKER_MS;
  const orders = itinerary.shown;
  if (!overlay.start(Boolean(showRoutes.value || orders.length > 0 || isMarked || pointer.line || pointer.box || plan)))
    return;
  if (showRoutes.value) {
    overlay.drawLinks(game.map.teleporters);
    drawRoutes(overlay, game.frame, pace.speed.value);
  }
  drawOrders(overlay, camera, orders, game.army);
  if (isMarked) overlay.drawMarker(marker);
  overlay.drawDrags(pointer);
  if (!plan) return;
  if (plan.refusal || tool.value === 'remove') overlay.drawShapes(plan, PALETTE.refusal, '70');
  else overlay.drawShapes(plan, PALETTE.selection, '28');
  if (plan.refusal && pointer.position) overlay.drawLabel(plan.refusal, pointer.position, true);
}

/** A badge for each order, numbered and joined in turn. A followed unit carries its badge with it. */
function drawOrders(overlay: Overlay, camera: Camera, orders: readonly TravelOrder[], army: Army): void {
  const lift = ((BADGE_RADIUS + 4) * camera.magnification) / camera.scale;
  const places = orders.map((order) => {
    const unit = order.type === 'follow' ? army.latest.id.indexOf(order.target) : -1;
    return unit < 0 ? order : { x: army.x[unit], y: army.y[unit] - army.latest.radius[unit] - lift };
  });
  overlay.drawPaths([places], PALETTE.selection, 1.5, [6, 7]);
  orders.forEach((order, i) => {
    if (order.type === 'formation') overlay.drawFormation(order.line);
    if (order.type === 'formation' && orders.length === 1) return;
    const text = orders.length > 1 ? String(i + 1) : order.type[0].toUpperCase();
    overlay.drawBadge(places[i], text, order.type === 'patrol' ? PALETTE.patrol : PALETTE.selection);
  });
}
