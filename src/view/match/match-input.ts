import { type Signal, signal } from '@preact/signals';
import type { Point, Rect } from '../../nav/index.ts';
import type { KeyMap, Steering } from '../key-controls.ts';
import { type Click, type Gestures, type Modifiers, PICK_REACH } from '../pointer-controls.ts';
import { settings } from '../settings.ts';
import type { Commander } from './commander.ts';
import type { ActionId } from './key-bindings.ts';
import type { Spectator } from './spectator.ts';
import { type Thing, thingAt } from './things.ts';

/** Second keys that hands know from other games. Each works unless the player has bound it to something else. */
const HABITS: Readonly<Record<string, ActionId>> = { '.': 'idleWorker', ',': 'army', HOME: 'home', PAUSE: 'pause' };

/** The mouse and the keys in a match. Without a commander, they only look and select. */
export class MatchInput implements Gestures, KeyMap {
  /** The next digit sets a group. */
  readonly isNamingGroup: Signal<boolean> = signal(false);
  private readonly spectator: Spectator;
  private readonly commander: Commander | undefined;
  private readonly actions: Partial<Record<ActionId, (modifiers: Modifiers) => void>>;

  constructor(spectator: Spectator, commander?: Commander) {
    this.spectator = spectator;
    this.commander = commander;
    this.actions = {
      idleWorker: ({ shift, ctrl }) => spectator.selectIdleWorker(shift || ctrl),
      army: () => spectator.selectArmy(),
      home: () => spectator.selectNextKeep(),
      setGroup: () => (this.isNamingGroup.value = !spectator.selection.isEmpty),
      alert: () => spectator.lookAt(spectator.alerts.lastPlace),
      centre: () => spectator.lookAtSelection(),
      pause: () => spectator.pace.togglePause(),
      faster: () => spectator.pace.changeSpeed(1),
      slower: () => spectator.pace.changeSpeed(-1),
      menu: () => (spectator.inMenu.value = true),
    };
    spectator.chosen.subscribe(() => (this.isNamingGroup.value = false));
  }

  get hand(): Gestures['hand'] {
    const held = this.commander?.inHand.value;
    if (!held) return 'empty';
    return held.type === 'build' ? 'tool' : 'aim';
  }

  get steering(): Steering {
    const { left, right, up, down, zoomIn, zoomOut } = settings.value.keys;
    return { left, right, up, down, zoomIn, zoomOut };
  }

  thingAt(point: Point): Thing | undefined {
    const { game, camera } = this.spectator;
    return thingAt(game, point, PICK_REACH / camera.scale);
  }

  use(click: Click, from: Point): void {
    if (this.hand === 'tool') this.commander?.place(click, from);
    else this.commander?.order(click);
  }

  putAway(): void {
    if (this.commander) this.commander.inHand.value = undefined;
    this.isNamingGroup.value = false;
  }

  pick(click: Click): void {
    this.spectator.select(this.spectator.selection.only(this.thingAt(click)), click.shift ? 'toggle' : 'replace');
  }

  pickAlike(click: Click): void {
    const { selection, camera } = this.spectator;
    const thing = this.thingAt(click);
    if (thing) this.spectator.select(selection.alike(thing, camera.view), click.shift ? 'add' : 'replace');
  }

  pickBox(box: Rect, { shift }: Modifiers): void {
    this.spectator.select(this.spectator.selection.boxed(box), shift ? 'add' : 'replace');
  }

  order(click: Click, lineEnd?: Point): void {
    if (lineEnd) this.commander?.formLine(click, lineEnd);
    else this.commander?.order(click);
  }

  actionFor(key: string, modifiers: Modifiers): ReturnType<KeyMap['actionFor']> {
    const { spectator, commander } = this;
    const { keys } = settings.value;
    if (/^\d$/.test(key)) return { run: () => this.pressDigit(Number(key), modifiers) };
    if (key === 'ESCAPE') return { run: () => this.escape() };
    if (modifiers.ctrl && key === 'A') return { run: () => spectator.selectArmy() };
    if (modifiers.ctrl && key !== keys.idleWorker) return undefined;
    if (key === 'TAB' && commander && spectator.readout.value.selection.buildings.length > 1)
      return { run: () => commander.turn.value++ };

    const button = commander?.card.value.find(({ id }) => keys[id] === key);
    if (button) return { run: () => commander?.press(button, modifiers.shift), repeats: button.type === 'train' };
    const owners = (Object.keys(keys) as ActionId[]).filter((id) => keys[id] === key);
    const action = this.actions[owners[0] ?? HABITS[key]];
    return action && { run: () => action(modifiers) };
  }

  private pressDigit(digit: number, { shift, ctrl }: Modifiers): void {
    if (ctrl || this.isNamingGroup.value) this.spectator.setGroup(digit, 'replace');
    else if (shift) this.spectator.setGroup(digit, 'add');
    else this.spectator.recallGroup(digit);
    this.isNamingGroup.value = false;
  }

  /** Each press backs out of one thing. */
  private escape(): void {
    const { spectator } = this;
    if (this.hand !== 'empty' || this.isNamingGroup.value) this.putAway();
    else if (!spectator.selection.isEmpty) spectator.select({});
    else spectator.inMenu.value = true;
  }
}
