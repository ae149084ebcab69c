import { expect, it } from 'vitest';
import { WheelReader } from '../../src/view/wheel.ts';

const turn = (deltaY: number, rest = {}) => ({
  deltaX: 0,
  deltaY,
  deltaMode: 0,
  ctrlKey: false,
  timeStamp: 0,
  ...rest,
});

it.each([
  ['a notch', turn(100), 'auto', 'zoom'],
  ['a notch in lines', turn(1, { deltaMode: 1 }), 'auto', 'zoom'],
  ['a gentle notch on a Mac', turn(4.000244140625), 'auto', 'zoom'],
  ['a swipe', turn(3), 'auto', 'pan'],
  ['a swipe', turn(3), 'zoom', 'zoom'],
  ['a notch', turn(100), 'pan', 'pan'],
  ['a pinch', turn(3, { ctrlKey: true }), 'pan', 'zoom'],
])('takes %s (%#)', (_, event, mode, wish) => {
  expect(new WheelReader().read(event, mode)).toHaveProperty(wish);
});

it('goes on panning when a swipe gathers speed', () => {
  const reader = new WheelReader();
  reader.read(turn(2), 'auto');
  expect(reader.read(turn(140, { timeStamp: 16 }), 'auto')).toEqual({ pan: { x: 0, y: 140 } });
  expect(reader.read(turn(140, { timeStamp: 2000 }), 'auto')).toHaveProperty('zoom');
});
