import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import manifest from '../../package.json';
import { run } from '../../src/cli/program.ts';
import { createSimulation } from '../../src/sim/index.ts';
import { movingAiText, walled } from '../support/maps.ts';

const folder = mkdtempSync(join(tmpdir(), 'marchland-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function marchland(args, isTTY = false) {
  const stdout = new PassThrough();
  const stderr = Object.assign(new PassThrough(), { isTTY });
  const code = await run(args, { stdout, stderr });
  return { code, out: await text(stdout.end()), err: await text(stderr.end()) };
}

const GATE = file('gate.map', movingAiText(walled(9, 7, [[4, 0, 1, 7]], [[4, 3, 1, 1]])));
const queries = (name, ...lines) => file(name, `version 1\n${lines.map((line) => `0 gate.map ${line}\n`).join('')}`);

describe('path', () => {
  test.each([
    [[], { status: 'found', cost: expect.closeTo(2 + 4 * Math.SQRT2), expanded: expect.any(Number) }],
    [['--directions', '4', '--algorithm', 'bfs'], { cost: 10, optimal: true }],
    [['--heuristic', 'manhattan'], { status: 'found', optimal: false }],
    [['--radius', '0.9'], { status: 'nearest' }],
  ])('prints JSON with %j', async (flags, expected) => {
    const { code, out, err } = await marchland(['path', GATE, '1,1', '7,5', '--json', ...flags]);
    expect([code, err]).toEqual([0, '']);
    expect(JSON.parse(out)).toMatchObject(expected);
    expect(JSON.parse(out).cells[0]).toEqual({ x: 1, y: 1 });
  });

  test('marks a teleport on a CSV map', async () => {
    const { out } = await marchland(['path', file('jump.csv', '\uFEFFE;T;W;T;S'), '0,0', '4,0']);
    expect(out).toMatch(/^status +found\ncost +4\nexpanded +\d+\ncells +0,0 1,0 teleport 3,0 4,0\n$/);
  });
});

describe('compare', () => {
  test('passes right lengths, with a row for each algorithm', async () => {
    const { code, out, err } = await marchland(['compare', GATE, queries('right.scen', '9 7 1 1 7 5 7.66')]);
    expect([code, err]).toEqual([0, '']);
    for (const name of ['dijkstra', 'astar', 'jps ', 'jps\\+']) expect(out).toMatch(new RegExp(`${name}.*7\\.66.*ok`));
  });

  test('fails on a wrong length, names its line and still prints the results', async () => {
    const wrong = queries('wrong.scen', '9 7 1 1 7 5 7.66', '9 7 0 0 3 0 4');
    const { code, out, err } = await marchland(['compare', GATE, wrong, '--json']);
    expect(code).toBe(1);
    expect(err).toMatch(/from 0,0 to 3,0.*3\.0000.*line 3/);
    expect(JSON.parse(out).results.at(-2).mismatches).toMatchObject([{ line: 3, length: 4, cost: 3 }]);
  });

  test('samples a file from end to end', async () => {
    const six = queries('six.scen', ...[1, 2, 3, 4, 5, 6].map((y) => `9 7 0 0 0 ${y} ${y}`));
    const { out } = await marchland(['compare', GATE, six, '--count', '2', '--algorithms', 'jps', '--json']);
    expect(JSON.parse(out)).toMatchObject({ queries: 2, results: [{ algorithm: 'jps', meanLength: 3.5 }] });
  });

  test('draws random queries from the seed', async () => {
    const length = async (seed) =>
      JSON.parse((await marchland(['compare', GATE, '--seed', seed, '--json'])).out).results[1].meanLength;
    expect(await length('a')).toBe(await length('a'));
    expect(await length('a')).not.toBe(await length('b'));
  });

  test('shows the progress of a long run, on a terminal only', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    const args = ['compare', GATE, '--count', '2', '--json'];
    const onTerminal = await marchland(args, true);
    expect(onTerminal.err).toContain('1/12 searches');
    expect(JSON.parse(onTerminal.out).queries).toBe(2);
    expect((await marchland(args)).err).toBe('');
  });
});

