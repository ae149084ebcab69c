import { createNavigator, type Disc, type Navigator, type Rect } from '../../nav/index.ts';
import { treeAt } from '../../sim/maps/footprints.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { type Answer, answerFor } from './answer.ts';
import { type Question, wallsOf } from './scene.ts';
import { type TableView, viewTable } from './survey.ts';

/** The cells of an area as they are now, row by row. */
export interface Patch extends Rect {
  blocked: Uint8Array;
  costs: Float64Array | undefined;
}

/** What has changed in the page's map since the last request. */
export interface Changes extends Partial<Pick<SkirmishMap, 'trees' | 'boulders' | 'starts'>> {
  patches: readonly Patch[];
}

/** A navigator that follows the page's map, edit by edit, as a game's would. */
export class Workbench {
  map: SkirmishMap;
  private navigator!: Navigator;
  private obstacleIds: Record<'trees' | 'boulders', number[]> = { trees: [], boulders: [] };

  constructor(map: SkirmishMap) {
    this.map = map;
    this.startNavigator();
  }

  apply({ patches, ...things }: Changes): void {
    this.map = { ...this.map, ...things };
    for (const patch of patches) this.applyPatch(patch);
    if (things.trees) this.placeObstacles('trees');
    if (things.boulders) this.placeObstacles('boulders');
    const { costs, ...plain } = this.map.grid;
    if (patches.length === 0 || !costs?.every((cost) => cost === 1)) return;
    // A navigator that has seen slow ground never jumps again.
    this.map = { ...this.map, grid: plain };
    this.startNavigator();
  }

  /** While the map is being painted, JPS+ goes without new landmarks, which take a second on a large map. */
  answer(question: Question, isSettled: boolean): Answer[] {
    if (isSettled && question.panes.some(({ method }) => method === 'jps+')) this.navigator.prepare(question);
    return question.panes.map((contender) => answerFor(this.navigator, question, contender, isSettled));
  }

  viewTable(name: TableView['name'], radius: number): TableView {
    return viewTable(this.navigator, name, radius);
  }

  private startNavigator(): void {
    this.navigator = createNavigator(wallsOf(this.map));
    this.obstacleIds = { trees: [], boulders: [] };
    this.placeObstacles('trees');
    this.placeObstacles('boulders');
  }

  private placeObstacles(kind: 'trees' | 'boulders'): void {
    const { navigator, map, obstacleIds } = this;
    const discs: Disc[] = kind === 'boulders' ? map.boulders : map.trees.map(treeAt);
    for (const id of obstacleIds[kind]) navigator.removeObstacle(id);
    obstacleIds[kind] = discs.map((disc) => navigator.addObstacle(disc));
  }

  private applyPatch(patch: Patch): void {
    if (patch.costs?.some((cost) => cost !== 1) && !this.map.grid.costs) {
      const costs = new Float64Array(this.map.grid.blocked.length).fill(1);
      this.map = { ...this.map, grid: { ...this.map.grid, costs } };
    }
    const { width, blocked, costs } = this.map.grid;
    for (let at = 0; at < patch.blocked.length; at++) {
      const [x, y] = [patch.x + (at % patch.width), patch.y + Math.floor(at / patch.width)];
      const [cell, cost] = [y * width + x, patch.costs?.[at] ?? 1];
      if (blocked[cell] !== patch.blocked[at]) this.navigator.setBlocked({ x, y, width: 1, height: 1 }, !blocked[cell]);
      blocked[cell] = patch.blocked[at];
      if (!costs || costs[cell] === cost) continue;
      this.navigator.setCost({ x, y, width: 1, height: 1 }, cost);
      costs[cell] = cost;
    }
  }
}
