import { describe, expect, it } from 'vitest';
import type { MatchProtocol } from '../../src/host/match/frame.ts';
import { OpenReporter } from '../../src/host/match/match-reporter.ts';
import { AT_REST, MatchRunner } from '../../src/host/match/match-runner.ts';
import { placeOf } from '../../src/host/replay/fight-place.ts';
import { ReplayRunner } from '../../src/host/replay/replay-runner.ts';
import { fightsIn } from '../../src/replay/fights.ts';
import { Playback } from '../../src/replay/playback.ts';
import { readReplay } from '../../src/replay/read.ts';
import type { WatchedMatch } from '../../src/replay/track/tracked-match.ts';
import { battle, playTo } from '../support/recordings.ts';

const LENGTH = 900;
const deaths = [];
const recorded = playTo(battle(50), LENGTH, (match) =>
  deaths.push(...match.events().filter(({ type }) => type === 'died')),
);
const replay = readReplay(recorded.recorder.text());

/** Its clock runs a millisecond each time that it is read, so that work takes time. */
function watching() {
  const playback = new Playback(replay);
  let now = 0;
  const runner = new ReplayRunner<MatchProtocol>(
    playback,
    () => new OpenReporter(playback.shown as WatchedMatch, undefined),
    () => now++,
    AT_REST,
  );
  return { playback, runner };
}

describe('ReplayRunner', () => {
  it('gives the first frame at once, and indexes in slices while paused', () => {
    const { runner } = watching();
    expect(runner.takeFrame()).toMatchObject({ tick: 0, playback: { indexedTick: 0 } });
    const progress = [];
    while (runner.runDue() !== undefined) if (runner.hasNews) progress.push(runner.takeFrame().playback.indexedTick);
    expect(progress.length).toBeGreaterThan(2);
    expect(progress.at(-1)).toBe(LENGTH);
  });

  it('shows a far seek at once from the track, plays on from it, and then goes over to the simulation', () => {
    const { runner, playback } = watching();
    const straight = playTo(battle(50), 610).match;
    runner.seek(600);
    expect(runner.takeFrame()).toMatchObject({ tick: 600, playback: { indexedTick: 0, soughtTick: 600 } });
    // To the next sample, since the track knows of no death in between.
    for (let step = 0; step < 10; step++) runner.step();
    const { x } = runner.takeFrame().view.units;
    expect([...x]).toEqual([...straight.units().x].map((place) => expect.closeTo(place, 0)));
    expect(playback.branch()).toBeUndefined();
    while (runner.runDue() !== undefined);
    expect(playback.branch().hash()).toBe(straight.hash());
  });

  it('tells everything afresh after a seek, plays on, and stops at the end', () => {
    const { runner, playback } = watching();
    runner.takeFrame();
    runner.seek(800);
    while (runner.runDue() !== undefined);
    expect(runner.takeFrame()).toMatchObject({ tick: 800, events: [], fog: expect.anything() });
    runner.configure({ ...AT_REST, paused: false, speed: 32 });
    while (runner.runDue() !== undefined);
    expect([playback.source, playback.branch().hash()]).toEqual(['simulated', recorded.match.hash()]);
  });
});

it('finds a fight where its first losses fell', () => {
  const place = placeOf(fightsIn(replay)[0], replay);
  expect(Math.min(...deaths.slice(0, 6).map(({ x, y }) => Math.hypot(x - place.x, y - place.y)))).toBeLessThan(2);
});

it.each([
  [30, 0],
  [144, 0],
  [60, 60_000],
])('a match drawn %d times a second and hidden for %d ms has the same state at the same tick', (rate, hiddenMs) => {
  const contest = battle(50);
  let now = 0;
  const runner = new MatchRunner(contest, 0, () => now);
  const showUntil = (tick) => {
    runner.configure({ ...AT_REST, paused: false });
    for (; contest.match.tick < tick; now += 1000 / rate) {
      const before = contest.match.tick;
      runner.runDue();
      expect(runner.takeFrame().tick - before).toBeLessThanOrEqual(1);
    }
  };
  showUntil(LENGTH / 2);
  runner.configure(AT_REST);
  now += hiddenMs;
  runner.runDue();
  showUntil(LENGTH);
  expect(contest.match.hash()).toBe(recorded.match.hash());
});
