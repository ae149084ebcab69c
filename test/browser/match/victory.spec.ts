import { expect } from '@playwright/test';
import { BUILDING, type BuildingName } from '../../../src/sim/rules/index.ts';
import { KEEP, MAP, MINE, type Player, TREE, test } from './player.ts';

/** The game stands still between turns, so that a slow machine plays as well as a fast one. */
const TURN_TICKS = 400;
const WORKERS = 14;
const ARMY = 22;
const BARRACKS = [
  { x: 20.5, y: 13.5 },
  { x: 20.5, y: 20.5 },
];
const HOUSES = [16.5, 19.5, 22.5, 25.5, 28.5].map((x) => ({ x, y: 8.5 }));

type State = Awaited<ReturnType<Player['look']>>;

async function playOn(player: Player): Promise<State> {
  const until = (await player.look()).tick + TURN_TICKS;
  await player.keys('F3');
  await player.sees(({ tick, outcome }) => tick >= until || outcome !== undefined).toBe(true);
  await player.keys('F3');
  return player.look();
}

async function develop(player: Player, { stock, structures, units }: State): Promise<void> {
  const own = (kind: BuildingName) => structures.filter((built) => built.player === 0 && built.kind === kind);
  const build = async (kind: BuildingName, key: string, sites: typeof HOUSES) => {
    const site = sites.find(
      ({ x, y }) =>
        !own(kind).some((built) => Math.hypot(built.x + built.width / 2 - x, built.y + built.height / 2 - y) < 1),
    );
    if (!site || stock.wood < BUILDING[kind].cost.wood) return;
    await player.keys('1', key);
    await player.click(site);
    await player.holding('Shift', () => player.click(TREE, 'right'));
  };
  if (
    own('barracks')
      .concat(own('house'))
      .every(({ built }) => built === 1)
  ) {
    if (stock.room - stock.population < 6) await build('house', 'e', HOUSES);
    else await build('barracks', 'b', BARRACKS);
  }
  if (units.filter(({ kind }) => kind === 'worker').length < WORKERS) {
    await player.click(KEEP);
    await player.keys('q', 'q');
  }
  for (const { x, y, built, production } of own('barracks')) {
    if (built < 1 || production.queue.length > 2) continue;
    await player.click({ x: x + 2.5, y: y + 2.5 });
    await player.keys('q', 'q');
  }
}

test('from the menu to victory: gather, build, train and attack', async ({ page, player }) => {
  test.setTimeout(400_000);
  await player.startOnSmallMap();
  await player.keys('F3', '+', '+', '+', '+');
  await expect(page.getByText('right-click a gold mine')).toBeVisible();

  await player.selectWorkers();
  await player.click(MINE, 'right');
  await expect(page.getByText('right-click a tree')).toBeVisible();
  const workers = page.getByRole('button', { name: /^Worker, health/ });
  for (let i = 0; i < 6; i++) await workers.first().click({ modifiers: ['Shift'] });
  await player.click(TREE, 'right');
  await player.keys('Shift+1');
  await player.click(KEEP);
  await player.click(TREE, 'right');

  let state = await player.look();
  for (let isAttacking = false, turn = 0; state.outcome === undefined; turn++) {
    await develop(player, state);
    if (turn === 2) {
      await player.click(KEEP);
      await player.click(MINE, 'right');
    }
    const soldiers = state.units.filter(({ kind }) => kind !== 'worker').length;
    isAttacking = soldiers >= (isAttacking ? ARMY / 3 : ARMY);
    if (isAttacking) {
      const searched = { x: MAP.starts[1].x - 12 * ((turn >> 1) % 2), y: turn % 2 ? 5 : 31 };
      await player.keys('F2', 'a');
      await player.clickMinimap(state.structures.find((built) => built.player === 1) ?? searched);
    }
    state = await playOn(player);
  }

  const results = page.getByRole('dialog', { name: 'Victory' });
  expect(state.outcome).toBe('victory');
  await expect(results.getByRole('img', { name: /over time/ })).toHaveCount(3);
  await expect(results.getByRole('row', { name: /Orange \(easy\)/ })).toBeVisible();
  await player.press('Main menu');
  await expect(page.getByRole('link', { name: 'Skirmish' })).toBeVisible();
});
