import { boxOf, type Pose, poseUrl } from './drawings.ts';

/** A power of two, for mipmaps, that every GPU takes. */
const ATLAS_WIDTH: number = 2048;
/** Painted in place of `--team`. The sprite shader turns it into each sprite's own colour, so one frame serves all. */
export const KEY_COLOUR: number = 0xff00ff;

/** By folder, in a drawing's own measure: the point that a sprite stands on and turns about, and the side of its square. */
const MEASURES: Readonly<Record<string, { middle: number; side: number }>> = {
  units: { middle: 0, side: 200 },
  props: { middle: 60, side: 120 },
  effects: { middle: 0, side: 100 },
};

export interface Picture extends Pose {
  name: string;
  /** A multiple of 32, which keeps the mipmaps of neighbours apart. */
  pixels: number;
  /** It is one colour throughout, so only its middle is used, which no neighbour can bleed into. */
  isPlain?: boolean;
}

/** A square of an atlas, in pixels. */
export interface Frame {
  name: string;
  x: number;
  y: number;
  pixels: number;
  /** The scale at which the drawing's own square is one cell wide. */
  scale: number;
  /** As shares of the frame. */
  originX: number;
  originY: number;
}

/** Square pictures on one canvas. */
export interface Atlas {
  key: string;
  canvas: HTMLCanvasElement;
  frames: Frame[];
}

const painted: Map<string, Promise<Atlas>> = new Map();

/** Each is painted once for the page, because the browser takes seconds over some hundreds of drawings. */
export function paintAtlas(key: string, pictures: readonly Picture[]): Promise<Atlas> {
  const atlas = painted.get(key) ?? paint(key, pictures);
  painted.set(key, atlas);
  return atlas;
}

async function paint(key: string, pictures: readonly Picture[]): Promise<Atlas> {
  const places = shelve(pictures);
  const bottom = Math.max(...places.map(({ picture, y }) => y + picture.pixels));
  const height = 2 ** Math.ceil(Math.log2(bottom));
  const canvas = Object.assign(document.createElement('canvas'), { width: ATLAS_WIDTH, height });
  // It is read only by the upload, so it need not take up room on the GPU.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const team = `#${KEY_COLOUR.toString(16)}`;
  // One at a time, so that a menu stays quick meanwhile. `decode` would wait for a frame each time.
  for (const { picture, x, y } of places) {
    const image = new Image();
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(`the drawing ${picture.drawing} is damaged`));
      image.src = poseUrl({ ...picture, values: { team, ...picture.values } }, picture.pixels);
    });
    context?.drawImage(image, x, y);
    // Reading a pixel makes the browser draw now, and not all at once at the upload.
    context?.getImageData(x, y, 1, 1);
  }
  return { key, canvas, frames: places.map(frameAt) };
}

interface Place {
  picture: Picture;
  x: number;
  y: number;
}

/** In rows, the largest first. */
function shelve(pictures: readonly Picture[]): Place[] {
  let [x, y, bottom] = [0, 0, 0];
  return pictures
    .toSorted((a, b) => b.pixels - a.pixels)
    .map((picture) => {
      if (x + picture.pixels > ATLAS_WIDTH) [x, y] = [0, bottom];
      bottom = Math.max(bottom, y + picture.pixels);
      x += picture.pixels;
      return { picture, x: x - picture.pixels, y };
    });
}

function frameAt({ picture: { name, drawing, pixels, isPlain }, x, y }: Place): Frame {
  if (isPlain) return { name, x: x + pixels / 2, y: y + pixels / 2, pixels: 1, scale: 1, originX: 0.5, originY: 0.5 };
  const { middle, side } = MEASURES[drawing.split('/')[0]];
  const box = boxOf(drawing);
  const [originX, originY] = [box.left, box.top].map((edge) => (middle - edge) / box.side);
  return { name, x, y, pixels, scale: box.side / side / pixels, originX, originY };
}
