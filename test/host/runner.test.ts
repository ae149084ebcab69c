import { describe, expect, it, vi } from 'vitest';
import { SandboxRunner } from '../../src/host/sandbox/sandbox-runner.ts';
import { parseMap } from '../../src/nav/index.ts';
import { type Command, createSimulation } from '../../src/sim/index.ts';
import { mapText } from './map-text.ts';

const HUT = { x: 10, y: 2, width: 3, height: 3 };

function setUp(speed = 1, paused = false) {
  const simulation = createSimulation({ map: parseMap(mapText(60, 8)), units: [{ x: 2, y: 3 }] });
  const clock = { now: 0 };
  const runner = new SandboxRunner(simulation, () => clock.now);
  runner.configure({ speed, paused, showRoutes: false });
  const march: Command = { type: 'move', player: 0, units: [simulation.units()[0].id], x: 55, y: 3 };
  const runFor = (ms: number, timerMs = 1) => {
    for (const end = clock.now + ms; clock.now < end; clock.now += timerMs) runner.runDue();
  };
  return { simulation, clock, runner, march, runFor };
}

describe('Runner', () => {
  it.each([
    [0.25, 5],
    [1, 20],
    [8, 160],
  ])('at speed %d takes %d ticks a second', (speed, ticks) => {
    const { simulation, runFor } = setUp(speed);
    runFor(1000);
    expect(simulation.tick).toBe(ticks);
  });

  it('reaches the same state at the same tick, whatever the speed and the timer', () => {
    const [slow, fast] = [setUp(1), setUp(4)];
    for (const { runner, march } of [slow, fast]) runner.issue([march]);
    slow.runFor(2000, 33);
    fast.runFor(500, 7);
    expect([slow.simulation.tick, fast.simulation.tick]).toEqual([40, 40]);
    expect(fast.simulation.hash()).toBe(slow.simulation.hash());
  });

  it('does not catch up after a long stall', () => {
    const { simulation, clock, runFor } = setUp();
    clock.now += 60_000;
    runFor(1000);
    expect(simulation.tick).toBe(20);
  });

  it('gives way after each tick when ticks cost more than their time', () => {
    const { simulation, clock, runner } = setUp();
    const step = vi.spyOn(simulation, 'step').mockImplementation(() => {
      clock.now += 200;
    });
    for (let i = 0; i < 50; i++) expect(runner.runDue()).toBe(0);
    expect(step).toHaveBeenCalledTimes(50);
    expect(runner.takeFrame().intervalMs).toBeCloseTo(200, -1);
  });

  it('while paused, holds orders back but shows edits', () => {
    const { simulation, runner, march, runFor } = setUp(1, true);
    runner.issue([march]);
    runFor(1000);
    expect(simulation.tick).toBe(0);
    runner.issue([{ type: 'block', ...HUT }]);
    expect(runner.takeFrame()).toMatchObject({ tick: 1, layout: { buildings: [HUT] } });
  });

  it('gives a slow reader one frame, with the changes that it missed', () => {
    const { runner, runFor } = setUp();
    expect(runner.takeFrame().terrain?.width).toBe(60);
    runner.issue([{ type: 'block', ...HUT }]);
    runFor(1000);
    const frame = runner.takeFrame();
    expect(frame).toMatchObject({ tick: 20, layout: { buildings: [HUT] } });
    expect(frame.terrain).toBeUndefined();
    expect(runner.hasNews).toBe(false);
    expect(runner.takeFrame().layout).toBeUndefined();
  });

  it('sends routes only when asked, also while paused', () => {
    const { runner, march, runFor } = setUp();
    runner.issue([march]);
    runFor(200);
    expect(runner.takeFrame().routes).toEqual([]);
    runner.configure({ speed: 1, paused: true, showRoutes: true });
    expect(runner.hasNews).toBe(true);
    expect(runner.takeFrame().routes).toHaveLength(1);
  });
});
