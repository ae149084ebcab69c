import { footprintOf } from '../../sim/match/survey.ts';
import type { OrderLeg } from '../../sim/match/types.ts';
import { BUILDING } from '../../sim/rules/index.ts';
import type { Overlay } from '../overlay.ts';
import { PALETTE, TEAMS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { Commander } from './commander.ts';
import { ORDER_COLOURS } from './order-colours.ts';
import type { Siting } from './siting.ts';
import type { Spectator } from './spectator.ts';
import { middleOf } from './things.ts';

/** More lines than this hide the army that they belong to. */
const MOST_LEGS: number = 48;
const DASHES: number[] = [5, 7];

export function drawMatchOverlay(
  { overlay, pointer }: Stage,
  { game, readout }: Spectator,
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
  const line = selection.isOwn && selection.total - selection.buildings.length > 1 ? pointer.line : undefined;
  if (!overlay.start(Boolean(game.legs.length + rallies.length + markers.length > 0 || box || line || siting))) return;

  drawLegs(overlay, game.legs);
  overlay.drawPaths(rallies, ORDER_COLOURS.rally, 1.5, DASHES);
  for (const [, rally] of rallies) overlay.drawFlag(rally, TEAMS[player].colour);
  for (const marker of markers) overlay.drawMarker(marker);
  overlay.drawDrags({ box, line });
  if (siting) drawSiting(overlay, siting);
  const label = siting?.refusal ?? siting?.caption;
  if (label && pointer.position) overlay.drawLabel(label, pointer.position, siting?.refusal !== undefined);
}

function drawLegs(overlay: Overlay, legs: readonly OrderLeg[]): void {
  const stride = Math.ceil(legs.length / MOST_LEGS);
  const shown = legs.filter((_, i) => i % stride === 0);
  for (const type of new Set(shown.map((leg) => leg.type))) {
    const alike = shown.filter((leg) => leg.type === type);
    const paths = alike.map(({ from, to }) => [from, to]);
    const ends = alike.map(({ to }) => to);
    overlay.drawPaths(paths, `${ORDER_COLOURS[type]}b0`, 1.25, DASHES);
    overlay.drawDots(ends, ORDER_COLOURS[type], 2.5);
  }
}

/** The outline of the ground that it would take, and how far it would shoot. */
function drawSiting(overlay: Overlay, { site, refusal }: Siting): void {
  if (site.to) return;
  const { size, weapon } = BUILDING[site.kind];
  const footprint = footprintOf(site.kind, site);
  overlay.drawShapes({ rects: [footprint] }, refusal ? PALETTE.refusal : PALETTE.selection, refusal ? '40' : '18');
  if (weapon)
    overlay.drawShapes({ discs: [{ ...middleOf(footprint), radius: weapon.range + size / 2 }] }, '#ffffff', '0c');
}
