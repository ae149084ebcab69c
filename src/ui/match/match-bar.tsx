import { Menu, Pickaxe, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatClock } from '../../host/clock.ts';
import type { Spectator } from '../../view/match/spectator.ts';
import { capitalised, formatCount } from '../../view/wording.ts';
import { Help } from '../control-list.tsx';
import { Button } from '../controls.tsx';
import { EditorButton } from '../leave-button.tsx';
import { FullScreenButton, PaceControls } from '../pace-controls.tsx';
import { MATCH_REPLAY_CONTROLS, ReplayTitle } from '../replay/replay-title.tsx';
import { keyOf, type MatchProps, Portrait } from './parts.tsx';

export function MatchBar({ spectator, plan }: MatchProps): JSX.Element {
  const keys = { pause: keyOf('pause'), slower: keyOf('slower'), faster: keyOf('faster') };
  return (
    <header class="top-bar">
      <Stocks spectator={spectator} cap={plan.mode === 'skirmish' ? plan.populationCap : undefined} />
      <Clock spectator={spectator} />
      <div class="row">
        <PaceControls pace={spectator.pace} keys={keys} />
        <FullScreenButton />
        <EditorButton />
        <MenuButton spectator={spectator} />
      </div>
    </header>
  );
}

export function WatchBar({ spectator, name }: MatchProps & { name: string }): JSX.Element {
  return (
    <>
      <ReplayTitle name={name}>
        <MenuButton spectator={spectator} />
      </ReplayTitle>
      <Help controls={MATCH_REPLAY_CONTROLS} />
    </>
  );
}

function MenuButton({ spectator }: { spectator: Spectator }): JSX.Element {
  return <Button label="Menu" icon={Menu} hotkey={keyOf('menu')} onClick={() => (spectator.inMenu.value = true)} />;
}

function Clock({ spectator }: { spectator: Spectator }): JSX.Element {
  return (
    <span class="clock" role="timer" aria-label="Game time">
      {formatClock(spectator.readout.value.tick)}
    </span>
  );
}

/** Without a population cap it is a battle, where only the soldiers count. */
function Stocks({ spectator, cap }: { spectator: Spectator; cap: number | undefined }): JSX.Element {
  const { stock, gatherers, soldiers } = spectator.readout.value;
  const isFull = cap !== undefined && stock.population >= stock.room;
  const people = cap ? 'Population' : 'Soldiers';
  return (
    <dl class="stocks">
      {cap &&
        (['gold', 'wood'] as const).map((resource) => (
          <div key={resource} title={`${capitalised(resource)}, and the workers who gather it`}>
            <dt>
              <Portrait name={resource} alt={capitalised(resource)} />
            </dt>
            <dd data-figure={resource}>{formatCount(Math.floor(stock[resource]))}</dd>
            <dd class="aside">
              <Pickaxe role="img" aria-label="Gatherers" />
              {gatherers[resource]}
            </dd>
          </div>
        ))}
      <div
        class={isFull ? 'full' : ''}
        title={cap ? `Population, and the room for it. The cap is ${formatCount(cap)}.` : people}
      >
        <dt>
          <Users role="img" aria-label={people} />
        </dt>
        <dd data-figure="population">
          {(cap ? [stock.population, stock.room] : [soldiers]).map(formatCount).join(' / ')}
        </dd>
        {isFull && <dd class="aside">{stock.room < cap ? 'Build a house' : 'At the cap'}</dd>}
      </div>
    </dl>
  );
}
