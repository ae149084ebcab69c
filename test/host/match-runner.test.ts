import { describe, expect, it } from 'vitest';
import { MatchRunner } from '../../src/host/match/match-runner.ts';
import { createMatch } from '../../src/sim/index.ts';
import { smallMap } from './small-map.ts';

function setUp() {
  const match = createMatch({ map: smallMap(), players: [{}, {}] });
  const clock = { now: 0 };
  const runner = new MatchRunner({ match, step: () => match.step() }, 0, () => clock.now);
  const run = (ms: number, traced = new Uint32Array()) => {
    runner.configure({ speed: 1, paused: false, traced });
    for (const end = clock.now + ms; clock.now < end; clock.now += 10) runner.runDue();
  };
  return { match, runner, run };
}

describe('MatchRunner', () => {
  it('shows and commands only its own player’s side', () => {
    const { match, runner, run } = setUp();
    const enemies = match.view(1).units.id;
    match.issue({ type: 'move', player: 1, units: [...enemies], x: 50, y: 30 });
    expect(runner.issue([{ type: 'dismiss', player: 1, units: [...enemies] }])).toMatchObject([{ accepted: false }]);
    run(500, enemies);
    const { view, legs, history } = runner.takeFrame();
    expect([new Set(view.units.player), legs, history]).toEqual([new Set([0]), [], undefined]);
  });

  it('sends the trees once, and every event to a slow reader once', () => {
    const { runner, run } = setUp();
    const { trees, view } = runner.takeFrame();
    expect(trees).toHaveLength(smallMap().trees.length);
    const keep = view.structures.find(({ kind }) => kind === 'keep');
    runner.issue(Array(2).fill({ type: 'train', player: 0, buildings: [keep.id], product: 'worker' }));
    run(60_000);
    const frame = runner.takeFrame();
    expect([frame.trees, frame.events.map(({ type }) => type)]).toEqual([undefined, ['made', 'made']]);
    expect(runner.takeFrame().events).toEqual([]);
  });

  it('takes a surrender while paused, tells the history, and soon stops', () => {
    const { runner, run } = setUp();
    runner.issue([{ type: 'surrender', player: 0 }]);
    expect(runner.takeFrame()).toMatchObject({ view: { winner: 1 }, history: [expect.any(Array), expect.any(Array)] });
    run(10_000);
    expect(runner.runDue()).toBeUndefined();
  });
});
