import { distanceBetween, pointBetween } from '../../nav/geometry.ts';
import type { OrderLeg } from '../../sim/match/types.ts';
import { PALETTE } from '../palette.ts';
import type { Intent } from './intents.ts';

/** More lines than this hide the army that they belong to. */
const MOST_LINES: number = 60;
/** In cells. Legs to one place that start this close together are drawn as one. */
const BUNDLE_WIDTH: number = 8;
const WORK: string = PALETTE.coarseRoute;

export const ORDER_COLOURS: Readonly<Record<Exclude<Intent['type'], 'refused'> | OrderLeg['type'], string>> = {
  move: PALETTE.selection,
  follow: PALETTE.selection,
  patrol: PALETTE.patrol,
  attack: PALETTE.refusal,
  'attack-move': PALETTE.refusal,
  gather: WORK,
  repair: WORK,
  build: WORK,
  rally: WORK,
};

/** The few lines that stand for many legs. */
export function bundled(legs: readonly OrderLeg[]): OrderLeg[] {
  const lines: (OrderLeg & { count: number })[] = [];
  for (const leg of legs) {
    const line = lines.find(
      ({ type, from, to }) =>
        type === leg.type && distanceBetween(to, leg.to) === 0 && distanceBetween(from, leg.from) < BUNDLE_WIDTH,
    );
    if (line) line.from = pointBetween(line.from, leg.from, 1 / ++line.count);
    else if (lines.length < MOST_LINES) lines.push({ ...leg, count: 1 });
  }
  return lines;
}
