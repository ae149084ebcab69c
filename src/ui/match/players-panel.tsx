import { Eye, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { FileLaunch } from '../../view/library/launch.ts';
import { TEAMS } from '../../view/palette.ts';
import type { Viewer } from '../../view/replay/viewer.ts';
import { formatCount } from '../../view/wording.ts';
import { Button, Swatch } from '../controls.tsx';
import { TakeOverButton } from '../replay/take-over.tsx';
import { type MatchProps, Portrait } from './parts.tsx';

/** In a replay: how each player stands, whose vision is shown, and the way into the match. */
export function PlayersPanel(props: MatchProps & { viewer: Viewer; launch: FileLaunch }): JSX.Element {
  const { spectator, plan, viewer, launch } = props;
  // Read so that this is drawn again with each readout.
  spectator.readout.value;
  const { view, stocks = [] } = spectator.game.frame;
  const isSimulated = viewer.isSimulated.value;
  const eye = (player: number | undefined, label: string): JSX.Element => (
    <Button
      {...{ label }}
      icon={Eye}
      hotkey="V"
      look={player === undefined ? 'plain' : 'icon'}
      pressed={spectator.vision.value === player}
      onClick={() => spectator.lookAs(player)}
    />
  );
  return (
    <section class="panel standings" aria-label="Players">
      <header>
        <h2>Players</h2>
        {isSimulated && eye(undefined, 'See everything')}
      </header>
      {stocks.map((stock, player) => (
        <div key={player} class={`row ${view.defeated[player] ? 'defeated' : ''}`}>
          <Swatch player={player} note={view.defeated[player] ? 'out' : plan.seats[player].ai} />
          {plan.mode === 'skirmish' &&
            (['gold', 'wood'] as const).map((resource) => (
              <span key={resource} class="figure">
                <Portrait name={resource} alt={resource} />
                {formatCount(Math.floor(stock[resource]))}
              </span>
            ))}
          <span class="figure">
            <Users role="img" aria-label="population" />
            {formatCount(stock.population)}
          </span>
          {isSimulated && eye(player, `See as ${TEAMS[player].name}`)}
          {isSimulated && (
            <TakeOverButton
              {...{ viewer, launch, player }}
              camera={spectator.camera}
              disabled={view.defeated[player] || view.winner !== undefined}
            />
          )}
        </div>
      ))}
    </section>
  );
}