test.each([
  [2, /Usage/, []],
  [2, /unknown command/, ['walk']],
  [2, /missing required argument/, ['path', GATE, '1,1']],
  [2, /two whole numbers/, ['path', GATE, '1.5,1', '2,2']],
  [2, /'-1,1' is off the map/, ['path', GATE, '-1,1', '2,2']],
  [2, /\(9, 0\) is off the map/, ['path', GATE, '1,1', '9,0']],
  [2, /A radius is/, ['path', GATE, '1,1', '2,2', '--radius', 'NaN']],
  [2, /only astar/, ['path', GATE, '1,1', '2,2', '--algorithm', 'jps', '--heuristic', 'octile']],
  [2, /Allowed choices/, ['compare', GATE, '--algorithms', 'astar,\x1b[2J']],
  [2, /A count is/, ['compare', GATE, '--count', '0']],
  [1, /\\u\{1b\}\[2J\.map: no such file/, ['path', join(folder, '\x1b[2J.map'), '1,1', '2,2']],
  [1, /bad\.csv: Line 2: unknown tile/, ['compare', file('bad.csv', 'E,E\nE,\x1b]0;\x07\x9b\u202e')]],
  [1, /no ground/, ['compare', file('rock.csv', 'W,W')]],
  [1, /other\.scen: Line 2: .* 7 × 9/, ['compare', GATE, queries('other.scen', '7 9 1 1 2 2 1.41')]],
])('exits %d with %s, no stack and no control character', async (expectedCode, message, args) => {
  const { code, out, err } = await marchland(args);
  expect([code, out]).toEqual([expectedCode, '']);
  expect(err).toMatch(message);
  expect(err).not.toMatch(/\n\s+at /);
  expect(err.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test.each([
  [['--version'], manifest.version],
  [['--help'], 'Examples:'],
  [['path', '--help'], '  marchland path '],
  [['compare', '--help'], '  marchland compare '],
])('answers %j', async (args, expected) => {
  expect(await marchland(args)).toEqual({ code: 0, out: expect.stringContaining(expected), err: '' });
});

test('ends quietly when its reader has gone', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'path', GATE, '1,1', '7,5']);
  child.stdout.destroy();
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([code, err]).toEqual([0, '']);
});

test.each(['http', '', '80.5', '-1', '65536', '0x50'])('play refuses the port %j', async (port) => {
  expect(await marchland(['play', '--port', port])).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining('A port is a whole number from 1 to 65535'),
  });
});

describe('match', () => {
  const short = ['match', '--ai', 'easy,HARD', '--minutes', '1', '--json'];

  test('a seed gives the same match again, and another seed another', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => marchland([...short, '--seed', `${seed}`])),
    );
    expect(JSON.parse(first.out)).toEqual({
      winner: null,
      team: null,
      ticks: 1200,
      hash: expect.stringMatching(/^\w{16}$/),
    });
    expect(again.out).toBe(first.out);
    expect(other.out).not.toBe(first.out);
  });

  test('a recorded match passes verify, and a changed one names the first bad tick', async () => {
    const path = join(folder, 'match.jsonl');
    const { hash } = JSON.parse((await marchland([...short, '--record', path])).out);
    const verified = await marchland(['verify', path, '--json']);
    expect(JSON.parse(verified.out)).toEqual({ ok: true, ticks: 1200, hash, cutOff: false, firstBadTick: null });
    const changed = file('changed.jsonl', readFileSync(path, 'utf8').replace(/("tick":300,"hash":")./, '$1x'));
    const failed = await marchland(['verify', changed, '--json']);
    expect(failed).toMatchObject({ code: 1, err: expect.stringMatching(/mismatch at tick 300: .* well at tick 280/) });
    expect(JSON.parse(failed.out)).toMatchObject({ ok: false, firstBadTick: 300 });
    expect(await marchland(['verify', GATE])).toMatchObject({
      code: 1,
      err: expect.stringContaining('not a Marchland replay'),
    });
  });

  test('diff names what differs between two saves', async () => {
    const [left, right] = [3, 4].map((x) =>
      file(`${x}.zip`, createSimulation({ map: walled(9, 9), units: [{ x, y: 3 }] }).save()),
    );
    expect(await marchland(['diff', left, right])).toMatchObject({ code: 1, out: 'unit 1, position.x: 3 → 4\n' });
    expect(await marchland(['diff', left, left])).toMatchObject({ code: 0, out: 'The states are equal\n' });
  });

  test('plays a map file to the end, and names the winner', { timeout: 60_000 }, async () => {
    const map = file('open.map', movingAiText(walled(70, 70)));
    const { code, out } = await marchland(['match', '--map', map, '--ai', 'easy,hard']);
    expect(code).toBe(0);
    expect(out).toMatch(/^Team 1 won on open.map after \d+:\d\d\n/);
  });

  test.each([
    [['--ai', 'hard'], 2, 'Name 2 to 4 of easy, normal, hard'],
    [['--teams', '0,0'], 2, 'at least two teams'],
    [['--teams', '0,1,2'], 2, 'there are 2 players, but 3 teams'],
    [['--map', 'greenhollow', '--ai', 'easy,easy,easy'], 2, 'Greenhollow has only 2 starts'],
    [['--map', 'nowhere'], 1, 'nowhere: no such file'],
    [['--map', GATE], 1, 'gate.map: '],
  ])('%j is refused', async (args, code, message) => {
    expect(await marchland(['match', ...args])).toMatchObject({ code, out: '', err: expect.stringContaining(message) });
  });
});
