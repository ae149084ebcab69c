import { centreOf } from '../../nav/geometry.ts';
import { footprintOf } from '../../sim/match/survey.ts';
import type { OrderLeg } from '../../sim/match/types.ts';
import { BUILDING } from '../../sim/rules/index.ts';
import type { Overlay } from '../overlay.ts';
import { TEAMS } from '../palette.ts';
import { drawRoutes } from '../route-overlay.ts';
import type { Stage } from '../stage.ts';
import type { Commander } from './commander.ts';
import { bundled, ORDER_COLOURS } from './order-lines.ts';
import type { Siting } from './siting.ts';
import type { Spectator } from './spectator.ts';

const DASHES: number[] = [5, 7];

export function drawMatchOverlay(
  { overlay, pointer }: Stage,
  { game, readout, pace }: Spectator,
  commander: Commander | undefined,
  siting: Siting | undefined,
): void {
  const { selection, player } = readout.value;
  const rallies = selection.buildings.flatMap((building) => {
    const rally = building.structure.production?.rally;
    return rally ? [[building, rally]] : [];
  });
  const markers = commander?.markers ?? [];
  const box = pointer.box;
  const line =
    commander && selection.isOwn && selection.total - selection.buildings.length > 1 ? pointer.line : undefined;
  const count = game.legs.length + rallies.length + markers.length + (game.frame.routes?.length ?? 0);
  if (!overlay.start(Boolean(count > 0 || box || line || siting))) return;

  if (game.frame.routes) drawRoutes(overlay, game.frame, pace.speed.value);
  drawLegs(overlay, game.legs);
  overlay.drawPaths(rallies, ORDER_COLOURS.rally, 1.5, DASHES);
  for (const [, rally] of rallies) overlay.drawFlag(rally, TEAMS[player].colour);
  for (const marker of markers) overlay.drawMarker(marker);
  overlay.drawDrags({ box, line });
  if (siting) drawRange(overlay, siting);
  const label = siting?.refusal ?? siting?.caption;
  if (label && pointer.position) overlay.drawLabel(label, pointer.position, siting?.refusal !== undefined);
}

function drawLegs(overlay: Overlay, legs: readonly OrderLeg[]): void {
  const shown = bundled(legs);
  for (const type of new Set(shown.map((leg) => leg.type))) {
    const alike = shown.filter((leg) => leg.type === type);
    const paths = alike.map(({ from, to }) => [from, to]);
    const ends = alike.map(({ to }) => to);
    overlay.drawPaths(paths, `${ORDER_COLOURS[type]}d8`, 1.5, DASHES);
    overlay.drawDots(ends, ORDER_COLOURS[type], 2.5);
  }
}

/** How far it would shoot. */
function drawRange(overlay: Overlay, { site }: Siting): void {
  const { size, weapon } = BUILDING[site.kind];
  if (!weapon) return;
  const reach = { ...centreOf(footprintOf(site.kind, site)), radius: weapon.range + size / 2 };
  overlay.drawShapes({ discs: [reach] }, '#ffffff', '0c');
}
