import type { Navigator, Route, RoutePoint } from '../../nav/index.ts';
import { finderFor, type Outcome, searchOptions, standingPoint, timeOf } from '../methods.ts';
import type { Contender, Question, RouteStage } from './scene.ts';
import { type Tape, TapeRecorder } from './tape.ts';

/** A search is repeated for this long, because a browser's clock is coarse: briefly during a drag, and after it longer. */
const TIMED_MS = { hurried: 1, warmUp: 30, settled: 10 } as const;

/** What one pane shows. The figures are of the search alone, or of the tracing where there is no search. */
export interface Answer extends Outcome {
  contender: Contender;
  ms: number;
  /** It went from jump point to jump point, which slow ground rules out. */
  jumped: boolean;
  /** Round obstacles closed the first path, and later searches, which are not on the tape, looked for another. */
  searchedAgain: boolean;
  /** Of the whole route, which obstacles can stop where the search got through. */
  routeStatus: Route['status'];
  lines: Record<RouteStage, readonly RoutePoint[]>;
  tape: Tape;
}

type Planned = Pick<Answer, 'routeStatus'> & { lines: Omit<Answer['lines'], 'rounded'> };

/** Asks the library twice: once to time it, and once with a recorder. */
export function answerFor(navigator: Navigator, question: Question, contender: Contender, isSettled: boolean): Answer {
  const { start, goal, radius, directions } = question;
  const { method, heuristic } = contender;
  const find = finderFor(navigator, method, { radius, directions, heuristic });
  let outcome!: Outcome;
  const run = (): void => {
    outcome = find(start, goal);
  };
  const first = timeOf(run, isSettled ? TIMED_MS.warmUp : TIMED_MS.hurried);
  const ms = isSettled && first < TIMED_MS.warmUp ? timeOf(run, TIMED_MS.settled) : first;
  const { status, cost, expanded, optimal } = outcome;

  const recorder = new TapeRecorder(navigator.ground);
  const { routeStatus, lines } = plan(navigator, question, contender, recorder);
  return {
    contender,
    status,
    cost,
    expanded,
    optimal,
    ms,
    jumped: method.startsWith('jps') && navigator.layerFor(radius).canJump,
    searchedAgain: recorder.hasSearchedAgain,
    routeStatus,
    lines: { ...lines, rounded: navigator.roundCorners(lines.filtered, { radius }) },
    tape: recorder.finish(),
  };
}

function plan(
  navigator: Navigator,
  { start, goal, radius, directions }: Question,
  { method, heuristic }: Contender,
  recorder: TapeRecorder,
): Planned {
  const [from, to] = [start, goal].map((cell) => standingPoint(cell, radius));
  if (method === 'tracing') {
    const { status, points } = navigator.traceWalls([from, to], { radius, recorder });
    const filtered = navigator.filterTurns(points, { radius });
    return { routeStatus: status, lines: { coarse: [], smoothed: [], traced: points, filtered } };
  }
  const options = searchOptions(method, { heuristic, radius, directions, recorder });
  const {
    status,
    points,
    coarse,
    stages = { smoothed: [], traced: [] },
  } = navigator.findRoute(from, to, { ...options, stages: true });
  // A route in plain sight needs no search, but the search is what is being studied.
  const searched =
    coarse.length > 0
      ? coarse
      : navigator.findPath(start, goal, options).cells.map((cell) => standingPoint(cell, radius));
  return { routeStatus: status, lines: { coarse: searched, ...stages, filtered: points } };
}
