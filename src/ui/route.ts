import { type Signal, signal } from '@preact/signals';
import type { MatchPlan } from '../host/match-plan.ts';

const ROUTES = ['menu', 'skirmish', 'battle', 'sandbox', 'settings', 'match'] as const;
export type Route = (typeof ROUTES)[number];

export const route: Signal<Route> = signal('menu');
/** The match that is being played. Another object starts it afresh. */
export const plan: Signal<MatchPlan | undefined> = signal();
/** While this is set, it is called in place of following the browser's Back button. */
export const holdBack: Signal<(() => void) | undefined> = signal();

export function addressOf(to: Route): string {
  return to === 'menu' ? '#/' : `#/${to}`;
}

export function go(to: Route): void {
  history.pushState(null, '', addressOf(to));
  arriveAt(to);
}

export function startMatch(next: MatchPlan): void {
  plan.value = next;
  if (route.value !== 'match') go('match');
}

export function followAddress(): void {
  const follow = (): void => {
    const wanted = ROUTES.find((name) => addressOf(name) === location.hash) ?? 'menu';
    if (holdBack.value) {
      history.pushState(null, '', addressOf(route.value));
      holdBack.value();
    } else if (wanted === 'match' && !plan.value) {
      history.replaceState(null, '', addressOf('menu'));
      arriveAt('menu');
    } else {
      arriveAt(wanted);
    }
  };
  window.addEventListener('hashchange', follow);
  follow();
}

function arriveAt(to: Route): void {
  route.value = to;
  if (to !== 'match') plan.value = undefined;
}
