import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BUILDINGS, UNITS, UPGRADES } from '../src/sim/index.ts';

test.each(['docs/navigation.md', 'docs/simulation.md'])(
  'the examples in %s run, and their assertions hold',
  async (page) => {
    const code = Array.from(readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block).join(
      '\n',
    );
    expect(code).toContain('assert.');
    const folder = mkdtempSync(join(tmpdir(), 'marchland-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'example.ts');
    writeFileSync(
      file,
      code.replace(/'marchland\/(\w+)'/g, (_, entry) => JSON.stringify(resolve(`src/${entry}/index.ts`))),
    );
    await import(file);
  },
);

test('the rules in the manual are those in the tables', () => {
  const rows = readFileSync('docs/playing.md', 'utf8').replaceAll(/ +/g, ' ');
  for (const { name, cost, population, health, armour, weapon } of UNITS) {
    const figures = [
      name,
      cost.gold,
      cost.wood,
      population,
      health,
      `${armour.blows} / ${armour.arrows}`,
      weapon.damage,
    ];
    expect(rows).toContain(`| ${figures.join(' | ')},`);
  }
  for (const { name, cost, about, ...rule } of [...BUILDINGS, ...UPGRADES])
    expect(rows).toContain(`| ${[name, cost.gold, cost.wood, rule.health ?? rule.madeAt, about].join(' | ')}`);
});
