import { describe, expect, it } from 'vitest';
import type { UnitColumns } from '../../src/sim/index.ts';
import { Army } from '../../src/view/army.ts';
import { boxBetween, select, selectedIds, selectionFocus, unitNear, unitsTouching } from '../../src/view/selection.ts';

/** Units along y = 0. */
function columns(...units: { id: number; x: number; angle?: number; radius?: number }[]): UnitColumns {
  const count = units.length;
  return {
    count,
    id: Uint32Array.from(units, ({ id }) => id),
    x: Float32Array.from(units, ({ x }) => x),
    y: new Float32Array(count),
    radius: Float32Array.from(units, ({ radius = 0.4 }) => radius),
    facingX: Float32Array.from(units, ({ angle = 0 }) => Math.cos(angle)),
    facingY: Float32Array.from(units, ({ angle = 0 }) => Math.sin(angle)),
    player: new Uint8Array(count),
    moving: new Uint8Array(count),
    holding: new Uint8Array(count),
  };
}

it('shows a teleport as a jump, not as a dash across the map', () => {
  const army = new Army(columns({ id: 1, x: 0 }, { id: 2, x: 0 }));
  army.accept(columns({ id: 1, x: 1 }, { id: 2, x: 30 }), 50, 3);
  expect([...army.x]).toEqual([0, 30]);
});

it('takes the kinds of a match as given, and notes when a unit was last hurt', () => {
  const units = (health: number) => ({
    ...columns({ id: 1, x: 0 }, { id: 2, x: 1 }),
    kind: Uint8Array.of(0, 2),
    health: Uint16Array.of(40, health),
  });
  const army = new Army(units(45));
  for (const health of [30, 30]) {
    army.glide(50);
    army.accept(units(health), 50);
  }
  expect([...army.kind]).toEqual([0, 2]);
  expect([...army.hurtAtMs]).toEqual([-Infinity, 50]);
});

it('counts a point on the head of a unit as on it, and one as far below its feet as off it', () => {
  const army = new Army(columns({ id: 1, x: 0 }));
  expect([-0.8, 0.8].map((y) => army.gapTo(0, { x: 0, y }) < 0)).toEqual([true, false]);
});

describe('Army', () => {
  it.each([30, 144])('glides evenly and stops on the spot at %d pictures a second', (rate) => {
    const army = new Army(columns({ id: 1, x: 0 }));
    army.accept(columns({ id: 1, x: 8 }), 1000);
    for (let i = 0; i < rate / 2; i++) army.glide(1000 / rate);
    expect(army.x[0]).toBeCloseTo(4);
    army.glide(60_000);
    army.glide(16);
    expect(army.x[0]).toBeCloseTo(8);
  });

  it('does not jump when a frame comes early', () => {
    const army = new Army(columns({ id: 1, x: 0 }));
    army.accept(columns({ id: 1, x: 1 }), 50);
    army.glide(25);
    army.accept(columns({ id: 1, x: 2 }), 50);
    expect(army.x[0]).toBe(0.5);
  });

  it('turns the short way', () => {
    const army = new Army(columns({ id: 1, x: 0, angle: 3 }));
    army.accept(columns({ id: 1, x: 0, angle: -3 }), 50);
    army.glide(25);
    expect(Math.cos(army.angle[0])).toBeCloseTo(-1);
  });

  it('follows units by id as others come and go', () => {
    const army = new Army(columns({ id: 1, x: 1 }, { id: 2, x: 2 }, { id: 3, x: 3 }));
    select(army, [0, 2], 'replace');
    army.accept(columns({ id: 3, x: 4 }, { id: 7, x: 9 }), 50);
    expect([...army.x]).toEqual([3, 9]);
    expect(selectedIds(army)).toEqual([3]);
  });
});

describe('selection', () => {
  const line = () => new Army(columns({ id: 1, x: 0 }, { id: 2, x: 2, radius: 0.9 }, { id: 3, x: 20, radius: 1.4 }));

  it('picks the nearest edge within reach', () => {
    expect([0.8, 18.7, 10].map((x) => unitNear(line(), { x, y: 0 }, 0.5))).toEqual([1, 2, undefined]);
  });

  it('takes whatever a box touches, dragged either way', () => {
    expect(unitsTouching(line(), boxBetween({ x: 19, y: 5 }, { x: 1, y: 0.5 }))).toEqual([1, 2]);
  });

  it('adds and toggles', () => {
    const army = line();
    select(army, [0], 'replace');
    select(army, [0, 1], 'add');
    select(army, [1, 2], 'toggle');
    expect(selectedIds(army)).toEqual([1, 3]);
  });

  it('looks at a unit, not at the empty middle of a scattered army', () => {
    expect(selectionFocus(line())).toEqual({ x: 2, y: 0 });
  });
});
