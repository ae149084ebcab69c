import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { paintField, patchField } from '../../src/view/terrain-field.ts';

test('a patched field equals a fresh one wherever it is shown', () => {
  const random = seedrandom('field');
  const [width, height] = [70, 50];
  const map = {
    width,
    height,
    blocked: new Uint8Array(width * height),
    costs: new Float64Array(width * height).fill(1),
  };
  const area = { x: 0, y: 0, width, height };
  const field = paintField(map, area);
  const shown = ({ texels }) =>
    Array.from({ length: height + 16 }, (_, y) =>
      texels.subarray(((y + 8) * field.width + 8) * 4, ((y + 9) * field.width - 8) * 4).join(),
    );
  for (let round = 0; round < 40; round++) {
    const edit = { x: Math.floor(random() * 65), y: Math.floor(random() * 50), width: 6, height: 1 };
    const first = edit.y * width + edit.x;
    map.blocked.fill(Number(random() < 0.6), first, first + 6);
    map.costs.fill(random() < 0.5 ? 2 : 1, first, first + 6);
    patchField(field, map, edit);
    expect(shown(field)).toEqual(shown(paintField(map, area)));
  }
});
