// Not in a .tsx file: Vite's dependency scan takes one with a glob import for React.
const SOURCES: Record<string, string> = import.meta.glob('../../assets/*/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each drawing, by its path in `assets` without the ending, such as `units/knight`. */
export const DRAWINGS: ReadonlyMap<string, string> = new Map(
  Object.entries(SOURCES).map(([path, source]) => [path.replace(/^.*assets\/|\.svg$/g, ''), source]),
);

export function drawingSource(path: string): string {
  const source = DRAWINGS.get(path);
  if (source === undefined) throw new Error(`there is no drawing named ${path}`);
  return source;
}
