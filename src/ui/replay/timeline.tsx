import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatClock } from '../../host/clock.ts';
import { clamp } from '../../nav/geometry.ts';
import { SKIP_TICKS, type Viewer } from '../../view/replay/viewer.ts';
import { formatCount } from '../../view/wording.ts';

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Not a range input: that would keep the focus after a click, and with it the keys that move the camera. */
export function Timeline({ viewer }: { viewer: Viewer }): JSX.Element {
  const { firstTick, fights } = viewer.programme;
  const { lastTick, indexedTick } = viewer.status;
  const position = viewer.position.value;
  const [hovered, setHovered] = useState<number>();
  const length = Math.max(1, lastTick - firstTick);
  const percent = (tick: number): number => clamp(((tick - firstTick) / length) * 100, 0, 100);
  const span = (from: number, to: number): Record<string, string> => ({
    left: `${percent(from)}%`,
    width: `${percent(to) - percent(from)}%`,
  });
  const fight = fights.find(({ from, to }) => hovered !== undefined && from <= hovered && hovered <= to);

  const point = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { currentTarget: bar, pointerId, clientX } = event;
    const { left, width } = bar.getBoundingClientRect();
    const tick = firstTick + Math.round(clamp((clientX - left) / width, 0, 1) * length);
    if (event.type === 'pointerdown' && event.button === 0) bar.setPointerCapture(pointerId);
    if (bar.hasPointerCapture(pointerId)) viewer.seek(tick);
    setHovered(tick);
  };
  const press = (event: KeyboardEvent): void => {
    if (!ARROWS[event.key]) return;
    event.stopPropagation();
    viewer.skip(ARROWS[event.key] * SKIP_TICKS);
  };

  return (
    <>
      <span class="time" role="timer" aria-label="Game time">
        <b>{formatClock(position)}</b> / {formatClock(lastTick)}
      </span>
      <div
        class="timeline"
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={firstTick}
        aria-valuemax={lastTick}
        aria-valuenow={position}
        aria-valuetext={formatClock(position)}
        aria-busy={viewer.isSeeking.value}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setHovered(undefined)}
        onKeyDown={press}
      >
        <i class="indexed" style={span(firstTick, indexedTick)} />
        <i class="played" style={span(firstTick, position)} />
        {fights.map(({ from, to }) => (
          <i key={from} class="fight" style={span(from, to)} />
        ))}
        <i class="thumb" style={{ left: `${percent(position)}%` }} />
        {hovered !== undefined && (
          <span class="moment" style={{ left: `${percent(hovered)}%` }}>
            {formatClock(hovered)}
            {fight && ` · a fight, ${formatCount(fight.fallen)} fallen`}
          </span>
        )}
        {indexedTick < lastTick && <small class="indexing">Indexing {Math.floor(percent(indexedTick))}%</small>}
      </div>
    </>
  );
}
