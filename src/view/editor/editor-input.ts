import { type KeyMap, keyMapOf } from '../key-controls.ts';
import type { Gestures } from '../pointer-controls.ts';
import type { Editor } from './editor.ts';
import type { Shape, Tool } from './hand.ts';

/** As `keyName` gives them. */
export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  cliff: 'C',
  ground: 'G',
  slow: 'S',
  trees: 'T',
  mines: 'M',
  starts: 'K',
  boulders: 'O',
  teleporters: 'P',
  eraser: 'X',
};
export const SHAPE_KEYS: Readonly<Record<Shape, string>> = { brush: 'B', line: 'L', rectangle: 'R', fill: 'F' };

export function editorKeyMap(editor: Editor): KeyMap {
  const repeating = new Map<string, () => void>([
    ['CTRL+Z', () => editor.travel('undo')],
    ['CTRL+Y', () => editor.travel('redo')],
    ['CTRL+SHIFT+Z', () => editor.travel('redo')],
    ['[', () => editor.grow(-1)],
    [']', () => editor.grow(1)],
    ['-', () => editor.grow(-1)],
    ['+', () => editor.grow(1)],
  ]);
  const actions = new Map<string, () => void>([
    ...repeating,
    ['CTRL+S', () => editor.desk.keep()],
    ['ESCAPE', () => editor.hand.value?.cancel()],
    ['HOME', () => editor.camera.showWholeMap()],
  ]);
  for (const [tool, key] of Object.entries(TOOL_KEYS)) actions.set(key, () => editor.choose({ tool: tool as Tool }));
  for (const [shape, key] of Object.entries(SHAPE_KEYS)) actions.set(key, () => editor.chooseShape(shape as Shape));
  return keyMapOf(actions, [...repeating.keys()]);
}

export function editorGestures({ hand }: Editor): Gestures {
  return {
    hand: 'tool',
    grab: ({ x, y }) => hand.value?.grab({ x, y }),
    putAway: () => hand.value?.cancel(),
  };
}
