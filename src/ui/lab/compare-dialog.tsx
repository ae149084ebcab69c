import { ArrowLeft, Download, FolderOpen, Play, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeMismatch } from '../../host/comparison.ts';
import type { ComparisonJob } from '../../host/lab/compare-worker.ts';
import { wallsOf } from '../../host/lab/scene.ts';
import { ComparisonRun, csvOf } from '../../view/lab/comparison-run.ts';
import type { Lab } from '../../view/lab/lab.ts';
import { METHOD_NAMES } from '../../view/lab/legend.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { download } from '../download.ts';
import { FileChooser } from '../file-input.tsx';
import { stemOf } from '../library/download.ts';
import { useLifetime } from '../lifetime.ts';
import { type MapFile, mapFile } from '../map-file.ts';
import { Choice } from '../menu/fields.tsx';
import { SheetTitle } from '../menu/menu-page.tsx';
import { ComparisonTable } from './comparison-table.tsx';
import type { LabProps } from './lab-parts.tsx';

const COUNTS: readonly number[] = [20, 100, 1000];

/** Which queries to run. A count of undefined is the whole file. */
interface Choices {
  file: MapFile | undefined;
  count: number | undefined;
}

async function jobFor(lab: Lab, { file, count }: Choices): Promise<ComparisonJob> {
  const { radius, directions, panes } = lab.question.value;
  const heuristic = panes.find(({ method }) => method === 'astar')?.heuristic;
  // Published lengths are for eight directions and a unit of one cell.
  const settings = file ? {} : { radius, directions, heuristic };
  return { map: wallsOf(lab.draft.snapshot()), queryText: await file?.read(), count, ...settings };
}

export function CompareDialog({
  lab,
  file,
  onClose,
}: LabProps & { file: MapFile | undefined; onClose(): void }): JSX.Element {
  const [choices, choose] = useState<Choices>({ file, count: COUNTS[1] });
  const [isCancelled, setCancelled] = useState(false);
  const [run, setRun] = useState<ComparisonRun>();
  useLifetime(
    (lifetime) => setRun(isCancelled ? undefined : new ComparisonRun(jobFor(lab, choices), lifetime)),
    [choices, isCancelled],
  );
  const change = (changes: Partial<Choices>): void => {
    choose({ ...choices, ...changes });
    setCancelled(false);
  };
  const counts = COUNTS.map((count): [number | undefined, string] => [count, formatCount(count)]);
  const report = run?.report.value;
  return (
    <Dialog label="Compare all" kind="compare" onClose={onClose}>
      <SheetTitle text="Compare all" />
      <div class="sheet-body form">
        <div class="row source">
          <Choice
            label="How many queries"
            options={choices.file ? [...counts, [undefined, 'All']] : counts}
            value={choices.count}
            choose={(count) => change({ count })}
          />
          <span>{choices.file ? `queries from ${choices.file.name}` : 'random queries'}</span>
          {choices.file && (
            <Button
              label="Use random queries"
              icon={X}
              look="icon"
              onClick={() => change({ file: undefined, count: choices.count ?? COUNTS[1] })}
            />
          )}
          <FileChooser open={(chosen) => change({ file: mapFile(chosen) })}>
            {(pick) => <Button label="Open a .scen file" icon={FolderOpen} onClick={pick} />}
          </FileChooser>
        </div>
        <div class="outcome">
          {run ? (
            <Outcome run={run} choices={choices} cancel={() => setCancelled(true)} />
          ) : (
            <Button label="Run again" icon={Play} onClick={() => setCancelled(false)} />
          )}
        </div>
      </div>
      <footer>
        <Button label="Back" icon={ArrowLeft} onClick={onClose} />
        <Button
          label="Export CSV"
          icon={Download}
          disabled={!report}
          onClick={() => report && download(csvOf(report), `${stemOf(lab.opened.value.name)} comparison.csv`)}
        />
      </footer>
    </Dialog>
  );
}

function Outcome({
  run,
  choices: { file },
  cancel,
}: {
  run: ComparisonRun;
  choices: Choices;
  cancel(): void;
}): JSX.Element {
  const [report, problem, progress] = [run.report.value, run.problem.value, run.progress.value];
  if (problem)
    return <p class="message problem" role="alert">{`Cannot ${file ? `use ${file.name}` : 'compare'}. ${problem}`}</p>;
  if (!report) {
    return (
      <>
        <span>{progress ? `Running ${METHOD_NAMES[progress.method]}…` : 'Starting…'}</span>
        <progress aria-label="Progress" value={progress?.share ?? 0} />
        <Button label="Cancel" icon={X} onClick={cancel} />
      </>
    );
  }
  const mismatch = describeMismatch(report.results);
  return (
    <>
      <ComparisonTable results={report.results} />
      {mismatch && <p class="message problem" role="alert">{`A length differs: ${mismatch}.`}</p>}
      <small>
        {`Means of ${formatCount(report.queries)} queries, checked against ${file ? 'their published lengths, in eight directions' : 'each other, with the lab’s radius and directions'}. `}
        Bars for nodes and time are on a log scale. Round obstacles are left out.
      </small>
    </>
  );
}
