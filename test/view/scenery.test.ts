import { describe, expect, it } from 'vitest';
import { Activity, type MatchEvent } from '../../src/sim/match/types.ts';
import { BUILDINGS, UNIT, UNITS, UPGRADES } from '../../src/sim/rules/index.ts';
import { portraitUrl } from '../../src/ui/drawing-url.ts';
import type { Army } from '../../src/view/army.ts';
import { DepthOrder } from '../../src/view/depth-order.ts';
import { hasPart } from '../../src/view/drawings.ts';
import type { MatchPicture } from '../../src/view/match/picture.ts';
import { Transients } from '../../src/view/match/scenery/transients.ts';
import { TEAMS } from '../../src/view/palette.ts';
import { Listener } from '../../src/view/sound/listener.ts';
import { ATTACK_STRIKES, headingOf, isMirrored, STRIKES, VIEWS, viewOf } from '../../src/view/unit-motion.ts';

const VIEW = { x: 0, y: 0, width: 40, height: 20 };

describe('drawings', () => {
  it.each(UNITS)('give a $name every part that the game shows', ({ name }) => {
    const missing = ['standing', 'fallen', 'pip', 'portrait'].filter((part) => !hasPart(`units/${name}`, part));
    expect(missing).toEqual([]);
  });

  it.each([...UNITS, ...BUILDINGS, ...UPGRADES])('give $name a portrait in the colour of its player', ({ name }) => {
    expect(decodeURIComponent(portraitUrl(name, 2))).toContain(`--team:${TEAMS[2].colour}`);
  });
});

describe('motion', () => {
  it.each([0, 1, 2.1, Math.PI, -2.1, -1])('draws a unit that faces %f radians facing that way', (radians) => {
    const heading = headingOf(radians);
    const view = VIEWS[viewOf(heading)];
    expect(Math.cos((isMirrored(heading) ? Math.PI - view : view) - radians)).toBeGreaterThan(0.95);
  });

  it('keeps a unit that wavers about due north from flipping', () => {
    const first = headingOf(-Math.PI / 2 + 0.1);
    expect(headingOf(-Math.PI / 2 - 0.1, first)).toBe(first);
    expect(headingOf(-Math.PI / 2 - 0.5, first)).not.toBe(first);
  });

  it.each(UNITS)('shows the blow of a $name as its wind-up ends', (rule) => {
    const strikes = [...ATTACK_STRIKES[UNITS.indexOf(rule)]].map((step) => STRIKES[step]);
    expect(strikes.indexOf(1)).toBe(Math.round(rule.weapon.windUp * 20));
  });
});

it('orders the units in view from the top down', () => {
  const army = { count: 4, x: Float32Array.of(1, 1, 90, 1), y: Float32Array.of(9, 3, 1, 5) } as Army;
  expect([...new DepthOrder().of(army, VIEW)]).toEqual([1, 3, 0]);
});

it('forgets remains as they grow old, and the oldest when there are too many', () => {
  const remains = new Transients(2);
  for (const born of [0, 1, 2]) remains.add({ born, life: 10 });
  expect(remains.at(2).map(({ born }) => born)).toEqual([1, 2]);
  expect(remains.at(11).map(({ born }) => born)).toEqual([2]);
});

describe('Listener', () => {
  /** Spearmen at x = 30, all as far into an attack as the tick says. */
  function picture(tick: number, events: MatchEvent[] = [], count = 0) {
    const column = (value: number) => new Array(count).fill(value);
    const kind = column(UNITS.indexOf(UNIT.spearman));
    const units = {
      count,
      x: column(30),
      y: column(5),
      kind,
      activity: column(Activity.fighting),
      swing: column(tick),
    };
    return { tick, events, view: { tick, player: 0, units } } as unknown as MatchPicture;
  }

  it('hears an alert from anywhere, and a fight only nearby', () => {
    const events: MatchEvent[] = [
      { type: 'attacked', player: 0, isBuilding: false, x: 200, y: 5 },
      { type: 'landed', weapon: 'stone', x: 200, y: 5 },
      { type: 'landed', weapon: 'arrow', x: 5, y: 5 },
    ];
    expect([...new Listener().noisesIn(picture(0, events), VIEW).keys()]).toEqual(['alarm', 'arrow']);
  });

  it('makes one modest noise of thousands of blows, from their side, and none in a pause', () => {
    const listener = new Listener();
    const heard = [0, 15, 15].map((tick) => listener.noisesIn(picture(tick, [], 5000), VIEW));
    expect(heard.map(({ size }) => size)).toEqual([0, 1, 0]);
    expect(heard[1].get('blow')?.loudness).toBeLessThan(1.5);
    expect(heard[1].get('blow')?.pan).toBeGreaterThan(0);
  });
});
