import { Download, Film, Pencil, Play, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatClock } from '../../host/clock.ts';
import { reasonOf } from '../../host/connection.ts';
import { deleteEntry, type Entry, readFile, renameEntry } from '../../host/library/store.ts';
import { rulesVersion } from '../../sim/version.ts';
import { TEAMS } from '../../view/palette.ts';
import { capitalised } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { downloadGame } from './download.ts';
import { LONGEST_NAME, openEntry } from './entries.ts';
import { formatDate, formatSize, MODE_NAMES, outcomeText } from './entry-text.ts';

const RULES: string = rulesVersion();
const OTHER_RULES: Readonly<Record<Entry['type'], string>> = {
  replay: 'Recorded under other rules, so it is shown from its track and cannot be taken over',
  save: 'Saved under other rules. It loads, and goes on under today’s',
};

export function EntryRow({ entry, complain }: { entry: Entry; complain(text: string): void }): JSX.Element {
  const { id, name, type, mode, seats } = entry;
  const [doing, setDoing] = useState<'rename' | 'delete'>();
  const attempt = (verb: string, job: Promise<unknown>): void => {
    setDoing(undefined);
    job.catch((error: unknown) => complain(`Cannot ${verb} ${name}: ${reasonOf(error)}.`));
  };
  const rename = (typed: string): void => (typed ? attempt('rename', renameEntry(id, typed)) : setDoing(undefined));
  const fetchFile = (): void =>
    attempt(
      'download',
      readFile(id).then((bytes) => downloadGame(bytes, name, type)),
    );

  return (
    <tr>
      <th scope="row">
        {doing === 'rename' ? <NameInput name={name} finish={rename} /> : <strong title={name}>{name}</strong>}
        <small>
          {entry.isAutosave ? 'Autosave' : capitalised(type)} · {formatDate(entry.writtenAt)}
          {entry.rulesVersion !== RULES && <mark title={OTHER_RULES[type]}>other rules</mark>}
          {entry.isCutOff && <mark title="The file ends part-way, and plays to its last whole line">cut off</mark>}
        </small>
      </th>
      <td>
        <span title={entry.mapName}>{entry.mapName}</span>
        <small>{MODE_NAMES[mode]}</small>
      </td>
      <td>
        <Players seats={seats} />
      </td>
      <td>{formatClock(entry.tick)}</td>
      <td>{mode === 'sandbox' ? '–' : outcomeText(seats, entry.winner)}</td>
      <td>{formatSize(entry.size)}</td>
      <td>
        {doing === 'delete' ? (
          <div class="row">
            <Button
              label="Delete for good"
              icon={Trash2}
              kind="danger"
              onClick={() => attempt('delete', deleteEntry(id))}
            />
            <Button label="Keep" onClick={() => setDoing(undefined)} />
          </div>
        ) : (
          <div class="row">
            {type === 'save' && <Button label="Load" icon={Play} onClick={() => openEntry(entry, 'load')} />}
            <Button label="Watch" icon={Film} onClick={() => openEntry(entry, 'watch')} />
            <Button label="Rename" icon={Pencil} look="icon" onClick={() => setDoing('rename')} />
            <Button label="Download" icon={Download} look="icon" onClick={fetchFile} />
            <Button label="Delete" icon={Trash2} look="icon" onClick={() => setDoing('delete')} />
          </div>
        )}
      </td>
    </tr>
  );
}

function Players({ seats }: Pick<Entry, 'seats'>): JSX.Element {
  return (
    <div class="players">
      {seats.length === 0 && '–'}
      {seats.map(({ ai, team }, player) => (
        <span key={player} class="swatch" title={`${TEAMS[player].name}, team ${team + 1}`}>
          <i style={{ background: TEAMS[player].colour }} />
          {capitalised(ai ?? 'person')}
        </span>
      ))}
    </div>
  );
}

/** Enter or a click elsewhere finishes with what was typed, and Esc with nothing. */
function NameInput({ name, finish }: { name: string; finish(typed: string): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <input
      ref={input}
      aria-label="Name"
      maxLength={LONGEST_NAME}
      defaultValue={name}
      onBlur={({ currentTarget }) => finish(currentTarget.value.trim())}
      onKeyDown={({ key, currentTarget, isComposing }) => {
        if (isComposing) return;
        if (key === 'Escape') currentTarget.value = '';
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}
