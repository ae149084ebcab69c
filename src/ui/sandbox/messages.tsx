import { RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isScene, type Milestone } from '../../view/sandbox/sandbox.ts';
import { Button } from '../controls.tsx';
import { GameMessages } from '../library/game-messages.tsx';
import { NoticeMessage } from '../messages.tsx';
import { ReplayMessages } from '../replay/replay-messages.tsx';
import { start } from '../route.ts';
import type { SandboxProps } from './sandbox-parts.tsx';

/** Each shows until its milestone is reached. */
const HINTS: readonly [Milestone, string][] = [
  ['selected', 'Drag a box round your army to select it.'],
  ['ordered', 'Right-click the ground or the minimap to march. The wheel zooms and the arrow keys pan.'],
  ['built', 'Press R to see their routes, then W to drag a wall across their way.'],
];

export function Messages({ sandbox }: SandboxProps): JSX.Element {
  const [opening, source] = [sandbox.opening.value, sandbox.source.value];
  const [game, viewer] = [sandbox.game.value, sandbox.viewer.value];
  const failure = game?.failure.value;
  const [hintsWanted, setHintsWanted] = useState(true);
  const hint = HINTS.find(([milestone]) => !sandbox.milestones.value.includes(milestone))?.[1];

  return (
    <div class="messages" aria-live="polite">
      {game && source && (
        <GameMessages game={game} restart={() => ('action' in source ? start({ ...source }) : sandbox.open(source))} />
      )}
      {viewer && <ReplayMessages viewer={viewer} />}
      {isScene(source) && failure === undefined && (
        <div class="message scene">
          <p>
            <strong>{source.name}.</strong> {source.watch}
          </p>
          <Button label="Run again" icon={RotateCcw} onClick={() => sandbox.open(source)} />
        </div>
      )}
      {sandbox.aimingPatrol.value && <p class="message">Click where to patrol to. Shift adds more points.</p>}
      <NoticeMessage notice={sandbox.notice} />
      {opening && <p class="message">Opening {opening.name}…</p>}
      {sandbox.pace.paused.value && <p class="message paused">Paused</p>}
      {hintsWanted && hint && source && ('read' in source || 'map' in source) && !opening && failure === undefined && (
        <div class="message">
          <p>{hint}</p>
          <Button label="Hide hints" icon={X} look="icon" onClick={() => setHintsWanted(false)} />
        </div>
      )}
    </div>
  );
}
