import { BUILDINGS, type BuildingName, PRODUCTS, type ProductName } from '../../sim/rules/index.ts';
import { capitalised } from '../wording.ts';

/** Keys of this scope work whatever is selected, so they can be shared with no other. */
const ALWAYS: string = 'Always';
const UNITS: string = 'Units';

const GENERAL_KEYS = {
  idleWorker: ['Next idle worker', 'F1'],
  army: ['Select the army', 'F2'],
  home: ['Next keep', 'BACKSPACE'],
  setGroup: ['Set a group, then 0 to 9', 'G'],
  alert: ['Go to the last alert', 'SPACE'],
  centre: ['Look at the selection', 'C'],
  remove: ['Dismiss or demolish', 'DELETE'],
  pause: ['Pause', 'F3'],
  faster: ['Faster', '+'],
  slower: ['Slower', '-'],
  menu: ['Game menu', 'F10'],
  left: ['Scroll left', 'ARROWLEFT'],
  right: ['Scroll right', 'ARROWRIGHT'],
  up: ['Scroll up', 'ARROWUP'],
  down: ['Scroll down', 'ARROWDOWN'],
  zoomIn: ['Zoom in', 'PAGEUP'],
  zoomOut: ['Zoom out', 'PAGEDOWN'],
} as const;
const UNIT_KEYS = {
  attack: ['Attack', 'A'],
  move: ['Move', 'M'],
  stop: ['Stop', 'S'],
  hold: ['Hold', 'H'],
  patrol: ['Patrol', 'P'],
  repair: ['Repair', 'R'],
} as const;
const BUILDING_KEYS = { rally: ['Set the rally point', 'Y'], unqueue: ['Cancel the last in the queue', 'X'] } as const;
/** As in Age of Empires, where it has the like. */
const BUILD_KEYS: Readonly<Record<BuildingName, string>> = {
  keep: 'N',
  house: 'E',
  store: 'Z',
  barracks: 'B',
  stable: 'L',
  workshop: 'K',
  tower: 'T',
  wall: 'W',
};
/** By place among what one building makes. */
const PRODUCT_KEYS: string = 'QWERTASDF';

export type ActionId =
  keyof (typeof GENERAL_KEYS & typeof UNIT_KEYS & typeof BUILDING_KEYS) | BuildingName | ProductName;
/** Key names as `keyName` gives them, or '' for none. */
export type Bindings = Readonly<Record<ActionId, string>>;

export interface KeyAction {
  id: ActionId;
  label: string;
  /** What must be selected. It is the heading in the settings. */
  scope: string;
  /** Only for a product. Those of different buildings may share a key. */
  madeAt?: BuildingName;
  standard: string;
}

function actionsOf(scope: string, table: Record<string, readonly [string, string]>): KeyAction[] {
  return Object.entries(table).map(([id, [label, standard]]) => ({ id: id as ActionId, label, scope, standard }));
}

export const KEY_ACTIONS: readonly KeyAction[] = [
  ...actionsOf(ALWAYS, GENERAL_KEYS),
  ...actionsOf(UNITS, UNIT_KEYS),
  ...BUILDINGS.map(({ name }) => ({ id: name, label: `Build a ${name}`, scope: UNITS, standard: BUILD_KEYS[name] })),
  ...actionsOf('Buildings', BUILDING_KEYS),
  ...BUILDINGS.flatMap(({ name: madeAt }) =>
    PRODUCTS.filter((product) => product.madeAt === madeAt).map(({ name }, place) => ({
      id: name,
      label: `${capitalised(madeAt)}: ${name}`,
      scope: 'Buildings',
      madeAt,
      standard: PRODUCT_KEYS[place],
    })),
  ),
];

/** Whether a key is free to be bound: not one of the game's fixed keys, nor one that the browser needs. */
export function isBindable(key: string): boolean {
  return /^([^\d\s]|F([1-46-9]|10)|ARROW(LEFT|RIGHT|UP|DOWN)|PAGE(UP|DOWN)|SPACE|BACKSPACE|DELETE|INSERT|HOME|END|PAUSE)$/u.test(
    key,
  );
}

function clash(a: KeyAction, b: KeyAction): boolean {
  if (a === b) return false;
  if (a.scope === ALWAYS || b.scope === ALWAYS) return true;
  return a.scope === b.scope && (!a.madeAt || !b.madeAt || a.madeAt === b.madeAt);
}

/** Whatever had the key, and could be wanted at the same time, gets the action's old one if that is free, or else none. */
export function rebind(bindings: Bindings, action: KeyAction, key: string): { keys: Bindings; displaced: KeyAction[] } {
  const keys = { ...bindings, [action.id]: key };
  const rivals = (of: KeyAction, wanted: string): KeyAction[] =>
    KEY_ACTIONS.filter((other) => wanted !== '' && keys[other.id] === wanted && clash(of, other));
  const displaced = rivals(action, key);
  const freed = bindings[action.id];
  for (const other of displaced) keys[other.id] = rivals(other, freed).length === 0 ? freed : '';
  return { keys, displaced };
}

/** The standard keys, changed by those entries that make sense. */
export function bindingsFrom(stored: Readonly<Record<string, unknown>>): Bindings {
  let keys = Object.fromEntries(KEY_ACTIONS.map(({ id, standard }) => [id, standard])) as Bindings;
  for (const action of KEY_ACTIONS) {
    const key = stored[action.id];
    if (typeof key === 'string' && (key === '' || isBindable(key))) keys = rebind(keys, action, key).keys;
  }
  return keys;
}
