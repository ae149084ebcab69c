import { Lightbulb, Play, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Commander } from '../../view/match/commander.ts';
import { nextHint } from '../../view/match/hints.ts';
import type { Aim } from '../../view/match/intents.ts';
import type { ActionId } from '../../view/match/key-bindings.ts';
import type { Seated } from '../../view/match/match-stage.ts';
import { settings } from '../../view/settings.ts';
import { Button, Swatch } from '../controls.tsx';
import { outcomeText } from '../library/entry-text.ts';
import { GameMessages } from '../library/game-messages.tsx';
import { NoticeMessage } from '../messages.tsx';
import { ReplayMessages } from '../replay/replay-messages.tsx';
import { keyOf, type MatchProps, playAgain } from './parts.tsx';

const PROMPTS: Readonly<Record<Aim, string>> = {
  attack: 'Click an enemy, the ground or the minimap to attack.',
  move: 'Click where to go.',
  patrol: 'Click where to patrol to.',
  repair: 'Click the building to repair.',
  rally: 'Click where new units should go.',
};

function promptFor(held: NonNullable<Commander['inHand']['value']>): string {
  if (held.type === 'aim') return PROMPTS[held.id];
  return held.id === 'wall' ? 'Drag to draw a wall.' : `Click to place the ${held.id}; with Shift, several.`;
}

export function hintFor({ spectator, commander, plan }: MatchProps): ReturnType<typeof nextHint> {
  if (!commander || !settings.value.hints || spectator.outcome.value || spectator.game.isResumed) return undefined;
  return nextHint(plan.mode, commander.deeds.value, spectator.readout.value);
}

export function MatchMessages(props: MatchProps): JSX.Element {
  const { spectator, commander, input, plan } = props;
  const { game, viewer } = spectator;
  const held = commander?.inHand.value;
  return (
    <div class="messages" aria-live="polite">
      <GameMessages game={game} restart={() => playAgain(plan)} />
      {viewer && (
        <ReplayMessages
          viewer={viewer}
          ending={spectator.isOver.value ? outcomeText(plan.seats, game.view.winner) : undefined}
        />
      )}
      <HintMessage {...props} />
      {spectator.pace.paused.value && <p class="message paused">Paused</p>}
      {commander && game.isResumed && <Welcome {...props} />}
      {held && <p class="message prompt">{promptFor(held)} Right-click cancels.</p>}
      {input.isNamingGroup.value && <p class="message prompt">Press a number for this group.</p>}
      {commander && <NoticeMessage notice={commander.notice} />}
    </div>
  );
}

/** A loaded match waits until its player is ready. */
function Welcome({ spectator: { pace, game } }: Seated): JSX.Element | null {
  const [hasBegun, setBegun] = useState(false);
  const isPaused = pace.paused.value;
  useEffect(() => setBegun((begun) => begun || !isPaused), [isPaused]);
  if (hasBegun || !isPaused) return null;
  return (
    <div class="message">
      <p>You play</p>
      <Swatch player={game.view.player} />
      <Button label="Play on" icon={Play} hotkey={keyOf('pause')} look="primary" onClick={() => pace.togglePause()} />
    </div>
  );
}

function HintMessage(props: MatchProps): JSX.Element | null {
  const hint = hintFor(props);
  const hide = (): void => settings.change({ hints: false });
  const deeds = props.commander?.deeds.value;
  // Whoever has followed them to the end needs them no more.
  const isTaught = props.plan.mode === 'skirmish' && deeds?.has('attack');
  useEffect(() => {
    if (isTaught) settings.change({ hints: false });
  }, [isTaught]);

  if (!hint) return null;
  return (
    <div class="message hint" key={hint.step}>
      <Lightbulb aria-hidden />
      <p>
        {hint.steps > 1 && (
          <small>
            Step {hint.step} of {hint.steps}
          </small>
        )}
        {hint.text
          .split(/[{}]/)
          .map((part, i) => (i % 2 ? <kbd key={part}>{keyOf(part as ActionId) || part}</kbd> : part))}
      </p>
      <Button label="Hide hints" icon={X} look="icon" onClick={hide} />
    </div>
  );
}

export function AlertList({ spectator }: Seated): JSX.Element {
  return (
    <div class="alerts" role="log" aria-label="Alerts">
      {spectator.alerts.shown.value.map(({ id, text, tone, place }) => (
        <Button key={id} label={text} kind={tone} onClick={() => spectator.lookAt(place)}>
          {text}
          {place && !spectator.viewer && place === spectator.alerts.lastPlace && <kbd>{keyOf('alert')}</kbd>}
        </Button>
      ))}
    </div>
  );
}
