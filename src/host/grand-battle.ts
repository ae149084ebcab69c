import { type Disc, distanceBetween, type Point } from '../nav/geometry.ts';
import { BUILDING, type Recruit, type SkirmishMap, UNIT, type UnitName } from '../sim/index.ts';

/** From the front to the rear, with each one's share of an army. Knights ride on the wings. */
const LINES: readonly [kind: UnitName, share: number][] = [
  ['spearman', 0.55],
  ['archer', 0.35],
  ['catapult', 0.015],
];
/** A deeper army repeats its lines, or its archers could not shoot over its spearmen. */
const WAVE_RANKS = 11;
const SPACING_IN_RADII = 2.5;
/** In cells: between the two fronts, between lines, and round the armies. */
const NO_MANS_LAND = 44;
const LINE_GAP = 2;
const MARGIN = 18;
const ROOM_TO_FLANK = 1.2;

/** `count` units in ranks that run down the map. x is counted back from `front`. */
function block(
  kind: UnitName,
  count: number,
  front: number,
  top: number,
  breadth: number,
): (Point & { kind: UnitName })[] {
  const spacing = UNIT[kind].radius * SPACING_IN_RADII;
  const files = Math.max(Math.min(Math.floor(breadth / spacing), count), 1);
  return Array.from({ length: count }, (_, i) => ({
    kind,
    x: front + (Math.floor(i / files) + 0.5) * spacing,
    y: top + (((i % files) + 0.5) * breadth) / files,
  }));
}

/** One army, with the middle of its front at 0, 0. */
function drawUpArmy(size: number): (Point & { kind: UnitName })[] {
  const breadth = Math.ceil(2.3 * Math.sqrt(size));
  const army: (Point & { kind: UnitName })[] = [];
  const waves = Math.ceil(size / (WAVE_RANKS * breadth));
  for (let wave = 0; wave < waves; wave++) {
    for (const [kind, share] of LINES) {
      const front = army.reduce((rear, { x }) => Math.max(rear, x + LINE_GAP), 0);
      army.push(...block(kind, Math.round((size * share) / waves), front, -breadth / 2, breadth));
    }
  }
  const knights = size - army.length;
  const wing = Math.ceil(breadth / 5) + 2;
  army.push(...block('knight', knights >> 1, 0, -breadth / 2 - LINE_GAP - wing, wing));
  army.push(...block('knight', knights - (knights >> 1), 0, breadth / 2 + LINE_GAP, wing));
  return army;
}

/** Two equal armies that face each other across a field made to fit them. It is the same turned half round. */
export function layOutBattle(armySize: number): { map: SkirmishMap; units: Recruit[] } {
  const army = drawUpArmy(armySize);
  const width = 2 * Math.ceil(army.reduce((most, { x }) => Math.max(most, x), 0) + NO_MANS_LAND / 2 + MARGIN);
  const height = 2 * Math.ceil(ROOM_TO_FLANK * army.reduce((most, { y }) => Math.max(most, y), 0) + MARGIN);
  const turned = <Thing extends Point>(thing: Thing): Thing => ({ ...thing, x: width - thing.x, y: height - thing.y });
  const west = army.map(({ kind, x, y }) => ({
    kind,
    x: (width - NO_MANS_LAND) / 2 - x,
    y: height / 2 + y,
    player: 0,
  }));

  const crags: Disc[] = [
    { x: width / 2 - 3, y: 0, radius: 11 },
    { x: width / 2 + 9, y: 1, radius: 7 },
    { x: 0, y: 0, radius: 13 },
    { x: 0, y: height, radius: 10 },
  ].flatMap((crag) => [crag, turned(crag)]);
  const blocked = Uint8Array.from({ length: width * height }, (_, cell) => {
    const middle = { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
    return +crags.some((crag) => distanceBetween(crag, middle) < crag.radius);
  });
  const boulders = [
    { x: width / 2 - 7, y: height * 0.3, radius: 1.6 },
    { x: width / 2 + 4, y: height * 0.41, radius: 1.1 },
  ].flatMap((boulder) => [boulder, turned(boulder)]);
  const camp = { x: Math.floor((width - NO_MANS_LAND) / 2) - BUILDING.keep.size, y: (height - BUILDING.keep.size) / 2 };
  return {
    map: {
      name: 'Grand battle',
      about: 'Two armies on an open field.',
      grid: { width, height, blocked },
      // No keeps stand here. These say where each side's view opens, and where its enemy is to be sought.
      starts: [camp, { x: width - camp.x - BUILDING.keep.size, y: camp.y }],
      mines: [],
      trees: [],
      boulders,
    },
    units: [...west, ...west.map((unit) => ({ ...turned(unit), player: 1 }))],
  };
}
