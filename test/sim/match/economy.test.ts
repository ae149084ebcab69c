import { describe, expect, test } from 'vitest';
import { Activity, BUILDING, LOAD, MINE_DIGGERS, PRODUCT, TREE_WOOD, UNIT } from '../../../src/sim/index.ts';
import { company, field, idsOf, order, play, structuresOf, unitsOf, wood } from '../../support/matches.ts';

const worker = (x, y) => ({ kind: 'worker', player: 0, x, y });
const building = (kind, x, y) => ({ kind, player: 0, x, y });
const stockOf = (match) => match.view(0).stock;
const reasonsIn = (events) => events.flatMap(({ reason }) => reason ?? []);

describe('gathering', () => {
  test('gold goes from the mine to the stock by whole loads, and none is made or lost', () => {
    const match = field({ mines: [{ x: 13, y: 3 }], units: company('worker', 0, 8, 10, 10) });
    const [mine] = structuresOf(match, 'mine');
    order(match, { type: 'gather', target: mine.id });
    let mostDigging = 0;
    const events = play(match, 120, () => {
      mostDigging = Math.max(
        mostDigging,
        unitsOf(match, 0).filter(({ activity }) => activity === Activity.mining).length,
      );
    });
    const carried = unitsOf(match, 0).filter(({ carrying }) => carrying > 0).length * LOAD;
    expect(stockOf(match).gold - 1000 + carried).toBe(mine.health - structuresOf(match, 'mine')[0].health);
    expect(stockOf(match).gold - 1000).toBeGreaterThan(8 * 9 * LOAD);
    expect(mostDigging).toBe(MINE_DIGGERS);
    expect(reasonsIn(events)).toEqual([]);
  });

  test('workers that one mine cannot use go to the one beside it', () => {
    const match = field({
      mines: [
        { x: 13, y: 1 },
        { x: 13, y: 9 },
      ],
      units: company('worker', 0, 15, 9, 11),
    });
    const mines = structuresOf(match, 'mine');
    order(match, { type: 'gather', target: mines[0].id });
    play(match, 5);
    expect(mines.map(({ id }) => unitsOf(match, 0).filter(({ target }) => target === id).length)).toEqual([8, 7]);
  });

  test('woodcutters spread along a wood, fell it, and so open a way through', () => {
    const trees = wood(14, 0, 3, 14);
    const match = field({ walls: [[13, 14, 5, 46]], trees, units: company('worker', 0, 9, 10, 8) });
    order(match, { type: 'gather', target: match.trees()[10].id });
    play(match, 400, () => unitsOf(match, 0).every(({ moving }) => !moving));
    expect(match.trees()).toEqual([]);
    expect(stockOf(match).wood).toBe(1000 + trees.length * TREE_WOOD);
    order(match, { type: 'move', x: 30, y: 30 });
    play(match, 15);
    expect(unitsOf(match, 0).every(({ x }) => x > 25)).toBe(true);
  });

  test('a worker takes the drop-off that is nearest on foot, not the one behind the wall', () => {
    const buildings = [building('store', 44, 30), building('store', 25, 30)];
    const match = field({ walls: [[42, 10, 1, 42]], mines: [{ x: 37, y: 30 }], buildings, units: [worker(40.6, 31)] });
    order(match, { type: 'gather', target: structuresOf(match, 'mine')[0].id });
    play(match, 30, () => stockOf(match).gold > 1000);
    expect(unitsOf(match, 0)[0].x).toBeLessThan(29);
  });

  test('a worker whose target is blocked on the near side walks round and starts', () => {
    const match = field({ walls: [[36, 24, 1, 15]], mines: [{ x: 37, y: 30 }], units: [worker(35.5, 31)] });
    order(match, { type: 'gather', target: structuresOf(match, 'mine')[0].id });
    play(match, 7);
    expect(unitsOf(match, 0)[0].activity).toBe(Activity.mining);
  });

  test('a worker in the notch between two trees goes round them', () => {
    const trees = [
      { x: 27, y: 19 },
      { x: 26, y: 18 },
      { x: 28, y: 18 },
      { x: 27, y: 21 },
    ];
    const match = field({ trees, units: [worker(28.01, 20.5)] });
    order(match, { type: 'move', x: 18.5, y: 17.5 });
    play(match, 6);
    expect(unitsOf(match, 0)[0]).toMatchObject({ x: 18.5, y: 17.5 });
  });

  test('a worker that cannot get there says so and stops', () => {
    const match = field({ walls: [[30, 0, 2, 60]], mines: [{ x: 40, y: 30 }], units: [worker(20, 31)] });
    order(match, { type: 'gather', target: structuresOf(match, 'mine')[0].id });
    expect(reasonsIn(play(match, 20))).toEqual(['A worker can reach no more gold there']);
    expect(unitsOf(match, 0)[0].moving).toBe(0);
  });
});

