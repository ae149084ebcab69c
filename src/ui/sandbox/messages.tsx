import { RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PALETTE } from '../../view/palette.ts';
import { isScene, type Milestone } from '../../view/sandbox/sandbox.ts';
import { Button } from '../controls.tsx';
import { CrashMessage, NoticeMessage } from '../messages.tsx';
import type { SandboxProps } from './sandbox-parts.tsx';

/** Each shows until its milestone is reached. */
const HINTS: readonly [Milestone, string][] = [
  ['selected', 'Drag a box round your army to select it.'],
  ['ordered', 'Right-click the ground or the minimap to march. The wheel zooms and the arrow keys pan.'],
  ['built', 'Press R to see their routes, then W to drag a wall across their way.'],
];

export function Messages({ sandbox }: SandboxProps): JSX.Element {
  const [opening, source] = [sandbox.opening.value, sandbox.source.value];
  const failure = sandbox.game.value?.failure.value;
  const [hintsWanted, setHintsWanted] = useState(true);
  const hint = HINTS.find(([milestone]) => !sandbox.milestones.value.includes(milestone))?.[1];

  return (
    <div class="messages" aria-live="polite">
      {failure !== undefined && source && <CrashMessage failure={failure} restart={() => sandbox.open(source)} />}
      {isScene(source) && failure === undefined && (
        <div class="message scene">
          <p>
            <strong>{source.name}.</strong> {source.watch}
          </p>
          <Button label="Replay" icon={RotateCcw} onClick={() => sandbox.open(source)} />
        </div>
      )}
      {sandbox.aimingPatrol.value && <p class="message">Click where to patrol to. Shift adds more points.</p>}
      <NoticeMessage notice={sandbox.notice} />
      {opening && <p class="message">Opening {opening.name}…</p>}
      {sandbox.pace.paused.value && <p class="message paused">Paused</p>}
      {hintsWanted && hint && source && !isScene(source) && !opening && failure === undefined && (
        <div class="message">
          <p>{hint}</p>
          <Button label="Hide hints" icon={X} look="icon" onClick={() => setHintsWanted(false)} />
        </div>
      )}
    </div>
  );
}

const LEGEND: readonly [label: string, line: string][] = [
  ['Coarse search', `dashed ${PALETTE.coarseRoute}`],
  ['Refined route', `solid ${PALETTE.refinedRoute}`],
  ['Local detour', `solid ${PALETTE.detour}`],
  ['Just replanned', `solid ${PALETTE.replan}`],
];

export function RouteLegend(): JSX.Element {
  return (
    <ul class="panel legend" aria-label="Route legend">
      {LEGEND.map(([label, line]) => (
        <li key={label}>
          <i style={{ borderTop: `3px ${line}` }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
