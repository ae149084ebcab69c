import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatClock } from '../../host/clock.ts';
import { openEntry, useEntries } from './entries.ts';
import { formatDate } from './entry-text.ts';

/** The main menu's way back into the last game that was left unfinished. */
export function ContinueEntry(): JSX.Element | null {
  const entry = useEntries().entries?.find(({ isAutosave }) => isAutosave);
  if (!entry) return null;
  return (
    <button type="button" class="panel continue" onClick={() => openEntry(entry, 'load')}>
      <Play aria-hidden />
      <strong>Continue</strong>
      <small>
        {entry.name} at {formatClock(entry.tick)} · {formatDate(entry.writtenAt)}
      </small>
    </button>
  );
}
