import { RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatClock } from '../../host/clock.ts';
import type { Viewer } from '../../view/replay/viewer.ts';
import { Button } from '../controls.tsx';

const FROM_TRACK: string = 'so it is shown from its track: without fog, routes or taking over.';
const REASONS = {
  simulated: '',
  'other-rules': `This replay was recorded under other rules, ${FROM_TRACK}`,
  mismatch: `This replay does not play out as it was recorded, ${FROM_TRACK}`,
} as const;

/** `ending` says how the match was decided, once it has been. */
export function ReplayMessages({ viewer, ending }: { viewer: Viewer; ending?: string }): JSX.Element {
  const { source, lastTick, indexedTick, soughtTick = 0 } = viewer.status;
  const { isCutOff } = viewer.programme;
  const [dismissed, dismiss] = useState('');
  const caveat =
    `${REASONS[source]} ${isCutOff ? `The file is cut off, and plays as far as ${formatClock(lastTick)}.` : ''}`.trim();
  const again = (): void => {
    viewer.seek(0);
    viewer.pace.paused.value = false;
  };
  return (
    <>
      {caveat && caveat !== dismissed && (
        <div class="message" role="note">
          <p>{caveat}</p>
          <Button label="Dismiss" icon={X} look="icon" onClick={() => dismiss(caveat)} />
        </div>
      )}
      {soughtTick > indexedTick && <p class="message">Indexing up to {formatClock(soughtTick)}…</p>}
      {viewer.isAtEnd.value && (
        <div class="message">
          <p>
            {ending && `${ending}. `}
            {isCutOff ? 'The replay is cut off here.' : 'The replay ends here.'}
          </p>
          <Button label="Watch again" icon={RotateCcw} onClick={again} />
        </div>
      )}
    </>
  );
}
