import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test.each(['docs/navigation.md', 'docs/movement.md'])(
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
