import { expect, test } from 'vitest';
import { BUILDINGS, loadMatch, PRODUCTS, UNITS } from '../../../src/sim/index.ts';
import { dice, walled } from '../../support/maps.ts';
import { company, field, unitsIn, wood } from '../../support/matches.ts';
import { depthAt } from '../../support/oracles.ts';

const SIZE = { width: 60, height: 44 };
const WALLS = [
  [28, 0, 3, 14],
  [28, 30, 3, 14],
];

/** Anything that a person could click, sensible or not. */
function randomCommand(roll, match) {
  const player = roll.whole(0, 2);
  const view = match.view(player);
  const things = [
    ...view.units.id,
    ...view.structures.map(({ id }) => id),
    ...match
      .trees(player)
      .slice(0, 5)
      .map(({ id }) => id),
  ];
  const kind = roll.pick([0, 0, 1, 2, 3, 4, -1]);
  const point = () => ({ x: roll.whole(-1, SIZE.width), y: roll.whole(-1, SIZE.height) });
  const buildings = view.structures.filter((one) => one.player === player && roll.chance(0.6)).map(({ id }) => id);
  const rare = roll.chance(0.1) ? ['dismiss', 'demolish'] : [];
  const orders = [
    'move',
    'attack-move',
    'patrol',
    'formation',
    'follow',
    'attack',
    'gather',
    'gather',
    'repair',
    'stop',
    'hold',
  ];
  const at = point();
  return {
    type: roll.pick([...orders, ...rare, 'build', 'build', 'train', 'train', 'train', 'cancel', 'rally']),
    player,
    units: [...view.units.id].filter((_, i) => (kind < 0 || view.units.kind[i] === kind) && roll.chance(0.6)),
    queue: roll.chance(0.4),
    ...at,
    to: { x: at.x + roll.whole(-6, 6), y: at.y + roll.whole(-6, 6) },
    line: [point(), point()],
    target: roll.pick(things),
    kind: roll.pick(BUILDINGS).name,
    product: roll.pick(PRODUCTS).name,
    buildings,
    building: buildings[0],
    place: roll.whole(0, 1),
  };
}

const SEEDS = Array.from({ length: Number(process.env.MONKEYS ?? 5) }, (_, seed) => seed);

test.each(SEEDS)(
  'under random commands (%i), nobody is in a wall, the books add up, and any save plays on',
  { timeout: 60_000 },
  (seed) => {
    const roll = dice(`monkey ${seed}`);
    const camps = [
      [12, 14],
      [48, 14],
      [12, 30],
    ];
    const match = field({
      ...SIZE,
      seed,
      walls: WALLS,
      trees: wood(12, 0, 8, 5),
      mines: [
        { x: 2, y: 16 },
        { x: 55, y: 16 },
      ],
      players: [{ team: 0 }, { team: 1 }, { team: 0 }],
      stock: { gold: 4000, wood: 4000 },
      units: camps.flatMap(([x, y], player) =>
        UNITS.flatMap(({ name, works }) => company(name, player, works ? 8 : 3, x, y)),
      ),
      buildings: camps.map(([x, y], player) => ({ kind: 'barracks', player, x: x - 3, y: y + 5 })),
    });
    let copy = loadMatch(match.save());
    for (let tick = 1; tick <= 2400; tick++) {
      const command = roll.chance(0.2) ? randomCommand(roll, match) : undefined;
      for (const game of [match, copy]) {
        if (command) game.issue(command);
        game.step();
      }
      if (tick % 97 !== 0) continue;
      expect(copy.hash()).toBe(match.hash());
      copy = loadMatch(match.save());
      const view = match.view();
      const standing = view.structures
        .filter(({ built }) => built > 0)
        .map(({ x, y, width, height }) => [x, y, width, height]);
      const ground = walled(SIZE.width, SIZE.height, [...WALLS, ...standing]);
      const units = unitsIn(view);
      for (const { x, y, radius } of units) expect(depthAt(ground, [], x, y, radius)).toBeLessThan(0.01);
      for (const player of [0, 1, 2]) {
        const { gold, wood: timber, population } = match.stock(player);
        const own = units.filter((unit) => unit.player === player);
        expect(population).toBe(
          own.reduce((sum, { kind }) => sum + UNITS.find(({ name }) => name === kind).population, 0),
        );
        expect(Math.min(gold, timber)).toBeGreaterThanOrEqual(0);
      }
    }
  },
);
