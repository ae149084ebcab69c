import { type Signal, signal } from '@preact/signals';
import { distanceBetween } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import type { MatchEvent } from '../../sim/match/types.ts';
import { UNIT } from '../../sim/rules/index.ts';
import type { Ping } from '../minimap.ts';
import { TEAMS } from '../palette.ts';
import { capitalised } from '../wording.ts';
import { type Field, relationTo } from './things.ts';

const SHOWN_MS: number = 10_000;
/** A long front would otherwise raise the same alert many times a second. */
const REPEAT_MS: number = 3000;
const PING_MS: number = 3600;
const MOST_SHOWN: number = 4;
/** In cells. While an alert is shown, the same news from this near is no news. */
const SAME_PLACE: number = 30;

interface Alert {
  id: number;
  text: string;
  tone: 'danger' | 'warning' | 'news';
  place?: Point;
  ageMs: number;
}

type News = Pick<Alert, 'text' | 'tone'>;

/** What the player should hear of, wherever the camera is. */
export class Alerts {
  /** The newest last. */
  readonly shown: Signal<readonly Alert[]> = signal([]);
  pings: Ping[] = [];
  private latest: Point | undefined;
  private count: number = 0;
  private mourned: Set<number> = new Set();
  private cuts: number = 0;

  /** An attack counts for more than any news that has come since. */
  get lastPlace(): Point | undefined {
    return this.shown.value.findLast(({ tone }) => tone === 'danger')?.place ?? this.latest;
  }

  update(field: Pick<Field, 'view' | 'teams'>, events: readonly MatchEvent[], elapsedMs: number): void {
    for (const item of [...this.pings, ...this.shown.value]) item.ageMs += elapsedMs;
    this.pings = this.pings.filter(({ ageMs }) => ageMs < PING_MS);
    if (this.shown.value[0]?.ageMs > SHOWN_MS) this.shown.value = this.shown.value.slice(1);
    for (const event of events) {
      const news = newsOf(field, event);
      if (!news) continue;
      const place = { x: event.x, y: event.y };
      if (event.type === 'attacked' && !this.pings.some((ping) => distanceBetween(ping, place) < SAME_PLACE))
        this.pings.push({ ...place, ageMs: 0 });
      this.add(news, place);
    }
    field.view.defeated.forEach((isDefeated, player) => {
      if (!isDefeated || player === field.view.player || this.mourned.has(player)) return;
      this.mourned.add(player);
      this.add({ text: `${TEAMS[player].name} is defeated`, tone: 'news' });
    });
  }

  /** For a replay, where no side is the watcher's own. What was news before one of its `cuts` is news no more. */
  observe(
    { view, teams }: Pick<Field, 'view' | 'teams'>,
    events: readonly MatchEvent[],
    elapsedMs: number,
    cuts: number,
  ): void {
    if (cuts !== this.cuts) {
      this.cuts = cuts;
      this.shown.value = [];
      this.pings = [];
      this.mourned = new Set(view.defeated.flatMap((isDefeated, player) => (isDefeated ? player : [])));
    }
    const attacks = events.filter(({ type }) => type === 'attacked');
    this.update({ view: { ...view, player: -1 }, teams }, attacks, elapsedMs);
  }

  private add(news: News, place?: Point): void {
    const shown = this.shown.value;
    this.latest = place ?? this.latest;
    const same = shown.find(({ text }) => text === news.text);
    if (same?.place && place && (same.ageMs < REPEAT_MS || distanceBetween(same.place, place) < SAME_PLACE)) return;
    const alert = { ...news, place, id: ++this.count, ageMs: 0 };
    this.shown.value = [...shown.filter((other) => other !== same), alert].slice(-MOST_SHOWN);
  }
}

function newsOf(field: Pick<Field, 'view' | 'teams'>, event: MatchEvent): News | undefined {
  const isOwn = 'player' in event && relationTo(field, event.player) === 'own';
  switch (event.type) {
    case 'attacked':
      if (!isOwn) return { text: `${TEAMS[event.player].name} is under attack`, tone: 'warning' };
      return { text: `Your ${event.isBuilding ? 'base is' : 'units are'} under attack`, tone: 'danger' };
    case 'built':
      return isOwn && event.kind !== 'wall' ? { text: `${capitalised(event.kind)} built`, tone: 'news' } : undefined;
    case 'razed':
      return isOwn && event.kind !== 'wall' ? { text: `${capitalised(event.kind)} lost`, tone: 'warning' } : undefined;
    case 'made':
      return event.product in UNIT ? undefined : { text: `${capitalised(event.product)} researched`, tone: 'news' };
    case 'mined-out':
      return { text: 'A gold mine has run out', tone: 'warning' };
    case 'hindered':
      return { text: capitalised(event.reason), tone: 'warning' };
    default:
      return undefined;
  }
}
