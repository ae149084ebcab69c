import { pointBetween } from '../../nav/geometry.ts';
import type { Point, Rect } from '../../nav/index.ts';
import { ARROW_STEERING, type KeyMap, keyMapOf } from '../key-controls.ts';
import { type Click, type Gestures, type Modifiers, PICK_REACH } from '../pointer-controls.ts';
import { unitNear, unitsTouching } from '../selection.ts';
import type { ToolName } from '../tools.ts';
import type { TravelOrder } from './orders.ts';
import type { Sandbox } from './sandbox.ts';

/** As `keyName` gives them. */
export const TOOL_KEYS: Readonly<Record<ToolName, string>> = {
  select: 'Q',
  spawn: 'U',
  building: 'B',
  wall: 'W',
  boulder: 'O',
  remove: 'X',
};

export function sandboxKeyMap(sandbox: Sandbox): KeyMap {
  const looking: [string, () => void][] = [
    ['CTRL+A', () => sandbox.selectAll()],
    ['F2', () => sandbox.selectAll()],
    ['C', () => sandbox.lookAtSelection()],
    ['ESCAPE', () => sandbox.cancel()],
  ];
  const actions = new Map<string, () => void>([
    ...looking,
    ['S', () => sandbox.order('stop')],
    ['H', () => sandbox.order('hold')],
    ['P', () => sandbox.aimPatrol()],
    ['DELETE', () => sandbox.order('dismiss')],
    ['BACKSPACE', () => sandbox.order('dismiss')],
    ['R', () => (sandbox.showRoutes.value = !sandbox.showRoutes.value)],
    ['SPACE', () => sandbox.pace.togglePause()],
    ['.', () => sandbox.stepOnce()],
    ['+', () => sandbox.pace.changeSpeed(1)],
    ['-', () => sandbox.pace.changeSpeed(-1)],
  ]);
  for (const [tool, key] of Object.entries(TOOL_KEYS)) actions.set(key, () => (sandbox.tool.value = tool as ToolName));
  const [playing, watching] = [keyMapOf(actions, ['.']), keyMapOf(new Map(looking))];
  return {
    steering: ARROW_STEERING,
    actionFor: (key, modifiers) => (sandbox.viewer.value?.keysOver(watching) ?? playing).actionFor(key, modifiers),
  };
}

export class SandboxGestures implements Gestures {
  private readonly sandbox: Sandbox;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  get hand(): Gestures['hand'] {
    if (this.sandbox.aimingPatrol.value) return 'aim';
    return this.sandbox.tool.value === 'select' ? 'empty' : 'tool';
  }

  use({ x, y, shift }: Click, from: Point): void {
    if (this.hand === 'aim') this.sandbox.send({ type: 'patrol', x, y }, shift);
    else this.sandbox.applyTool(from, { x, y });
  }

  putAway(): void {
    this.sandbox.cancel();
  }

  pick(click: Click): void {
    const unit = this.unitAt(click);
    this.sandbox.select(() => (unit === undefined ? [] : [unit]), click.shift ? 'toggle' : 'replace');
  }

  pickAlike(click: Click): void {
    const unit = this.unitAt(click);
    if (unit === undefined) return;
    this.sandbox.select(
      (army) => unitsTouching(army, this.sandbox.camera.view).filter((i) => army.kind[i] === army.kind[unit]),
      click.shift ? 'add' : 'replace',
    );
  }

  pickBox(box: Rect, { shift }: Modifiers): void {
    this.sandbox.select((army) => unitsTouching(army, box), shift ? 'add' : 'replace');
  }

  order(click: Click, lineEnd?: Point): void {
    this.sandbox.send(this.orderFor(click, lineEnd), click.shift);
  }

  private orderFor({ x, y, rough }: Click, lineEnd: Point | undefined): TravelOrder {
    const start = { x, y };
    if (lineEnd) return { type: 'formation', line: [start, lineEnd], ...pointBetween(start, lineEnd, 0.5) };
    const army = this.sandbox.game.value?.army;
    // No extra reach here, so that the ground between units can still be clicked.
    const unit = army && !rough ? unitNear(army, start, 0) : undefined;
    if (!army || unit === undefined || army.selected[unit]) return { type: 'move', ...start };
    return { type: 'follow', target: army.latest.id[unit], ...start };
  }

  private unitAt(world: Point): number | undefined {
    const { game, camera } = this.sandbox;
    return game.value && unitNear(game.value.army, world, PICK_REACH / camera.scale);
  }
}
