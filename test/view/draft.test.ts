import { describe, expect, it } from 'vitest';
import { bareMap } from '../../src/sim/maps/skirmish-map.ts';
import { Draft, GROUND, groundAt } from '../../src/view/draft/draft.ts';
import { strokeBetween } from '../../src/view/draft/strokes.ts';
import { dice, emptyMap, randomCell, randomMap } from '../support/maps.ts';

const cellsIn = (rects) =>
  rects.flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) })),
  );

/** The model copies all of this for every step. */
const stateOf = ({ name, grid }) => ({
  name,
  width: grid.width,
  cells: Array.from(grid.blocked, (_, cell) => groundAt(grid, cell)),
  teleporters: grid.teleporters ?? [],
});

describe('Draft', () => {
  it.each([...Array(40).keys()])('does as a model that copies everything, with seed %i', (seed) => {
    const roll = dice(seed);
    const draft = new Draft(bareMap(randomMap(roll, 20), 'first'));
    const takeEdits = draft.watchGround();
    let [now, past, future, isOpen] = [stateOf(draft.map), [], [], false];
    const become = (next) => {
      if (!isOpen) past.push(now);
      [now, future, isOpen] = [next, [], true];
    };
    const travel = (from, to) => {
      if (from.length === 0) return;
      to.push(now);
      now = from.pop();
    };
    const deeds = {
      paint() {
        const ground = roll.pick([GROUND.wall, GROUND.plain, GROUND.slow, 3.5]);
        const rects = [0, 1].map(() => ({
          x: roll.whole(-9, 22),
          y: roll.whole(-9, 22),
          width: roll.whole(1, 12),
          height: roll.whole(1, 12),
        }));
        draft.paint(rects, ground);
        const covered = new Set(
          cellsIn(rects).flatMap(({ x, y }) => (x >= 0 && x < now.width ? [y * now.width + x] : [])),
        );
        const cells = now.cells.map((old, cell) => (covered.has(cell) ? ground : old));
        if (String(cells) !== String(now.cells)) become({ ...now, cells });
      },
      change() {
        const link = { from: randomCell(roll, draft.map.grid), to: randomCell(roll, draft.map.grid) };
        const changes = roll.chance(0.5) ? { name: String(roll.next()) } : { teleporters: [link] };
        draft.change(changes);
        become({ ...now, ...changes });
      },
      replace() {
        const map = bareMap(randomMap(roll, 20), 'other');
        draft.replace(map);
        isOpen = false;
        become(stateOf(map));
        isOpen = false;
      },
      finish() {
        draft.finishStep();
        isOpen = false;
      },
      undo() {
        draft.undo();
        isOpen = false;
        travel(past, future);
      },
      redo() {
        draft.redo();
        travel(future, past);
      },
    };
    for (let step = 0; step < 150; step++) {
      const [before, snapshot, { blocked }] = [now, draft.snapshot(), draft.map.grid];
      deeds[roll.pick('paint paint paint change replace finish finish undo undo undo redo redo'.split(' '))]();
      expect(stateOf(draft.map)).toEqual(now);
      expect([draft.canUndo, draft.canRedo]).toEqual([past.length > 0, future.length > 0]);
      expect(stateOf(snapshot)).toEqual(before);
      const reported = new Set(cellsIn(takeEdits()).map(({ x, y }) => y * now.width + x));
      if (blocked === draft.map.grid.blocked)
        expect(now.cells.every((ground, cell) => ground === before.cells[cell] || reported.has(cell))).toBe(true);
    }
  });

  it('remembers 200 steps', () => {
    const draft = new Draft(bareMap(emptyMap(1, 1), '0'));
    for (let step = 1; step <= 230; step++) {
      draft.change({ name: String(step) });
      draft.finishStep();
    }
    while (draft.canUndo) draft.undo();
    expect(draft.map.name).toBe('30');
  });
});

it('a stroke covers what lies well within its reach, and nothing well beyond', () => {
  const roll = dice('strokes');
  for (let run = 0; run < 100; run++) {
    const [from, to] = [0, 1].map(() => ({ x: roll.between(10, 30), y: roll.between(10, 30) }));
    const size = roll.whole(1, 12);
    const covered = new Set(cellsIn(strokeBetween(from, to, size)).map(({ x, y }) => `${x} ${y}`));
    const along = Array.from({ length: 101 }, (_, i) => [
      from.x + ((to.x - from.x) * i) / 100,
      from.y + ((to.y - from.y) * i) / 100,
    ]);
    const wrong = cellsIn([{ x: 0, y: 0, width: 40, height: 40 }]).filter(({ x, y }) => {
      const beyond = Math.min(...along.map(([atX, atY]) => Math.hypot(x + 0.5 - atX, y + 0.5 - atY))) - size / 2;
      return Math.abs(beyond) > 1.2 && covered.has(`${x} ${y}`) !== beyond < 0;
    });
    expect(wrong).toEqual([]);
    for (const { x, y } of [from, to]) expect(covered).toContain(`${Math.floor(x)} ${Math.floor(y)}`);
  }
});
