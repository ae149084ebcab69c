import { scaleLinear, scaleUtc } from 'd3-scale';
import type { JSX } from 'preact';
import { formatClock } from '../../host/clock.ts';
import type { Tally } from '../../sim/match/types.ts';
import { TICKS_PER_SECOND } from '../../sim/types.ts';
import { TEAMS } from '../../view/palette.ts';

const WIDTH: number = 300;
const HEIGHT: number = 190;
const MARGIN = { left: 34, right: 14, top: 8, bottom: 22 } as const;
const TICK_MS: number = 1000 / TICKS_PER_SECOND;

interface GraphProps {
  title: string;
  field: keyof Tally;
  /** By player. */
  history: readonly Tally[][];
}

export function Graph({ title, field, history }: GraphProps): JSX.Element {
  const greatest = (of: keyof Tally, least: number): number =>
    history.flat().reduce((most, tally) => Math.max(most, tally[of]), least);
  // A time scale, because its ticks fall on whole minutes.
  const x = scaleUtc([0, greatest('tick', 4 * TICKS_PER_SECOND) * TICK_MS], [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleLinear([0, greatest(field, 4)], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
  const short = new Intl.NumberFormat('en', { notation: 'compact' });
  const lines = history.map((tallies, player) => (
    <polyline
      key={player}
      stroke={TEAMS[player].colour}
      points={tallies.map((tally) => `${x(tally.tick * TICK_MS)},${y(tally[field])}`).join(' ')}
    />
  ));
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, over time`}>
        {y.ticks(4).map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
            <text x={MARGIN.left - 5} dy="0.3em" text-anchor="end">
              {short.format(value)}
            </text>
          </g>
        ))}
        {x.ticks(4).map((time) => (
          <text key={+time} x={x(time)} y={HEIGHT - 6} text-anchor="middle">
            {formatClock(+time / TICK_MS)}
          </text>
        ))}
        {lines.reverse()}
      </svg>
    </figure>
  );
}
