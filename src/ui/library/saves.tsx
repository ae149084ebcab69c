import { Download, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatClock } from '../../host/clock.ts';
import { reasonOf } from '../../host/connection.ts';
import type { AnyGame } from '../../view/game.ts';
import { Button } from '../controls.tsx';
import { downloadGame } from './download.ts';
import { LONGEST_NAME, openEntry, useEntries } from './entries.ts';
import { gistOf } from './entry-text.ts';
import { type Report, ReportLine } from './report-line.tsx';

/** Saves a game that stands still, or leaves it for another save. `title` begins the name that is offered. */
export function Saves({ game, title }: { game: AnyGame; title: string }): JSX.Element {
  const offered = `${title.replace(/ \d+:\d\d$/, '')} ${formatClock(game.frame.tick)}`;
  const [typed, setTyped] = useState(offered);
  const [report, setReport] = useState<Report>();
  const { entries, problem } = useEntries();
  const saves = entries?.filter(({ type, isAutosave }) => type === 'save' && !isAutosave);
  const name = typed.trim() || offered;

  const attempt = (job: Promise<void>, done: string, advice: string = ''): void => {
    job.then(
      () => setReport({ text: done }),
      (error) => setReport({ text: `Not saved: ${reasonOf(error)}. ${advice}`, isProblem: true }),
    );
  };
  const save = (event: Event): void => {
    event.preventDefault();
    attempt(game.save(name), `Saved as ${name}.`, 'Earlier saves are unharmed, and this one can be downloaded.');
  };
  const fetchSave = (): void =>
    attempt(
      game.fileOf('save').then((bytes) => downloadGame(bytes, name, 'save')),
      `Downloaded ${name}.`,
    );

  return (
    <div class="saves">
      <form class="row" onSubmit={save}>
        <input
          aria-label="Name of the save"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button label="Download" icon={Download} onClick={fetchSave} />
        <Button label="Save" icon={Save} look="primary" onClick={save} />
      </form>
      {report && <ReportLine {...report} />}
      <h2>Load a save</h2>
      {problem && <ReportLine text={problem} isProblem />}
      {saves?.length === 0 && <small>There is none yet. Autosaves are in the library.</small>}
      <div class="save-list">
        {saves?.map((entry) => (
          <Button key={entry.id} label={`Load ${entry.name}`} onClick={() => openEntry(entry, 'load')}>
            <strong>{entry.name}</strong>
            <small>{gistOf(entry)}</small>
          </Button>
        ))}
      </div>
    </div>
  );
}
