import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { reasonOf } from '../../host/connection.ts';
import type { Entry } from '../../host/library/store.ts';
import { libraryNotice } from '../../view/library/library-notice.ts';
import { Button } from '../controls.tsx';
import { DropZone, FileChooser } from '../file-input.tsx';
import { Choice } from '../menu/fields.tsx';
import { MenuPage } from '../menu/menu-page.tsx';
import { NoticeMessage } from '../messages.tsx';
import { useEntries } from './entries.ts';
import { EntryRow } from './entry-row.tsx';
import { formatSize } from './entry-text.ts';
import { importFile } from './import-file.ts';
import { type Report, ReportLine } from './report-line.tsx';

const FILTERS: readonly (readonly [Entry['type'] | undefined, string])[] = [
  [undefined, 'All'],
  ['replay', 'Replays'],
  ['save', 'Saves'],
];
const HEADINGS: readonly string[] = ['Name', 'Map', 'Players', 'Length', 'Outcome', 'Size'];

export function LibraryScreen(): JSX.Element {
  const { entries, problem } = useEntries();
  const [filter, setFilter] = useState<Entry['type']>();
  /** Those of files that were given together stand together. */
  const [reports, setReports] = useState<(Report & { isBusy?: boolean })[]>([]);
  const shown = entries?.filter(({ type }) => type === (filter ?? type));

  const open = useCallback(async (file: File): Promise<void> => {
    const busy = { text: `Checking ${file.name}…`, isBusy: true };
    setReports((all) => [...(all.some(({ isBusy }) => isBusy) ? all : []), busy]);
    const report = await importFile(file).then(
      () => ({ text: `Imported ${file.name}.` }),
      (error) => ({ text: `Cannot import ${file.name}: ${reasonOf(error)}.`, isProblem: true }),
    );
    setReports((all) => all.map((one) => (one === busy ? report : one)));
    setFilter(undefined);
  }, []);

  const footer = (
    <>
      <small>Drop replays and saves here to import them, or</small>
      <FileChooser open={open} multiple>
        {(choose) => <Button label="Open file" icon={FolderOpen} onClick={choose} />}
      </FileChooser>
    </>
  );
  return (
    <MenuPage title="Library" footer={footer}>
      <div class="library">
        <header>
          <Choice label="Show" options={FILTERS} value={filter} choose={setFilter} />
          {entries && <small>{formatSize(entries.reduce((sum, { size }) => sum + size, 0))} in this browser</small>}
        </header>
        <NoticeMessage notice={libraryNotice} />
        {problem && <ReportLine text={problem} isProblem />}
        <div class="reports">
          {reports.map((report) => (
            <ReportLine key={report} {...report} />
          ))}
        </div>
        {shown?.length === 0 && (
          <p class="nothing">Nothing here yet. Every game that you play is recorded, and turns up here by itself.</p>
        )}
        {shown && shown.length > 0 && (
          <div class="listing">
            <table>
              <thead>
                <tr>
                  {HEADINGS.map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                  <th scope="col" aria-label="Actions" />
                </tr>
              </thead>
              <tbody>
                {shown.map((entry) => (
                  <EntryRow key={entry.id} entry={entry} complain={(text) => setReports([{ text, isProblem: true }])} />
                ))}
              </tbody>
            </table>
          </div>
        )}
      </div>
      <DropZone open={open} multiple>
        Drop replays or saves to import them
      </DropZone>
    </MenuPage>
  );
}
