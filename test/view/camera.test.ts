import { describe, expect, it } from 'vitest';
import { Camera } from '../../src/view/camera.ts';
import { paintField, windowFor } from '../../src/view/terrain-field.ts';

function cameraOn(width: number, height: number): Camera {
  const camera = new Camera();
  camera.resize({ width: 1280, height: 720 });
  camera.open({ width, height }, { x: width / 2, y: height / 2 });
  return camera;
}

describe('Camera', () => {
  it.each([0.7, 1.5, 1000])('keeps the point under the cursor while zooming by %d', (factor) => {
    const camera = cameraOn(512, 512);
    const cursor = { x: 200, y: 650 };
    const world = camera.toWorld(cursor);
    camera.zoomAt(cursor, factor);
    expect(camera.toScreen(world)).toEqual({ x: expect.closeTo(200), y: expect.closeTo(650) });
  });

  it('zooms out until a large map is all in view', () => {
    const camera = cameraOn(1024, 1024);
    camera.zoomAt({ x: 0, y: 0 }, 1e-9);
    const { x, y, width, height } = camera.view;
    expect(Math.max(x, y)).toBeLessThan(0);
    expect(Math.min(x + width, y + height)).toBeGreaterThan(1024);
  });

  it('shows as much of the map on a larger screen', () => {
    const camera = cameraOn(512, 512);
    camera.resize({ width: 1920, height: 1080 });
    const { width } = camera.view;
    camera.resize({ width: 3840, height: 2160 });
    expect(camera.view.width).toBeCloseTo(width);
  });

  it('cannot lose the map', () => {
    const camera = cameraOn(200, 200);
    camera.panBy(1e9, -1e9);
    expect(camera.x).toBeLessThan(200);
    expect(camera.y).toBeGreaterThan(0);
  });
});

describe('the terrain window', () => {
  it.each([
    [4096, 4096],
    [65_536, 256],
    [256, 65_536],
  ])('covers the widest view of %d × %d, and seldom moves', (width, height) => {
    const camera = cameraOn(width, height);
    camera.zoomAt({ x: 0, y: 0 }, 1e-9);
    const windows = [windowFor({ width, height }, camera.view)];
    for (let i = 0; i < 200; i++) {
      camera.panBy(20, 20);
      const { view } = camera;
      const held = windowFor({ width, height }, view, windows.at(-1));
      windows.push(held);
      expect(Math.max(held.width, held.height)).toBe(1024);
      expect(held.x).toBeLessThanOrEqual(Math.max(0, view.x));
      expect(held.y).toBeLessThanOrEqual(Math.max(0, view.y));
      expect(held.x + held.width).toBeGreaterThanOrEqual(Math.min(width, view.x + view.width));
      expect(held.y + held.height).toBeGreaterThanOrEqual(Math.min(height, view.y + view.height));
    }
    expect(new Set(windows).size).toBeLessThan(30);
  });

  it('holds walls, their side of the cliff, and slow ground, with wall all round', () => {
    const map = { width: 3, height: 1, blocked: Uint8Array.of(0, 1, 0), costs: Float64Array.of(1, 1, 2) };
    const field = paintField(map, { x: 0, y: 0, width: 3, height: 1 });
    const read = (x: number) => {
      const [wall, depth, slow] = field.texels.subarray((-field.y * field.width + x - field.x) * 4);
      return [wall, Math.sign(depth - 128), slow];
    };
    expect([-1, 0, 1, 2].map(read).join(' ')).toBe('255,1,0 0,-1,0 255,1,0 0,-1,255');
  });
});