describe('building', () => {
  test('a site is paid at once, bars nobody until work starts, and more builders finish it sooner', () => {
    const secondsWith = (count) => {
      const match = field({ units: company('worker', 0, count, 20, 20) });
      order(match, { type: 'build', kind: 'barracks', x: 30, y: 18 });
      match.step();
      expect(stockOf(match).wood).toBe(1000 - BUILDING.barracks.cost.wood);
      expect(structuresOf(match, 'barracks', 0)).toMatchObject([{ built: 0 }]);
      play(match, 10, () => structuresOf(match, 'barracks')[0].built > 0);
      const start = match.tick;
      play(match, 60, () => structuresOf(match, 'barracks')[0].built === 1);
      expect(structuresOf(match, 'barracks')[0].health).toBe(BUILDING.barracks.health);
      return (match.tick - start) / 20;
    };
    expect(secondsWith(1)).toBeCloseTo(BUILDING.barracks.seconds, 0);
    expect(secondsWith(3)).toBeLessThan(0.55 * BUILDING.barracks.seconds);
  });

  test.each([
    [{ kind: 'house', x: 78, y: 20 }, 'Off the map'],
    [{ kind: 'house', x: 29, y: 29 }, 'A cliff is in the way'],
    [{ kind: 'house', x: 5, y: 5 }, 'A building is in the way'],
    [{ kind: 'house', x: 9, y: 39 }, 'A tree is in the way'],
    [{ kind: 'house', x: 49, y: 49 }, 'A boulder is in the way'],
    [{ kind: 'house', x: 44, y: 10 }, 'Too close to a gold mine'],
    [{ kind: 'stable', x: 20, y: 10 }, 'Build a barracks first'],
    [{ kind: 'keep', x: 20, y: 10 }, 'Not enough wood'],
  ])('%j is refused, and changes nothing: %s', (site, reason) => {
    const scenery = { walls: [[30, 30, 2, 2]], trees: [{ x: 10, y: 40 }], mines: [{ x: 40, y: 10 }] };
    const boulders = [{ x: 50, y: 50, radius: 1 }];
    const match = field({ ...scenery, boulders, units: [worker(20, 20)], stock: { gold: 500, wood: 200 } });
    const before = match.hash();
    expect(match.issue({ type: 'build', player: 0, units: idsOf(match, 0), ...site })).toEqual({
      accepted: false,
      reason,
    });
    expect(match.hash()).toBe(before);
  });

  test('a dragged wall is built whole, skips what is in its way, and bars the way', () => {
    const match = field({ height: 24, walls: [[30, 10, 4, 2]], units: company('worker', 0, 2, 20, 12) });
    order(match, { type: 'build', kind: 'wall', x: 28, y: 0, to: { x: 35, y: 23 } });
    order(match, { type: 'move', x: 5, y: 20, queue: true });
    expect(reasonsIn(play(match, 110))).toEqual([]);
    const walls = structuresOf(match, 'wall');
    expect(walls.every(({ built }) => built === 1)).toBe(true);
    expect(stockOf(match).wood).toBe(1000 - walls.length * BUILDING.wall.cost.wood);
    const isWest = ({ x, y }) => x < 28.5 + (7 * y) / 23;
    const sides = unitsOf(match, 0).map(isWest);
    for (const [i, id] of idsOf(match, 0).entries())
      order(match, { type: 'move', units: [id], x: sides[i] ? 70 : 5, y: 20 });
    play(match, 20);
    expect(unitsOf(match, 0).map(isWest)).toEqual(sides);
  });

  test('a builder that builds across the mouth of its alcove ends on the open side', () => {
    const walls = [
      [30, 19, 9, 1],
      [30, 23, 9, 1],
      [30, 19, 1, 5],
    ];
    const match = field({ walls, units: [worker(32, 21.5)] });
    order(match, { type: 'build', kind: 'house', x: 36, y: 20 });
    play(match, 20);
    expect(structuresOf(match, 'house')[0].built).toBe(1);
    expect(unitsOf(match, 0)[0].x).toBeGreaterThan(39);
  });

  test('a builder goes back to its gathering, and demolishing a site pays back what is not built', () => {
    const match = field({ mines: [{ x: 13, y: 3 }], units: [worker(11, 5)] });
    order(match, { type: 'gather', target: structuresOf(match, 'mine')[0].id });
    play(match, 2);
    order(match, { type: 'build', kind: 'barracks', x: 10, y: 12 });
    play(match, 40, () => structuresOf(match, 'barracks')[0].built >= 0.5);
    order(match, { type: 'demolish', buildings: [structuresOf(match, 'barracks')[0].id] });
    play(match, 6);
    expect(stockOf(match).wood).toBeCloseTo(1000 - BUILDING.barracks.cost.wood / 2, -1);
    expect(unitsOf(match, 0)[0].activity).toBe(Activity.mining);
  });

  test('repair restores health, at a price', () => {
    const units = [worker(10, 40), { kind: 'knight', player: 1, x: 35, y: 31 }];
    const match = field({ buildings: [building('house', 30, 30)], units });
    play(match, 12);
    order(match, { type: 'dismiss', player: 1 });
    play(match, 1);
    const [{ id, health }] = structuresOf(match, 'house');
    expect(health).toBeLessThan(BUILDING.house.health - 100);
    order(match, { type: 'repair', target: id });
    play(match, 25);
    expect(structuresOf(match, 'house')[0].health).toBe(BUILDING.house.health);
    expect(stockOf(match).wood).toBeLessThan(1000);
  });
});

