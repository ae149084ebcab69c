import { describe, expect, it } from 'vitest';
import { STARTING_WORKERS } from '../../../src/sim/rules/index.ts';
import { selectedIds } from '../../../src/view/selection.ts';
import { EVERYWHERE, KEEP, MINE, setUp } from './field.ts';

const units = [
  { kind: 'archer', player: 0, x: 20, y: 20 },
  { kind: 'knight', player: 0, x: 20, y: 24 },
  { kind: 'worker', player: 1, x: 31, y: 24 },
  { kind: 'knight', player: 1, x: 50, y: 30 },
];

describe('selecting in a match', () => {
  it('finds what is in sight, and nothing that is hidden', () => {
    const { at } = setUp({ units });
    expect([at(KEEP.x, KEEP.y), at(MINE.x, MINE.y), at(3.5, 18.5), at(31, 24)].map(({ kind }) => kind)).toEqual([
      'keep',
      'mine',
      'tree',
      'worker',
    ]);
    expect([at(50, 30), at(60, 18)]).toEqual([undefined, undefined]);
  });

  it('boxes only the player’s units, or else its buildings', () => {
    const { selection, readout } = setUp({ units });
    selection.choose(selection.boxed(EVERYWHERE));
    expect(readout().selection).toMatchObject({ total: STARTING_WORKERS + 2, buildings: [], isOwn: true });
    selection.choose(selection.boxed({ ...KEEP, width: 1, height: 1 }));
    expect(readout().selection.kinds).toEqual([{ kind: 'keep', count: 1 }]);
  });

  it('never mixes what is inspected with the player’s own, or puts it in a group', () => {
    const { selection, at, readout } = setUp({ units });
    selection.choose(selection.only(at(20, 20)));
    selection.choose(selection.only(at(31, 24)), 'toggle');
    selection.setGroup(1, 'replace');
    expect(readout()).toMatchObject({ selection: { total: 1, isOwn: false }, groups: [] });
    selection.choose(selection.only(at(20, 20)), 'add');
    expect(readout().selection).toMatchObject({ total: 1, isOwn: true });
  });

  it('adds to a group, and drops the dead from it', () => {
    const { match, field, selection, at, step, readout } = setUp({ units });
    for (const thing of [at(KEEP.x, KEEP.y), at(20, 24), at(20, 20)]) {
      selection.choose(selection.only(thing));
      selection.setGroup(3, 'add');
    }
    expect(readout().groups).toMatchObject([{ digit: 3, count: 3, isSelected: false }]);
    match.issue({ type: 'dismiss', player: 0, units: selectedIds(field.army) });
    step();
    selection.choose(selection.group(3));
    expect(readout().groups).toEqual([{ digit: 3, count: 2, kind: 'knight', isSelected: true }]);
  });

  it('counts soldiers, idle workers and gatherers', () => {
    const { match, field, selection, at, step, readout } = setUp({ units: units.slice(0, 2) });
    const workers = selection.idleWorkers().map((i) => field.army.latest.id[i]);
    match.issue({ type: 'gather', player: 0, units: workers.slice(0, 3), target: at(MINE.x, MINE.y).id });
    match.issue({ type: 'gather', player: 0, units: workers.slice(3, 5), target: at(3.5, 18.5).id });
    for (let second = 0; second < 30; second++) {
      step(20);
      expect(readout()).toMatchObject({
        soldiers: 2,
        idleWorkers: STARTING_WORKERS - 5,
        gatherers: { gold: 3, wood: 2 },
      });
    }
  });
});
