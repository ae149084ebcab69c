import { type KeyMap, keyMapOf } from '../key-controls.ts';
import type { Lab, LabTool } from './lab.ts';

export const LAB_TOOL_KEYS: Readonly<Record<LabTool, string>> = {
  move: 'Q',
  wall: 'W',
  slow: 'S',
  teleporter: 'T',
  boulder: 'O',
  erase: 'X',
};

export function labKeyMap(lab: Lab): KeyMap {
  const { playhead } = lab;
  const actions = new Map<string, () => void>([
    ['SPACE', () => playhead.togglePlay()],
    [',', () => playhead.stepBy(-1)],
    ['.', () => playhead.stepBy(1)],
    ['HOME', () => playhead.seek(0)],
    ['END', () => playhead.seek(Infinity)],
    ['U', () => lab.sendUnits()],
    ['F', () => lab.camera.showWholeMap()],
    ['ESCAPE', () => (lab.tool.value = 'move')],
    ['CTRL+Z', () => lab.undo()],
    ['CTRL+SHIFT+Z', () => lab.redo()],
    ['CTRL+Y', () => lab.redo()],
  ]);
  for (const [tool, key] of Object.entries(LAB_TOOL_KEYS)) actions.set(key, () => (lab.tool.value = tool as LabTool));
  return keyMapOf(actions, [',', '.', 'CTRL+Z', 'CTRL+Y']);
}
