import { keepAt, mineAt } from '../../sim/maps/footprints.ts';
import type { Draft, Things } from './draft.ts';
import type { Stencil } from './stencil.ts';

type Listed = Exclude<keyof Things, 'name' | 'about'>;

/** Leaves the draft and its history alone if nothing is hit. */
export function removeThings<Kind extends Listed>(
  draft: Draft,
  kind: Kind,
  isHit: (thing: Things[Kind][number]) => boolean,
): void {
  const { map } = draft;
  const things: readonly Things[Kind][number][] = { ...map, teleporters: map.grid.teleporters ?? [] }[kind];
  const left = things.filter((thing) => !isHit(thing));
  if (left.length < things.length) draft.change({ [kind]: left });
}

/** Takes away all that stands on these cells but boulders, which may lean on anything. */
export function clearCells(draft: Draft, stencil: Stencil): void {
  removeThings(draft, 'trees', (tree) => stencil.has(tree));
  removeThings(draft, 'starts', (start) => stencil.touches(keepAt(start)));
  removeThings(draft, 'mines', (mine) => stencil.touches(mineAt(mine)));
  removeThings(draft, 'teleporters', ({ from, to }) => stencil.has(from) || stencil.has(to));
}
