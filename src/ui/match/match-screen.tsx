import '../hud.css';
import './cursors.css';
import './match.css';
import './panels.css';
import './card.css';
import './dialogs.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../host/connection.ts';
import type { MatchPlan } from '../../host/match-plan.ts';
import { Commander } from '../../view/match/commander.ts';
import { MatchGame } from '../../view/match/match-game.ts';
import { MatchInput } from '../../view/match/match-input.ts';
import type { Seated } from '../../view/match/match-stage.ts';
import { Spectator } from '../../view/match/spectator.ts';
import { expose } from '../exposed.ts';
import { useLifetime } from '../lifetime.ts';
import { Failure, Loading } from '../messages.tsx';
import { holdBack, plan } from '../route.ts';
import { CommandCard } from './command-card.tsx';
import { EndScreen } from './end-screen.tsx';
import { GameMenu } from './game-menu.tsx';
import { LockedCursor } from './locked-cursor.tsx';
import { MatchBar } from './match-bar.tsx';
import { AlertList, MatchMessages } from './match-messages.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { Groups, QuickPicks } from './shortcuts.tsx';

/** A person's seat. */
const PLAYER: number = 0;

export function MatchScreen(): JSX.Element | null {
  return plan.value ? <Match key={plan.value} plan={plan.value} /> : null;
}

function Match({ plan }: { plan: MatchPlan }): JSX.Element {
  const world = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLDivElement>(null);
  const [seated, setSeated] = useState<Seated>();
  const [failure, setFailure] = useState<string>();

  useLifetime(
    (lifetime) => {
      if (!world.current || !minimap.current) return;
      const elements = { world: world.current, minimap: minimap.current };
      const open = async (): Promise<void> => {
        const [game, { stageMatch }] = await Promise.all([
          MatchGame.open(plan, PLAYER, lifetime),
          import('../../view/match/match-stage.ts'),
        ]);
        if (lifetime.aborted) return;
        const spectator = new Spectator(game, elements.world.getBoundingClientRect(), lifetime);
        const commander = new Commander(spectator);
        const opened = { spectator, commander, input: new MatchInput(spectator, commander) };
        expose({ match: opened }, lifetime);
        guardAgainstLeaving(spectator, lifetime);
        await stageMatch(opened, elements, lifetime);
        setSeated(opened);
      };
      open().catch((error: unknown) => setFailure(reasonOf(error)));
    },
    [plan],
  );

  if (failure) return <Failure title="The match could not start">{failure}</Failure>;
  return (
    <main class="staged match" onContextMenu={(event) => event.preventDefault()}>
      <div class="world" ref={world} role="application" aria-label="Battlefield" />
      {seated && <MatchBar {...seated} plan={plan} />}
      {seated && <MatchMessages {...seated} plan={plan} />}
      <div class="dock">
        <div class="corner">
          {seated && <AlertList {...seated} />}
          {seated && <QuickPicks {...seated} plan={plan} />}
          <div class="panel">
            <div class="minimap" ref={minimap} role="img" aria-label="Minimap" />
          </div>
        </div>
        <div class="middle">
          {seated && <SelectionPanel {...seated} />}
          {seated && <Groups {...seated} />}
        </div>
        {seated?.commander && <CommandCard {...seated} commander={seated.commander} plan={plan} />}
      </div>
      {seated && <GameMenu {...seated} plan={plan} />}
      {seated && <EndScreen {...seated} plan={plan} />}
      {seated ? <LockedCursor /> : <Loading />}
    </main>
  );
}

/** A mouse's Back button or a stray reload would throw the match away. */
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
