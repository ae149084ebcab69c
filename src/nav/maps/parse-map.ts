import { type GridMap, MapError } from '../grid-map.ts';
import { parseMovingAi } from './moving-ai.ts';

/** Reads a Moving AI map. Throws a `MapError` that names the line and the cause. */
export function parseMap(text: string): GridMap {
  if (typeof text !== 'string') throw new MapError('parseMap takes the text of a map; decode the bytes first');
  if (!/\S/.test(text)) throw new MapError('the file is empty', 1);
  if (!/^[\s\uFEFF]*(type|height|width)\b/im.test(text)) {
    throw new MapError('this is not a Moving AI map, which starts with "type octile", its height and its width', 1);
  }
  return parseMovingAi(text);
}
