import { describe, expect, test } from 'vitest';
import { Contest } from '../../src/host/contest.ts';
import { fightsIn } from '../../src/replay/fights.ts';
import { openingOf } from '../../src/replay/game.ts';
import { Playback } from '../../src/replay/playback.ts';
import { readReplay } from '../../src/replay/read.ts';
import { verify } from '../../src/replay/script.ts';
import { UNIT } from '../../src/sim/index.ts';
import { unitsIn } from '../support/matches.ts';
import { battle, playTo, sandboxRun, seek, settle, skirmish, underOtherRules } from '../support/recordings.ts';

/** A recording with the hash at every tick, and what an observer saw at every hundredth. */
function recorded(contest, ticks) {
  const hashes = [contest.match.hash()];
  const sights = new Map();
  playTo(contest, ticks, (match) => {
    hashes.push(ticks < 1000 || match.tick % 97 < 2 || match.tick === ticks ? match.hash() : undefined);
    if (match.tick % 100 === 0) sights.set(match.tick, { view: match.view(), trees: match.trees() });
  });
  return { text: contest.recorder.text(), hashes, sights };
}

const town = recorded(await skirmish(), 3007);
const fight = recorded(battle(60), 900);
const open = ({ text }) => new Playback(readReplay(text));
const check = (text) => verify(readReplay(text), openingOf(readReplay(text)));

function playOut(playback, watch = () => {}) {
  while (playback.tick < playback.lastTick) {
    playback.step();
    watch(playback.shown);
  }
  return playback.shown;
}

test('a skirmish, a battle and a sandbox run play back to the hashes that they had', () => {
  const yard = sandboxRun(413);
  expect(playOut(open(town)).hash()).toBe(town.hashes.at(-1));
  expect(playOut(open(fight)).hash()).toBe(fight.hashes.at(-1));
  expect(playOut(open({ text: yard.text() })).hash()).toBe(yard.game.hash());
});

describe('field reports', () => {
  test('seeking late, early and late again equals playing straight through', () => {
    const playback = open(town);
    for (const tick of [2910, 582, 2911, 0, 3007, 1164]) expect(seek(playback, tick).hash()).toBe(town.hashes[tick]);
    playback.step();
    expect(playback.shown.hash()).toBe(town.hashes[1165]);
    expect(playback.source).toBe('simulated');
  });

  test('overlays and looks through every player change no hash', () => {
    const shown = playOut(open(fight), (match) => {
      for (const look of [match.view, match.fog, match.trees]) for (const player of [0, 1, undefined]) look(player);
      match.routes();
      match.orders(0, [...match.view().units.id]);
    });
    expect(shown.hash()).toBe(fight.hashes.at(-1));
  });

  test('one replay plays alike before and after another', () => {
    expect([fight, town, fight].map(({ text }) => check(text))).toEqual([undefined, undefined, undefined]);
  });

  test('after a unit has changed its speed, an old replay shows the recorded match from its track', async () => {
    await underOtherRules(UNIT.worker, { speed: 2 }, () => {
      const playback = open(town);
      expect(playback).toMatchObject({ source: 'other-rules', lastTick: 3007 });
      for (const tick of [3000, 100, 1600]) {
        const shown = seek(playback, tick);
        const { view, trees } = town.sights.get(tick);
        const facts = ({ id, kind, player, health, carrying, x, y }) => ({ id, kind, player, health, carrying, x, y });
        const near = (unit) => ({ ...facts(unit), x: expect.closeTo(unit.x, 1), y: expect.closeTo(unit.y, 1) });
        expect(unitsIn(shown.view()).map(facts)).toEqual(unitsIn(view).map(near));
        expect(shown.view().structures).toEqual(
          view.structures.map(({ production, built, ...rest }) => ({ ...rest, built: expect.closeTo(built, 1) })),
        );
        expect(shown.view().stock).toMatchObject({ ...view.stock, upgrades: [] });
        expect(shown.trees()).toEqual(trees);
      }
      expect(() => Contest.takeOver(playback, 0)).toThrow(/cannot be taken over/);
    });
  });
});

test('a track shows each death once, and a sandbox run with its buildings', async () => {
  const layouts = new Map();
  const yard = sandboxRun(500, { watch: (game) => layouts.set(game.tick, [game.buildings(), game.terrain().blocked]) });
  const text = yard.text();
  await underOtherRules(UNIT.knight, { speed: 9 }, () => {
    const events = [];
    playOut(open(fight), (match) => events.push(...match.events()));
    expect(events.length).toBe(120 - fight.sights.get(900).view.units.count);
    const playback = open({ text });
    for (const tick of [490, 20, 410]) {
      const shown = seek(playback, tick);
      expect([shown.buildings(), shown.terrain().blocked]).toEqual(layouts.get(tick));
    }
  });
});

