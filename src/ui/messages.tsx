import { RotateCcw, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PALETTE } from '../view/palette.ts';
import { isScene, type Milestone } from '../view/sandbox.ts';
import { Button, type SandboxProps } from './controls.tsx';

const NOTICE_MS: number = 3500;

/** Each shows until its milestone is reached. */
const HINTS: readonly [Milestone, string][] = [
  ['selected', 'Drag a box round your army to select it.'],
  ['ordered', 'Right-click the ground or the minimap to march. The wheel zooms and the arrow keys pan.'],
  ['built', 'Press R to see their routes, then W to drag a wall across their way.'],
];

export function Messages({ sandbox }: SandboxProps): JSX.Element {
  const [notice, opening, source] = [sandbox.notice.value, sandbox.opening.value, sandbox.source.value];
  const failure = sandbox.game.value?.failure.value;
  const [hintsWanted, setHintsWanted] = useState(true);
  const hint = HINTS.find(([milestone]) => !sandbox.milestones.value.includes(milestone))?.[1];
  const dismiss = (): void => {
    sandbox.notice.value = undefined;
  };

  useEffect(() => {
    if (!notice || notice.sticky) return undefined;
    const timer = setTimeout(dismiss, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div class="messages" aria-live="polite">
      {failure !== undefined && source && (
        <div class="message problem" role="alert">
          <p>The simulation stopped with an error: {failure}</p>
          <Button label="Restart" icon={RotateCcw} onClick={() => sandbox.open(source)} />
        </div>
      )}
      {isScene(source) && failure === undefined && (
        <div class="message scene">
          <p>
            <strong>{source.name}.</strong> {source.watch}
          </p>
          <Button label="Replay" icon={RotateCcw} onClick={() => sandbox.open(source)} />
        </div>
      )}
      {sandbox.aimingPatrol.value && <p class="message">Click where to patrol to. Shift adds more points.</p>}
      {notice && (
        <div class="message problem" role="alert">
          <p>{notice.text}</p>
          {notice.sticky && <Button label="Dismiss" icon={X} look="icon" onClick={dismiss} />}
        </div>
      )}
      {opening && <p class="message">Opening {opening.name}…</p>}
      {sandbox.paused.value && <p class="message paused">Paused</p>}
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

/** Takes the place of the whole game. */
export function Failure({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="panel failure" role="alert">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}
