import { batch, type Signal, signal } from '@preact/signals';
import type { MatchPlan } from '../host/match-plan.ts';
import type { Launch } from '../view/library/launch.ts';

const ROUTES = [
  'menu',
  'skirmish',
  'battle',
  'sandbox',
  'lab',
  'editor',
  'library',
  'settings',
  'match',
  'replay',
] as const;
export type Route = (typeof ROUTES)[number];

export const route: Signal<Route> = signal('menu');
/** What is being played or watched; the sandbox can do without. Another object opens it afresh. */
export const launch: Signal<Launch | undefined> = signal();
/** While this is set, it is called in place of following the browser's Back button. */
export const holdBack: Signal<(() => void) | undefined> = signal();
/** A map from the editor is being tried out, so the way back leads there. */
export const isTrial: Signal<boolean> = signal(false);

export function addressOf(to: Route): string {
  return to === 'menu' ? '#/' : `#/${to}`;
}

export function go(to: Route): void {
  history.pushState(null, '', addressOf(to));
  arriveAt(to);
}

export function start(next: Launch): void {
  const to = next.action === 'watch' ? 'replay' : next.stage;
  // Back cannot return to a game that has been left.
  history[launch.value || to === route.value ? 'replaceState' : 'pushState'](null, '', addressOf(to));
  arriveAt(to, next);
}

export function startMatch(plan: MatchPlan): void {
  start({ action: 'begin', stage: 'match', plan });
}

export function followAddress(): void {
  const follow = (): void => {
    const wanted = ROUTES.find((name) => addressOf(name) === location.hash.split('?')[0]) ?? 'menu';
    if (holdBack.value) {
      history.pushState(null, '', addressOf(route.value));
      holdBack.value();
    } else if (wanted === 'match' || wanted === 'replay') {
      const instead = wanted === 'match' ? 'menu' : 'library';
      history.replaceState(null, '', addressOf(instead));
      arriveAt(instead);
    } else {
      arriveAt(wanted);
    }
  };
  window.addEventListener('hashchange', follow);
  follow();
}

function arriveAt(to: Route, next?: Launch): void {
  batch(() => {
    isTrial.value = next !== undefined && to !== 'editor' && (route.value === 'editor' || isTrial.value);
    route.value = to;
    launch.value = next;
  });
}
