import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchPlan } from '../../host/match-plan.ts';
import { keyLabel } from '../../view/key-names.ts';
import type { ActionId } from '../../view/match/key-bindings.ts';
import type { Seated } from '../../view/match/match-stage.ts';
import { settings } from '../../view/settings.ts';
import { type PortraitName, portraitUrl } from '../drawing-url.ts';
import { freshSeed } from '../menu/choices.ts';
import { startMatch } from '../route.ts';

export type MatchProps = Seated & { plan: MatchPlan };

export function keyOf(action: ActionId): string {
  return keyLabel(settings.value.keys[action]);
}

export function playAgain(plan: MatchPlan): void {
  startMatch({ ...plan, seed: freshSeed() });
}

export function Portrait({
  name,
  player,
  alt = '',
}: {
  name: PortraitName;
  player?: number;
  alt?: string;
}): JSX.Element {
  const url = useMemo(() => portraitUrl(name, Math.max(0, player ?? 0)), [name, player]);
  return <img class="portrait" src={url} alt={alt} draggable={false} />;
}

/** A bar that is filled to a share. */
export function Gauge({ label, share, tone }: { label: string; share: number; tone: 'health' | 'work' }): JSX.Element {
  const level = tone === 'work' ? 'work' : ['low', 'middling', 'high'][Math.min(2, Math.floor(share * 3))];
  return <progress class={`gauge ${level}`} aria-label={label} value={share} />;
}
