import type { Controls } from '../control-list.tsx';

export const SANDBOX_CONTROLS: Controls = [
  ['Select', 'Click or drag a box; Shift adds'],
  ['Select one kind', 'Double-click a unit'],
  ['Select all', 'F2 or Ctrl+A'],
  ['Move', 'Right-click the ground or the minimap'],
  ['Queue waypoints', 'Shift+right-click; Shift also queues the three below'],
  ['Follow', 'Right-click a unit that is not selected'],
  ['Patrol', 'P, then click'],
  ['Form a line', 'Drag with the right button'],
  ['Stop, hold, delete', 'S, H, Delete'],
  ['Pan', 'Arrow keys, the edges, middle-drag, two fingers or the minimap'],
  ['Zoom', 'Wheel, pinch, Page Up and Page Down'],
  ['Look at the selection', 'C'],
  ['Put a tool away', 'Right-click or Esc'],
  ['Show routes', 'R'],
  ['Pause, step, speed', 'Space, full stop, + and −'],
];
