import type { GridMap } from '../grid-map.ts';
import { checkText } from './check-text.ts';
import { parseCsv } from './csv.ts';
import { isMovingAi, parseMovingAi } from './moving-ai.ts';

/** Reads a Moving AI or CSV map. Throws a `MapError` that names the line and the cause. */
export function parseMap(text: string): GridMap {
  checkText(text, 'parseMap');
  return isMovingAi(text) ? parseMovingAi(text) : parseCsv(text);
}
