import { scaleLinear, scaleSymlog } from 'd3-scale';
import type { JSX } from 'preact';
import { type AlgorithmResult, verdictOn } from '../../host/comparison.ts';
import { METHOD_NAMES } from '../../view/lab/legend.ts';
import { formatCount } from '../../view/wording.ts';
import { formatTime } from './lab-parts.tsx';

interface Measure {
  title: string;
  of(result: AlgorithmResult): number;
  format(value: number): string;
  /** From a value to the length of its bar. */
  scale(domain: number[], range: number[]): (value: number) => number;
}

const MEASURES: readonly Measure[] = [
  { title: 'Length', of: ({ meanLength }) => meanLength, format: (length) => length.toFixed(2), scale: scaleLinear },
  {
    title: 'Nodes expanded',
    of: ({ meanExpanded }) => meanExpanded,
    format: (nodes) => formatCount(Math.round(nodes)),
    scale: scaleSymlog,
  },
  {
    title: 'Time a query',
    of: ({ meanQueryMs }) => meanQueryMs * 1000,
    format: (micros) => formatTime(micros / 1000),
    scale: scaleSymlog,
  },
];

/** The table is the chart too: each measure has its bars beside its figures. */
export function ComparisonTable({ results }: { results: readonly AlgorithmResult[] }): JSX.Element {
  const scales = MEASURES.map(({ of, scale }) => scale([0, Math.max(1, ...results.map(of))], [0, 100]));
  return (
    <table>
      <thead>
        <tr>
          <th>Algorithm</th>
          {MEASURES.map(({ title }) => (
            <th key={title}>{title}</th>
          ))}
          <th>Set-up</th>
          <th>Check</th>
        </tr>
      </thead>
      <tbody>
        {results.map((result) => (
          <tr key={result.algorithm}>
            <th scope="row">{METHOD_NAMES[result.algorithm]}</th>
            {MEASURES.map(({ title, of, format }, i) => (
              <td key={title} class="measure">
                <span>{format(of(result))}</span>
                <div>
                  <i style={{ width: `${scales[i](of(result))}%` }} />
                </div>
              </td>
            ))}
            <td>{formatTime(result.setupMs)}</td>
            <td class={result.mismatches.length > 0 ? 'wrong' : ''}>{verdictOn(result)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
