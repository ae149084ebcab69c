import { BUILDINGS } from './buildings.ts';
import type { UpgradeRule } from './types.ts';
import { UNITS } from './units.ts';

const ROWS: readonly Omit<UpgradeRule, 'helps'>[] = [
  {
    name: 'handcarts',
    about: 'Workers bring in 3 more with each load.',
    madeAt: 'store',
    cost: { gold: 125, wood: 125 },
    seconds: 40,
    adds: { load: 3 },
  },
  {
    name: 'forging',
    about: 'Spearmen and knights do 2 more damage.',
    madeAt: 'workshop',
    cost: { gold: 175, wood: 100 },
    seconds: 45,
    adds: { damage: 2 },
  },
  {
    name: 'fletching',
    about: 'Archers, towers and keeps shoot 1 farther and do 1 more damage.',
    madeAt: 'workshop',
    cost: { gold: 125, wood: 150 },
    seconds: 45,
    adds: { damage: 1, range: 1 },
  },
  {
    name: 'mail',
    about: 'Spearmen, archers and knights get 1 more armour.',
    madeAt: 'workshop',
    cost: { gold: 200, wood: 100 },
    seconds: 50,
    adds: { armour: 1 },
  },
  {
    name: 'masonry',
    about: 'Keeps, towers and walls get 3 more armour.',
    madeAt: 'keep',
    needs: 'barracks',
    cost: { gold: 100, wood: 175 },
    seconds: 40,
    adds: { armour: 3 },
  },
];

export const UPGRADES: readonly UpgradeRule[] = ROWS.map((row) => ({
  ...row,
  helps: [...UNITS, ...BUILDINGS].filter(({ upgrades }) => upgrades?.includes(row.name)).map(({ name }) => name),
}));
