import type { Cell } from '../../nav/geometry.ts';
import { grownWithin } from '../../nav/grid/rects.ts';
import { GridNavigator } from '../../nav/grid-navigator.ts';
import { footprintOf, Survey } from '../match/survey.ts';
import type { BuildingName } from '../rules/index.ts';
import { keepAt, mineAt, squareAt, standingGround } from './footprints.ts';
import { cellAt, cellsOf, UNREACHED, walkFrom } from './ground.ts';
import type { SkirmishMap } from './skirmish-map.ts';

/** How far from its keep a start is expected to gather and to build, in straight steps. */
export const HOME_STEPS: number = 30;
/** Places that overlap all count, so this is room for about ten houses. */
const FEWEST_HOUSE_PLACES = 100;

export interface Flaw {
  kind: 'starts' | 'cut-off' | 'gold' | 'wood' | 'room';
  /** The start that suffers, or the middle of the map. */
  at: Cell;
  message: string;
}

/** Where one may build as a match begins. */
export function surveyOf(map: SkirmishMap): Survey {
  const structures = [
    ...map.starts.map((start) => ({ ...keepAt(start), kind: 'keep' as const })),
    ...map.mines.map((mine) => ({ ...mineAt(mine), kind: 'mine' as const })),
  ];
  return new Survey(map, structures, map.trees);
}

/** What would spoil a match on a map that passes `checkSkirmishMap`. */
export function findFlaws(map: SkirmishMap): Flaw[] {
  const { grid, starts, mines, trees } = map;
  const flaws: Flaw[] = [];
  if (starts.length < 2) {
    const at = { x: grid.width >> 1, y: grid.height >> 1 };
    flaws.push({ kind: 'starts', at, message: 'A match needs at least two starts' });
  }
  const ground = standingGround(map);
  const navigator = new GridNavigator(ground);
  const survey = surveyOf(map);

  for (const [player, at] of starts.entries()) {
    const note = (kind: Flaw['kind'], fault: string): void => {
      flaws.push({ kind, at, message: `Start ${player + 1} ${fault}` });
    };
    const home = walkFrom(ground, keepAt(at), HOME_STEPS);
    const isAtHand = (cell: number): boolean => home.steps[cell] !== UNREACHED;
    const places = (kind: BuildingName): number =>
      home.cells.filter((cell) => survey.refusal(footprintOf(kind, cellAt(grid, cell))) === undefined).length;

    const stranger = starts.findIndex((other) => !navigator.isReachable(at, other));
    if (stranger >= 0) note('cut-off', `is cut off from start ${stranger + 1}`);
    if (!mines.some((mine) => cellsOf(grid, grownWithin(mineAt(mine), 1, grid)).some(isAtHand)))
      note('gold', 'has no gold mine within a short walk');
    if (!trees.some((tree) => cellsOf(grid, grownWithin(squareAt(tree), 1, grid)).some(isAtHand)))
      note('wood', 'has no trees within a short walk');
    if (places('house') < FEWEST_HOUSE_PLACES || places('barracks') === 0) note('room', 'has too little room to build');
  }
  return flaws;
}
