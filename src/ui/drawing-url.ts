// Not in a .tsx file: Vite's dependency scan takes one with a glob import for React.
const DRAWING_URLS: Record<string, string> = import.meta.glob('../../assets/{units,props}/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

export function drawingUrl(folder: 'units' | 'props', name: string): string {
  return DRAWING_URLS[`../../assets/${folder}/${name}.svg`];
}
