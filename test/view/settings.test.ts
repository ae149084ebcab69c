import { afterEach, describe, expect, it, vi } from 'vitest';
import { keyName } from '../../src/view/key-names.ts';
import { bindingsFrom, KEY_ACTIONS, rebind } from '../../src/view/match/key-bindings.ts';
import { loadSettings } from '../../src/view/settings.ts';

const DEFAULTS = loadSettings().value;
const action = (id: string) => KEY_ACTIONS.find((candidate) => candidate.id === id);

function storing(text: string | null): void {
  let kept = text;
  vi.stubGlobal('localStorage', { getItem: () => kept, setItem: (_: string, value: string) => (kept = value) });
}

afterEach(() => vi.unstubAllGlobals());

describe('stored settings', () => {
  it('come back as they were changed', () => {
    storing(null);
    const changes = { volume: 0, wheel: 'pan', keys: rebind(DEFAULTS.keys, action('army'), 'Q').keys };
    loadSettings().change(changes);
    expect(loadSettings().value).toEqual({ ...DEFAULTS, ...changes });
  });

  it.each(['', '{"version":1,', 'null', '[]', '7', '{"volume":0}', '{"version":2,"volume":0}'])(
    'fall back from %j',
    (text) => {
      storing(text);
      expect(loadSettings().value).toEqual(DEFAULTS);
    },
  );

  it('lose only the fields that are damaged', () => {
    storing(
      JSON.stringify({ version: 1, volume: 9, hints: false, keys: { stop: 'J', hold: 3, move: 'ESCAPE', fly: 'F' } }),
    );
    expect(loadSettings().value).toEqual({ ...DEFAULTS, hints: false, keys: { ...DEFAULTS.keys, stop: 'J' } });
  });

  it('work without storage', () => {
    const refuse = () => {
      throw new Error('denied');
    };
    vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
    const settings = loadSettings();
    settings.change({ volume: 1 });
    expect(settings.value).toEqual({ ...DEFAULTS, volume: 1 });
  });
});

describe('keys', () => {
  it('do not clash as they come', () => {
    for (const each of KEY_ACTIONS) expect(rebind(DEFAULTS.keys, each, each.standard).displaced).toEqual([]);
  });

  it('are swapped in a clash, and shared where there is none', () => {
    expect(rebind(DEFAULTS.keys, action('attack'), 'S').keys).toMatchObject({ attack: 'S', stop: 'A' });
    expect(rebind(DEFAULTS.keys, action('knight'), 'A').keys).toMatchObject({ knight: 'A', attack: 'A' });
  });

  it('are taken away where a swap would make another clash', () => {
    expect(rebind(DEFAULTS.keys, action('knight'), 'F2').keys).toMatchObject({ knight: 'F2', army: '', worker: 'Q' });
    expect(bindingsFrom({ stop: 'J', hold: 'J' })).toMatchObject({ stop: 'H', hold: 'J' });
  });

  it.each([
    ['!', 'Digit1', '1'],
    ['ф', 'KeyA', 'A'],
    ['a', 'KeyQ', 'A'],
    ['=', 'Equal', '+'],
    ['-', 'Digit6', '6'],
  ])('name %s at %s as %s', (key, code, name) => expect(keyName({ key, code })).toBe(name));
});
