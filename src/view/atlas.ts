import { UNIT_KINDS } from '../host/unit-kinds.ts';
import { DRAWINGS, drawingSource } from './drawings.ts';
import { TEAMS } from './palette.ts';

/** A power of two, for mipmaps, that every GPU takes. */
const ATLAS_SIDE: number = 2048;
/** Nine to a row, which holds every pose of both teams, and a multiple of 32, which keeps their mipmaps apart. */
const UNIT_FRAME_SIDE: number = 224;

/** The values of `--stride` that a unit's drawing is posed with. */
export const STRIDES: readonly number[] = [0, 0.7, 1, -0.7, -1];

/** Square pictures on one canvas, row by row. */
export interface Atlas {
  canvas: HTMLCanvasElement;
  /** In pixels. */
  frameSide: number;
  names: string[];
}

/** A picture: drawings from `assets`, bottom one first, and the CSS that poses them. */
interface Picture {
  name: string;
  layers: string[];
  style?: string;
}

export function unitFrameName(drawing: string, team: number, selected: boolean, pose: number = 0): string {
  return `${drawing} ${team} ${pose}${selected ? ' selected' : ''}`;
}

export function paintUnitAtlas(): Promise<Atlas> {
  const pictures = TEAMS.slice(0, 2).flatMap((colours, team) =>
    [false, true].flatMap((selected) => [
      ...UNIT_KINDS.flatMap(({ name }) =>
        STRIDES.map((stride, pose) => ({
          name: unitFrameName(name, team, selected, pose),
          layers: ['units/shadow', ...(selected ? ['units/ring'] : []), `units/${name}`],
          style: `--team:${colours.colour};--stride:${stride}`,
        })),
      ),
      ...['pip', 'speck'].map((name) => ({
        name: unitFrameName(name, team, selected),
        layers: [`units/${name}`],
        style: `--team:${selected ? colours.selected : colours.colour}`,
      })),
    ]),
  );
  return paintAtlas(UNIT_FRAME_SIDE, [...pictures, { name: 'holding', layers: ['units/holding'] }]);
}

export function paintPropAtlas(): Promise<Atlas> {
  const names = [...DRAWINGS.keys()].flatMap((path) => path.match(/props\/(.+)$/)?.[1] ?? []);
  return paintAtlas(
    512,
    names.map((name) => ({ name, layers: [`props/${name}`] })),
  );
}

export function frameCorner({ frameSide }: Atlas, index: number): [x: number, y: number] {
  const columns = Math.floor(ATLAS_SIDE / frameSide);
  return [(index % columns) * frameSide, Math.floor(index / columns) * frameSide];
}

async function paintAtlas(frameSide: number, pictures: Picture[]): Promise<Atlas> {
  if (pictures.length > Math.floor(ATLAS_SIDE / frameSide) ** 2) throw new Error('the drawings do not fit their atlas');
  const canvas = Object.assign(document.createElement('canvas'), { width: ATLAS_SIDE, height: ATLAS_SIDE });
  const atlas = { canvas, frameSide, names: pictures.map(({ name }) => name) };
  // Painted once and read once, by the upload, so it need not take up room on the GPU.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  await Promise.all(
    pictures.map(async ({ layers, style = '' }, index) => {
      const body = layers.map((layer) => drawingSource(layer)).join('');
      const size = `width="${frameSide}" height="${frameSide}"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} style="${style}">${body}</svg>`;
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      context?.drawImage(image, ...frameCorner(atlas, index));
    }),
  );
  return atlas;
}
