import { ChartLine, DoorOpen, Eye, Film, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatClock } from '../../host/clock.ts';
import type { Tally } from '../../sim/match/types.ts';
import { capitalised, formatCount } from '../../view/wording.ts';
import { Button, Swatch } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { EditorButton } from '../leave-button.tsx';
import { SheetTitle } from '../menu/menu-page.tsx';
import { go, start } from '../route.ts';
import { Graph } from './graph.tsx';
import { type MatchProps, playAgain } from './parts.tsx';

/** Long enough to see the last blow land, and for a hand that is still clicking to stop. */
const DELAY_MS: number = 1500;

type Figure = [heading: string, of: (tallies: Tally[]) => number];
const last =
  (field: keyof Tally) =>
  (tallies: Tally[]): number =>
    tallies.at(-1)?.[field] ?? 0;
const most =
  (field: keyof Tally) =>
  (tallies: Tally[]): number =>
    Math.max(0, ...tallies.map((tally) => tally[field]));
const WAR: readonly Figure[] = [
  ['Killed', last('killed')],
  ['Lost', last('lost')],
  ['Peak army cost', most('army')],
];
const ECONOMY: readonly Figure[] = [
  ['Most workers', most('workers')],
  ['Gathered', last('gathered')],
];

export function EndScreen({ spectator, plan }: MatchProps): JSX.Element | null {
  const [outcome, isOver] = [spectator.outcome.value, spectator.isOver.value];
  const [state, setState] = useState<'due' | 'open' | 'closed'>('due');
  // It opens again when a match that went on without the player is decided.
  const ending = outcome && `${outcome} ${isOver}`;
  useEffect(() => {
    const timer = ending && setTimeout(() => setState('open'), DELAY_MS);
    return () => clearTimeout(timer);
  }, [ending]);

  const { history, teams, view } = spectator.game;
  if (!outcome || !history || state === 'due') return null;
  if (state === 'closed')
    return <Button label="Results" icon={ChartLine} look="primary" kind="results" onClick={() => setState('open')} />;
  const isSkirmish = plan.mode === 'skirmish';
  const figures = isSkirmish ? [...WAR, ...ECONOMY] : WAR;
  const title = capitalised(outcome);
  const watch = async (): Promise<void> =>
    start({
      action: 'watch',
      stage: 'match',
      name: spectator.game.map.name,
      file: await spectator.game.fileOf('replay'),
    });
  return (
    <Dialog label={title} kind={`end-screen ${outcome}`} onClose={() => setState('closed')}>
      <SheetTitle text={title} />
      <div class="sheet-body">
        <p>
          {spectator.game.map.name}, after {formatClock(last('tick')(history[view.player]))}.
          {!isOver && ' The others fight on.'}
        </p>
        <div class="graphs">
          <Graph title="Army, by its cost" field="army" history={history} />
          {isSkirmish && <Graph title="Gold and wood gathered" field="gathered" history={history} />}
          {isSkirmish ? (
            <Graph title="Workers" field="workers" history={history} />
          ) : (
            <Graph title="Enemies killed" field="killed" history={history} />
          )}
        </div>
        <table>
          <thead>
            <tr>
              {['Player', 'Team', ...figures.map(([heading]) => heading)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {history.map((tallies, player) => (
              <tr key={player}>
                <th scope="row">
                  <Swatch player={player} note={plan.seats[player].ai ?? 'you'} />
                </th>
                <td>{teams[player] + 1}</td>
                {figures.map(([heading, of]) => (
                  <td key={heading}>{formatCount(Math.round(of(tallies)))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <footer>
        <Button label="Main menu" icon={DoorOpen} onClick={() => go('menu')} />
        <EditorButton />
        <Button label={isOver ? 'Look at the field' : 'Keep watching'} icon={Eye} onClick={() => setState('closed')} />
        <Button label="Watch the replay" icon={Film} onClick={watch} />
        <Button label="Play again" icon={RotateCcw} look="primary" onClick={() => playAgain(plan)} />
      </footer>
    </Dialog>
  );
}
