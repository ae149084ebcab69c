import { describe, expect, it } from 'vitest';
import { KNIGHT } from '../../src/host/unit-kinds.ts';
import { parseMap } from '../../src/nav/index.ts';
import { BUILDING_KINDS } from '../../src/view/placement.ts';
import { planEdit } from '../../src/view/tools.ts';
import { mapText } from '../host/map-text.ts';

const HUT = { x: 20, y: 4, width: 3, height: 3 };
const SITE = {
  map: parseMap(mapText(40, 10, [{ x: 10, y: 0, width: 2, height: 10 }])),
  layout: { buildings: [HUT], obstacles: [{ id: 7, x: 30, y: 5, radius: 1 }] },
};
const OPTIONS = { unitKind: KNIGHT, unitCount: 5, buildingKind: BUILDING_KINDS[0], boulderRadius: 2 };

function click(tool: Parameters<typeof planEdit>[0], x: number, y: number) {
  return planEdit(tool, OPTIONS, SITE, { x, y }, { x, y });
}

describe('planEdit', () => {
  it.each([
    [1.5, 1.5, undefined],
    [0.5, 5, 'Off the map'],
    [35, 9.5, 'Off the map'],
    [8.5, 5, undefined],
    [9.5, 5, 'A cliff is in the way'],
    [18.5, 5, undefined],
    [19.5, 5, 'A building is in the way'],
    [27.5, 5, undefined],
    [28.5, 5, 'A boulder is in the way'],
  ])('a tower at %d, %d: %s', (x, y, refusal) => {
    expect(click('building', x, y).refusal).toBe(refusal);
  });

  it('builds a wall only on the free stretches of its line', () => {
    const { rects } = planEdit('wall', OPTIONS, SITE, { x: 25.5, y: 5.5 }, { x: -3, y: 7 });
    expect(rects.map(({ x, y, width, height }) => `${x},${y} ${width}×${height}`)).toEqual([
      '0,5 10×1',
      '12,5 8×1',
      '23,5 3×1',
    ]);
    expect(click('wall', 10.5, 5).refusal).toBe('A cliff is in the way');
  });

  it('lets a boulder lean on a cliff but not stand in it', () => {
    expect(click('boulder', 9.5, 5).refusal).toBeUndefined();
    expect(click('boulder', 10.5, 5).refusal).toBe('A cliff is in the way');
  });

  it('removes a building by its own rectangle, a boulder by its id, and never terrain', () => {
    expect(click('remove', 22.9, 4).commands).toEqual([{ type: 'unblock', ...HUT }]);
    expect(click('remove', 30.5, 5).commands).toEqual([{ type: 'remove-obstacle', id: 7 }]);
    expect(click('remove', 10.5, 5).commands).toEqual([]);
  });
});
