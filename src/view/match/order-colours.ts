import type { OrderLeg } from '../../sim/match/types.ts';
import { PALETTE } from '../palette.ts';
import type { Intent } from './intents.ts';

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