describe('training', () => {
  const train = (match, kind, product) => {
    order(match, { type: 'train', buildings: structuresOf(match, kind, 0).map(({ id }) => id), product });
    match.step();
  };

  test('a queue is paid for, pays back what is cancelled, and sends its units to the rally point', () => {
    const match = field({ buildings: [building('barracks', 20, 20)] });
    const [{ id }] = structuresOf(match, 'barracks');
    order(match, { type: 'rally', buildings: [id], x: 40, y: 40 });
    for (const product of ['spearman', 'archer', 'spearman']) train(match, 'barracks', product);
    order(match, { type: 'cancel', building: id, place: 1 });
    play(match, 2 * UNIT.spearman.seconds + 8);
    expect(stockOf(match)).toMatchObject({ gold: 1000 - 2 * UNIT.spearman.cost.gold, population: 2 });
    expect(unitsOf(match, 0).map(({ kind, x, y }) => [kind, Math.hypot(x - 40, y - 40) < 2])).toEqual([
      ['spearman', true],
      ['spearman', true],
    ]);
  });

  test('training waits for a house, and says so once', () => {
    const match = field({ units: company('worker', 0, BUILDING.keep.room, 20, 20) });
    order(match, { type: 'train', buildings: [structuresOf(match, 'keep')[0].id], product: 'worker' });
    expect(reasonsIn(play(match, 15))).toEqual(['Build more houses']);
    expect(structuresOf(match, 'keep', 0)[0].production.holdup).toBe('population');
    order(match, { type: 'build', kind: 'house', x: 26, y: 20 });
    play(match, 25);
    expect(stockOf(match).population).toBe(BUILDING.keep.room + 1);
  });

  test('with its exit blocked and a unit on the rally point, a building turns units out elsewhere', () => {
    const match = field({ walls: [[25, 15, 2, 15]], buildings: [building('stable', 20, 20)], units: [worker(30, 22)] });
    order(match, { type: 'hold' });
    order(match, { type: 'rally', buildings: [structuresOf(match, 'stable')[0].id], x: 30, y: 22 });
    train(match, 'stable', 'knight');
    play(match, UNIT.knight.seconds + 6);
    const [, knight] = unitsOf(match, 0);
    expect(Math.hypot(knight.x - 30, knight.y - 22)).toBeLessThan(3);
  });

  test('sealed in, training waits and says why, and goes on when a way opens', () => {
    const walls = [
      [18, 18, 9, 1],
      [18, 26, 9, 1],
      [18, 18, 1, 9],
      [26, 18, 1, 4],
      [26, 23, 1, 4],
    ];
    const match = field({ walls, buildings: [building('barracks', 20, 20), building('wall', 26, 22)] });
    train(match, 'barracks', 'spearman');
    expect(reasonsIn(play(match, 15))).toEqual(['There is no way out of the building']);
    expect(unitsOf(match, 0)).toEqual([]);
    order(match, { type: 'demolish', buildings: [structuresOf(match, 'wall')[0].id] });
    play(match, 1);
    expect(unitsOf(match, 0)).toHaveLength(1);
  });

  test('an upgrade is researched once, and takes effect', () => {
    const match = field({ mines: [{ x: 13, y: 3 }], buildings: [building('store', 30, 30)], units: [worker(11, 5)] });
    train(match, 'store', 'handcarts');
    const again = { type: 'train', player: 0, buildings: [structuresOf(match, 'store')[0].id], product: 'handcarts' };
    expect(match.issue(again).reason).toBe('That is being researched');
    play(match, PRODUCT.handcarts.seconds);
    expect(match.issue(again).reason).toBe('That is researched already');
    const { gold } = stockOf(match);
    order(match, { type: 'gather', target: structuresOf(match, 'mine')[0].id });
    play(match, 15, () => stockOf(match).gold > gold);
    expect(stockOf(match).gold - gold).toBe(LOAD + PRODUCT.handcarts.adds.load);
  });

  test('two purchases in one tick cannot spend the same gold', () => {
    const match = field({ stock: { gold: UNIT.worker.cost.gold, wood: 0 } });
    const buildings = [structuresOf(match, 'keep')[0].id];
    for (let i = 0; i < 2; i++) order(match, { type: 'train', buildings, product: 'worker' });
    expect(reasonsIn(play(match, 1))).toEqual(['Not enough gold']);
    expect(stockOf(match).gold).toBe(0);
  });
});

test.each([
  [{ type: 'block', x: 10, y: 10, width: 2, height: 2 }],
  [{ type: 'unblock', x: 10, y: 10, width: 2, height: 2 }],
  [{ type: 'spawn', x: 10, y: 10 }],
  [{ type: 'move', player: 1, units: [17], x: 1, y: 1 }],
  [{ type: 'attack-move', player: 0, units: [17], x: Number.NaN, y: 1 }],
  [{ type: 'train', player: 0, buildings: [1], product: 'dragon' }],
  [{ type: 'surrender', player: 3 }],
])('%j is refused', (command) => {
  expect(field({ units: [worker(20, 20)] }).issue(command).accepted).toBe(false);
});

test('a match cannot begin with one building on another', () => {
  expect(() => field({ buildings: [building('house', 5, 5)] })).toThrow(
    'the house of player 0 is on ground that is taken',
  );
});
