import type { JSX } from 'preact';
import { PALETTE } from '../view/palette.ts';

const LEGEND: readonly [label: string, line: string][] = [
  ['Coarse search', `dashed ${PALETTE.coarseRoute}`],
  ['Refined route', `solid ${PALETTE.refinedRoute}`],
  ['Local detour', `solid ${PALETTE.detour}`],
  ['Just replanned', `solid ${PALETTE.replan}`],
];

export function RouteLegend(): JSX.Element {
  return (
    <ul class="panel legend" aria-label="Route legend">
      {LEGEND.map(([label, line]) => (
        <li key={label}>
          <i style={{ borderTop: `3px ${line}` }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
