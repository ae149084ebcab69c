import '../hud.css';
import './cursors.css';
import './match.css';
import './panels.css';
import './card.css';
import './dialogs.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchLaunch } from '../../view/library/launch.ts';
import { Commander } from '../../view/match/commander.ts';
import { MatchGame } from '../../view/match/match-game.ts';
import { MatchInput } from '../../view/match/match-input.ts';
import type { Seated } from '../../view/match/match-stage.ts';
import { Spectator } from '../../view/match/spectator.ts';
import { capitalised } from '../../view/wording.ts';
import { expose } from '../exposed.ts';
import { Failure, Loading } from '../messages.tsx';
import { ReplayBar } from '../replay/replay-bar.tsx';
import { holdBack, launch } from '../route.ts';
import { RouteLegend } from '../route-legend.tsx';
import { useStage } from '../use-stage.ts';
import { CommandCard } from './command-card.tsx';
import { EndScreen } from './end-screen.tsx';
import { GameMenu } from './game-menu.tsx';
import { LockedCursor } from './locked-cursor.tsx';
import { MatchBar, WatchBar } from './match-bar.tsx';
import { AlertList, MatchMessages } from './match-messages.tsx';
import { PlayersPanel } from './players-panel.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { Groups, QuickPicks } from './shortcuts.tsx';

export function MatchScreen(): JSX.Element | null {
  return launch.value?.stage === 'match' ? <Match key={launch.value} launch={launch.value} /> : null;
}

function Match({ launch }: { launch: MatchLaunch }): JSX.Element {
  const [seated, setSeated] = useState<Seated>();
  const { world, minimap, failure } = useStage(async (elements, lifetime) => {
    const [game, { stageMatch }] = await Promise.all([
      MatchGame.open(launch, lifetime),
      import('../../view/match/match-stage.ts'),
    ]);
    if (lifetime.aborted) return;
    const spectator = new Spectator(game, elements.world.getBoundingClientRect(), lifetime);
    if (launch.action === 'load' && launch.focus) spectator.stayAt(launch.focus);
    const commander = spectator.viewer ? undefined : new Commander(spectator);
    const opened = { spectator, commander, input: new MatchInput(spectator, commander) };
    expose({ match: opened }, lifetime);
    if (commander) guardAgainstLeaving(spectator, lifetime);
    await stageMatch(opened, elements, lifetime);
    setSeated(opened);
  });

  if (failure) {
    const title = launch.action === 'begin' ? 'The match could not start' : 'The file could not be opened';
    return <Failure title={title}>{capitalised(failure)}</Failure>;
  }
  const props = seated && { ...seated, plan: seated.spectator.game.plan };
  const viewer = seated?.spectator.viewer;
  const watched = launch.action === 'watch' ? launch : undefined;
  return (
    <main class={`staged match ${watched ? 'replay' : ''}`} onContextMenu={(event) => event.preventDefault()}>
      <div class="world" ref={world} role="application" aria-label="Battlefield" />
      {props && (watched ? <WatchBar {...props} name={watched.name} /> : <MatchBar {...props} />)}
      {props && <MatchMessages {...props} />}
      <div class="dock">
        <div class="corner">
          {props && <AlertList {...props} />}
          {viewer?.showRoutes.value && <RouteLegend />}
          {props?.commander && <QuickPicks {...props} />}
          <div class="panel">
            <div class="minimap" ref={minimap} role="img" aria-label="Minimap" />
          </div>
        </div>
        <div class="middle">
          {props && <SelectionPanel {...props} />}
          {props?.commander && <Groups {...props} />}
        </div>
        {props?.commander && <CommandCard {...props} commander={props.commander} />}
        {props && viewer && watched && <PlayersPanel {...props} viewer={viewer} launch={watched} />}
      </div>
      {viewer && <ReplayBar viewer={viewer} />}
      {props && <GameMenu {...props} />}
      {props && <EndScreen {...props} />}
      {props ? props.commander && <LockedCursor /> : <Loading />}
    </main>
  );
}

/** A mouse's Back button or a stray reload would break off the match. */
function guardAgainstLeaving({ outcome, inMenu, game }: Spectator, lifetime: AbortSignal): void {
  const openMenu = (): void => {
    inMenu.value = true;
  };
  const release = (): void => {
    if (holdBack.peek() === openMenu) holdBack.value = undefined;
  };
  holdBack.value = openMenu;
  outcome.subscribe((ended) => ended && release());
  lifetime.addEventListener('abort', release);
  const ask = (event: Event): void => {
    if (!outcome.value && !game.failure.value) event.preventDefault();
  };
  window.addEventListener('beforeunload', ask, { signal: lifetime });
}
