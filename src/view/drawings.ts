// Not in a .tsx file: Vite's dependency scan takes one with a glob import for React.
const SOURCES: Record<string, string> = import.meta.glob('../../assets/*/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A square of a drawing, as in a `viewBox`. */
export interface Box {
  left: number;
  top: number;
  side: number;
}

/** One way to show a drawing. */
export interface Pose {
  /** Its path in `assets` without the ending, such as `units/knight`. */
  drawing: string;
  /** The classes of parts to reveal, and to leave out. */
  show?: readonly string[];
  hide?: readonly string[];
  /** CSS variables, without their dashes. */
  values?: Record<string, string | number>;
  /** By default all of it. */
  box?: Box;
}

function sourceOf(drawing: string): string | undefined {
  return SOURCES[`../../assets/${drawing}.svg`];
}

export function hasDrawing(drawing: string): boolean {
  return sourceOf(drawing) !== undefined;
}

export function hasPart(drawing: string, part: string): boolean {
  return sourceOf(drawing)?.includes(`class="${part}"`) ?? false;
}

export function boxOf(drawing: string): Box {
  const viewBox = sourceOf(drawing)?.match(/viewBox="(.*?)"/);
  if (!viewBox) throw new Error(`there is no drawing named ${drawing}`);
  const [left, top, side] = viewBox[1].split(' ').map(Number);
  return { left, top, side };
}

/** An image that is `pixels` wide and high. */
export function poseUrl({ drawing, show = [], hide = [], values = {}, box }: Pose, pixels: number): string {
  const { left, top, side } = box ?? boxOf(drawing);
  const rules = [...show.map((part) => `.${part}{display:inline}`), ...hide.map((part) => `.${part}{display:none}`)];
  const style = Object.entries(values).map(([name, value]) => `--${name}:${value}`);
  const body = ['shared/parts', drawing].map((path) => sourceOf(path)?.replace(/<\/?svg.*?>/g, ''));
  const frame = `width="${pixels}" height="${pixels}" viewBox="${left} ${top} ${side} ${side}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame} style="${style.join(';')}"><style>${rules.join('')}</style>${body.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
