import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Answer } from '../../host/lab/answer.ts';
import { MOST_STEPS } from '../../host/lab/tape.ts';
import { METHODS } from '../../host/methods.ts';
import type { Heuristic } from '../../nav/index.ts';
import { HEURISTICS } from '../../nav/search/metric.ts';
import { METHOD_NAMES } from '../../view/lab/legend.ts';
import { capitalised, formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { formatTime, type LabProps, Select } from './lab-parts.tsx';

const METHOD_OPTIONS = METHODS.map((method) => [method, METHOD_NAMES[method]] as const);
const HEURISTIC_OPTIONS = Object.keys(HEURISTICS).map((name) => [name as Heuristic, capitalised(name)] as const);

/** Lies over the map, with a frame for each pane: what it runs, and how that did. */
export function PaneCaptions({ lab }: LabProps): JSX.Element {
  const { panes } = lab.question.value;
  return (
    <div class="panes" data-count={panes.length} aria-busy={lab.isWorking}>
      {panes.map(({ method, heuristic }, i) => (
        <section key={i} aria-label={`Pane ${i + 1}`}>
          <header>
            <Select
              label="Algorithm"
              options={METHOD_OPTIONS}
              value={method}
              choose={(method) => lab.changePane(i, { method })}
            />
            {method === 'astar' && (
              <Select
                label="Heuristic"
                options={HEURISTIC_OPTIONS}
                value={heuristic}
                choose={(heuristic) => lab.changePane(i, { heuristic })}
              />
            )}
            <Figures answer={lab.answers.value[i]} />
            {panes.length > 1 && (
              <Button label="Close this pane" icon={X} look="icon" onClick={() => lab.changePane(i)} />
            )}
          </header>
          <Remark answer={lab.answers.value[i]} />
        </section>
      ))}
      {panes.length === 3 && (
        <section class="spare">
          <Button label="Add a fourth" icon={Plus} onClick={() => lab.addPane()} />
        </section>
      )}
    </div>
  );
}

function Figures({ answer }: { answer: Answer | undefined }): JSX.Element {
  const figures = answer && {
    Length: answer.cost.toFixed(2),
    [answer.contender.method === 'tracing' ? 'Steps' : 'Nodes']: formatCount(answer.expanded),
    Time: formatTime(answer.ms),
  };
  return (
    <dl>
      {Object.entries(figures ?? {}).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-figure={name}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function remarkOn({
  contender: { method },
  status,
  routeStatus,
  optimal,
  jumped,
  searchedAgain,
  tape,
}: Answer): string | undefined {
  if (method === 'tracing') return status === 'nearest' ? 'Tracing found no way to the goal.' : undefined;
  if (status === 'nearest') return 'The goal cannot be reached, so this ends as near as it can.';
  if (routeStatus === 'nearest') return 'The grid has a path, but the unit does not fit all the way.';
  if (searchedAgain) return 'Round obstacles close the path that is counted here, so the route searched again.';
  if (tape.closed.length === MOST_STEPS) return `Only the first ${formatCount(MOST_STEPS)} steps are shown.`;
  if (method.startsWith('jps') && !jumped)
    return 'Slow ground or many teleporters rule out jumps: this goes cell by cell.';
  return optimal ? undefined : 'This may not be the cheapest path.';
}

function Remark({ answer }: { answer: Answer | undefined }): JSX.Element | null {
  const remark = answer && remarkOn(answer);
  return remark ? <p>{remark}</p> : null;
}
