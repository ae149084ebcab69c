import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import catalogue from '../../maps/sandbox.json';
import { findMusterGround } from '../../src/host/sandbox/muster-ground.ts';
import { createSandbox, createSandboxOn } from '../../src/host/sandbox/sandbox-setup.ts';
import { parseMap } from '../../src/nav/index.ts';
import { largestRegion } from '../../src/sim/maps/ground.ts';
import { buildingRefusal } from '../../src/view/placement.ts';
import { mapText } from './map-text.ts';
import { smallMap } from './small-map.ts';

const MAPS = new URL('../../maps/', import.meta.url);

it('lists every bundled map', () => {
  const files = readdirSync(MAPS).filter((file) => file.endsWith('.map'));
  expect(catalogue.map(({ file }) => file).sort()).toEqual(files.sort());
});

describe.each(catalogue)('$name', ({ file, scenery }) => {
  const text = readFileSync(new URL(file, MAPS), 'utf8');
  const map = parseMap(text);

  it('is connected, with room for thousands', () => {
    const ground = map.blocked.filter((blocked) => blocked === 0).length;
    expect(largestRegion(map)).toHaveLength(ground);
    expect(ground).toBeGreaterThan(10_000);
  });

  it('opens with its buildings and its army on free ground', () => {
    const simulation = createSandbox(text, scenery).recorder.game;
    const layout = { buildings: simulation.buildings(), obstacles: simulation.obstacles() };
    expect(layout.buildings).toEqual(scenery.buildings);
    for (const building of layout.buildings) {
      const others = layout.buildings.filter((other) => other !== building);
      expect(buildingRefusal({ map, layout: { ...layout, buildings: others } }, building)).toBeUndefined();
    }
    const parade = { x: scenery.start.x - 12, y: scenery.start.y - 12, width: 24, height: 24 };
    expect(buildingRefusal({ map, layout }, parade)).toBeUndefined();
    expect(simulation.units()).toHaveLength(200);
  });
});

describe('a map from a file', () => {
  it('musters on the largest stretch of ground, not the roomiest', () => {
    const map = parseMap(
      mapText(100, 9, [
        { x: 9, y: 0, width: 1, height: 9 },
        { x: 10, y: 3, width: 90, height: 6 },
      ]),
    );
    expect(findMusterGround(map, 13)).toEqual({ x: 11.5, y: 1.5, room: 2, area: 270 });
  });

  it('keeps the whole parade on a map that only just holds it', () => {
    const units = createSandbox(mapText(25, 25)).recorder.game.units();
    expect(units).toHaveLength(200);
    expect(units.filter(({ x, y, radius }) => Math.min(x, y, 25 - x, 25 - y) < radius)).toEqual([]);
  });

  it.each([
    [1, 1, 1],
    [160, 1, 10],
    [400, 20, 120],
  ])('of %d × %d gets %d units', (width, height, count) => {
    expect(createSandbox(mapText(width, height)).recorder.game.units()).toHaveLength(count);
  });

  it('is refused if it is all wall', () => {
    expect(() => createSandbox(mapText(3, 3, [{ x: 0, y: 0, width: 3, height: 3 }]))).toThrow(/no ground/);
  });
});

it('stands an army clear of the trees, mines and boulders of a skirmish map', () => {
  const map = { ...smallMap(), boulders: [{ x: 30, y: 5, radius: 2 }] };
  const simulation = createSandboxOn(map).recorder.game;
  const obstacles = simulation.obstacles();
  expect(obstacles).toMatchObject([...map.boulders, ...map.trees.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }))]);
  expect(simulation.buildings()).toEqual(map.mines.map((mine) => ({ ...mine, width: 3, height: 3 })));
  expect(simulation.units().length).toBeGreaterThan(0);
  for (const { x, y, radius } of simulation.units())
    expect(obstacles.filter((disc) => Math.hypot(disc.x - x, disc.y - y) < disc.radius + radius - 0.01)).toEqual([]);
});