test('a changed command is caught at the next hash, and the viewer falls back on the track', () => {
  const lines = fight.text.split('\n');
  const at = lines.findIndex((line) => line.includes('"attack-move"'));
  const { tick } = JSON.parse(lines[at]);
  const text = lines.with(at, lines[at].replace('"attack-move"', '"move"')).join('\n');
  const next = 20 * Math.floor(tick / 20) + 20;
  expect(check(text)).toMatchObject({ tick: next, lastGoodTick: next - 20 });
  const playback = settle(open({ text }));
  expect(playback).toMatchObject({ source: 'mismatch', mismatch: { tick: next } });
  expect(seek(playback, 900).view().units.count).toBe(fight.sights.get(900).view.units.count);
});

test('the timeline marks the fight, and nothing in a match without one', () => {
  const [only, ...others] = fightsIn(readReplay(fight.text));
  expect(others).toEqual([]);
  expect(only.fallen).toBe(120 - fight.sights.get(900).view.units.count);
  expect(fightsIn(readReplay(town.text))).toEqual([]);
});

test.each([0, 1])('player %i can take over, and the new replay holds the old one up to there', (player) => {
  const playback = open(town);
  seek(playback, 1261);
  const contest = Contest.takeOver(playback, player);
  expect(contest.match.hash()).toBe(town.hashes[1261]);
  expect(contest.seats.map(({ ai }) => ai)).toEqual([0, 1].map((seat) => (seat === player ? undefined : 'hard')));
  const population = (one) => contest.match.stock(one).population;
  const before = [population(player), population(1 - player)];
  const text = playTo(contest, 2500).recorder.text();
  expect(population(player)).toBeLessThanOrEqual(before[0] + 2);
  expect(population(1 - player)).toBeGreaterThan(before[1] + 4);
  expect(check(text)).toBeUndefined();
  expect(seek(open({ text }), 1164).hash()).toBe(town.hashes[1164]);
  return underOtherRules(UNIT.worker, { speed: 2 }, () => {
    expect(seek(open({ text }), 2500).view().units.id).toEqual(contest.match.view().units.id);
    expect(seek(open({ text }), 1200).view().units.id).toEqual(town.sights.get(1200).view.units.id);
  });
});

describe('files as they come', () => {
  test.each([
    ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['empty lines and trailing spaces', (text) => `\n${text.replaceAll('\n', ' \n\n')}`],
    ['no last line end', (text) => text.trimEnd()],
  ])('%s', (_, change) => {
    expect(readReplay(change(fight.text))).toEqual(readReplay(fight.text));
  });

  test('one that is cut off plays to its last whole line, and says so', () => {
    const text = fight.text.slice(0, fight.text.indexOf('{"type":"hash","tick":620') + 30);
    const playback = open({ text });
    expect(playback.replay).toMatchObject({
      end: undefined,
      lastTick: expect.toSatisfy((tick) => tick >= 600 && tick < 620),
    });
    expect(playOut(playback).hash()).toBe(fight.hashes[playback.lastTick]);
  });

  test.each([
    ['', /not a Marchland replay/],
    ['type octile\nheight 3', /not a Marchland replay/],
    [fight.text.replace('"formatVersion":1', '"formatVersion":2'), /format 2, and needs a newer Marchland/],
    [fight.text.slice(0, 3000), /line 1 is damaged/],
    [fight.text.replace('{"type":"hash","tick":40,', '{"type":"hash","tick":40'), /line 4 is damaged: it is not JSON/],
    [fight.text.replace(/.*"hash","tick":40,.*\n/, ''), /line 4 is out of order, or the one before it is missing/],
    [fight.text.replace(/"data":"../, '"data":"AA'), /does not match its checksum/],
    [fight.text.replace('"kind":"spearman"', '"kind":"dragon"'), /its opening is damaged/],
  ])('a bad one is refused with its cause (%#)', (text, cause) => {
    expect(() => open({ text })).toThrow(cause);
  });
});

test('after a step that throws, the replay ends with the commands of that step', () => {
  const contest = playTo(battle(50), 45);
  const inner = Object.getPrototypeOf(contest.match);
  contest.match.issue({ type: 'hold', player: 0, units: [1] });
  inner.step = () => {
    throw new Error('broken');
  };
  expect(() => contest.step()).toThrow('broken');
  const replay = readReplay(contest.recorder.text());
  expect(replay.lines.findLast(({ type }) => type === 'commands')).toMatchObject({
    tick: 45,
    commands: [{ type: 'hold' }],
  });
  expect(verify(replay, openingOf(replay))).toBeUndefined();
});
