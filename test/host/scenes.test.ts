import { describe, expect, it } from 'vitest';
import { SandboxRunner } from '../../src/host/sandbox/sandbox-runner.ts';
import { createScene, type Scene } from '../../src/host/sandbox/scene-setup.ts';
import { SCENES } from '../../src/host/sandbox/scenes.ts';
import { distanceBetween } from '../../src/nav/geometry.ts';
import { TICKS_PER_SECOND } from '../../src/sim/index.ts';

const isHuge = ({ companies }: Scene) => companies.some(({ ranks, files }) => ranks * files >= 10_000);

function start(scene: Scene) {
  const { recorder, cues } = createScene(scene);
  const simulation = recorder.game;
  const runner = new SandboxRunner(simulation, () => 0, cues);
  const play = (seconds: number) => {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) runner.step();
    return simulation.units();
  };
  return { simulation, play };
}

describe('scenes', { timeout: 120_000 }, () => {
  it.each(SCENES.filter((scene) => !isHuge(scene)))('$name: everyone arrives and comes to rest', (scene) => {
    const { simulation, play } = start(scene);
    let units = play(2);
    for (let second = 0; second < 120 && units.some(({ moving }) => moving); second++) units = play(1);
    expect(units.filter(({ moving }) => moving)).toEqual([]);
    expect(play(3)).toEqual(play(1));
    expect(simulation.buildings()).toHaveLength(scene.buildings?.length ?? 0);

    for (const { order, ranks, files, kind } of scene.companies) {
      const company = units.splice(0, ranks * files);
      if (typeof order !== 'object') continue;
      const furthest = Math.max(...company.map((unit) => distanceBetween(unit, order)));
      expect(furthest).toBeLessThan(1 + 2.5 * kind.radius * Math.sqrt(company.length));
    }
  });

  it.each(SCENES.filter(isHuge))('$name: makes progress', (scene) => {
    const units = start(scene).play(15);
    expect(units).toHaveLength(10_000);
    expect(units.filter(({ x }) => x > scene.width / 2).length).toBeGreaterThan(50);
  });
});
