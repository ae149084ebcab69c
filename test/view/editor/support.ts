import { Draft } from '../../../src/view/draft/draft.ts';
import { Hand } from '../../../src/view/editor/hand.ts';
import { blankMap } from '../../../src/view/editor/resize.ts';

const USUAL = { tool: 'cliff', shape: 'brush', size: 1, boulderRadius: 1.5, isTwoWay: true, symmetry: 'none' };
const TOOLS = ['cliff', 'ground', 'slow', 'trees', 'eraser', 'starts', 'mines', 'boulders', 'teleporters'];

export function blankDraft(width, height = width) {
  return new Draft(blankMap({ width, height }));
}

/** Drags a tool through points, each as [x, y], and returns what was refused. */
export function drag(draft, options, ...points) {
  const refusals = [];
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  const held = new Hand(draft, { ...USUAL, ...options }, (reason) => refusals.push(reason)).grab(first);
  for (const point of rest) held.moveTo(point);
  held.drop();
  return refusals;
}

/** Any tool, anywhere on the map or just off it. */
export function scribble(draft, roll, symmetry) {
  const { width, height } = draft.map.grid;
  const options = {
    tool: roll.pick(TOOLS),
    shape: roll.chance(0.08) ? 'fill' : roll.pick(['brush', 'line', 'rectangle']),
    size: roll.whole(1, 6),
    boulderRadius: roll.whole(2, 12) / 4,
    isTwoWay: roll.chance(0.5),
    symmetry,
  };
  const pieces = [...draft.map.starts, ...draft.map.mines, ...draft.map.boulders];
  const anywhere = { x: roll.between(-2, width + 2), y: roll.between(-2, height + 2) };
  const { x, y } = pieces.length > 0 && roll.chance(0.4) ? roll.pick(pieces) : anywhere;
  drag(draft, options, [x + 0.1, y + 0.1], [x + roll.between(-8, 8), y + roll.between(-8, 8)]);
}
