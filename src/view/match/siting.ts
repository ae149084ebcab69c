import type { Cell, Point } from '../../nav/index.ts';
import { footprintOf, type Survey, wallCells } from '../../sim/match/survey.ts';
import { BUILDING, type BuildingName, type Cost } from '../../sim/rules/index.ts';
import { footprintAt } from '../placement.ts';
import { shortfall } from './command-card.ts';
import type { Ghost } from './picture.ts';

/** What placing a building would do. The preview draws it and the click issues it. */
export interface Siting {
  site: Cell & { kind: BuildingName; to?: Cell };
  ghosts: Ghost[];
  /** Why nothing would be built. */
  refusal?: string;
  /** What a wall would come to. */
  caption?: string;
}

/** `from` is where the button went down, which only a wall heeds, and `at` is where the pointer is. */
export function planSiting(kind: BuildingName, survey: Survey, stock: Cost, from: Point, at: Point): Siting {
  const { size, cost } = BUILDING[kind];
  const cellAt = (point: Point): Cell => {
    const { x, y } = footprintAt({ width: size, height: size }, point);
    return { x, y };
  };
  const site: Siting['site'] = kind === 'wall' ? { kind, ...cellAt(from), to: cellAt(at) } : { kind, ...cellAt(at) };
  const cells = site.to ? wallCells(site, site.to) : [site];
  const priceOf = (count: number): Cost => ({ gold: cost.gold * count, wood: cost.wood * count });
  let count = 0;
  let firstRefusal: string | undefined;
  let lack: string | undefined;
  const ghosts = cells.map(({ x, y }) => {
    const obstacle = survey.refusal(footprintOf(kind, { x, y }));
    if (!obstacle) lack ??= shortfall(priceOf(count + 1), stock);
    const refusal = obstacle ?? lack;
    firstRefusal ??= refusal;
    if (!refusal) count++;
    return { kind, x, y, isRefused: refusal !== undefined };
  });
  if (count === 0) return { site, ghosts, refusal: firstRefusal };
  const price = Object.entries(priceOf(count)).flatMap(([resource, sum]) => (sum > 0 ? [`${sum} ${resource}`] : []));
  const caption = `${count} × ${kind}: ${price.join(', ')}${lack ? ', all that you can pay for' : ''}`;
  return { site, ghosts, caption: site.to && caption };
}
