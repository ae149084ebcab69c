import { TICKS_PER_SECOND } from '../sim/index.ts';
import { Activity, type MatchUnits } from '../sim/match/types.ts';
import { UNITS } from '../sim/rules/index.ts';

/** The ways that a unit is drawn facing, in radians: away from the viewer, across, and towards. Mirrored, they make six. */
export const VIEWS: readonly number[] = [-0.88, 0, 0.88];
const SECTOR: number = Math.PI / VIEWS.length;
/** In sectors. A unit that walks along the border of two would flicker between them without it. */
const STUBBORNNESS: number = 0.22;

/** Which of the six a unit is shown in, clockwise from the first of `VIEWS`. It keeps `before` if that nearly fits. */
export function headingOf(radians: number, before: number = -1): number {
  const count = VIEWS.length * 2;
  const sector = (radians / SECTOR + 1 + count) % count;
  const off = Math.abs(sector - before);
  return before >= 0 && Math.min(off, count - off) < 0.5 + STUBBORNNESS ? before : Math.round(sector) % count;
}

export function isMirrored(heading: number): boolean {
  return heading >= VIEWS.length;
}

/** The index into `VIEWS`. */
export function viewOf(heading: number): number {
  return isMirrored(heading) ? VIEWS.length * 2 - 1 - heading : heading;
}

/** The values of `--stride` that a unit's drawing is posed with. The first is for standing. */
export const STRIDES: readonly number[] = [0, 0.7, 1, -0.7, -1];
/** Indices into `STRIDES` for a step with each foot. */
export const WALK_CYCLE: readonly number[] = [0, 1, 2, 1, 0, 3, 4, 3];
/** The values of `--strike`, in the order of an attack: drawn right back is -1, and the blow or the shot is 1. */
export const STRIKES: readonly number[] = [-0.5, -1, 0.3, 1, 0.7, 0.4, 0];
/** Ready for the next attack. */
export const ON_GUARD: number = STRIKES.length - 1;
const BLOW: number = STRIKES.indexOf(1);
/** Of the time between attacks. */
const RECOVERY_SHARE: number = 0.45;

/** By kind: the tick of an attack on which its blow falls. */
const WIND_UP_TICKS: readonly number[] = UNITS.map(({ weapon }) => Math.round(weapon.windUp * TICKS_PER_SECOND));

/** The index into `STRIKES` this many ticks after an attack began, or -1 outside it. */
function strikeAt(ticks: number, windUp: number, recovery: number): number {
  if (ticks < 0 || ticks >= windUp + recovery) return -1;
  if (ticks >= windUp) return BLOW + Math.floor(((ticks - windUp) / recovery) * (STRIKES.length - BLOW));
  if (ticks >= windUp - 1) return BLOW - 1;
  return ticks < windUp / 3 ? 0 : 1;
}

/** By kind, then by a unit's `swing`: the index into `STRIKES`, or -1 outside an attack. */
export const ATTACK_STRIKES: readonly Int8Array[] = UNITS.map(({ weapon }, kind) =>
  Int8Array.from({ length: 256 }, (_, swing) =>
    strikeAt(swing, WIND_UP_TICKS[kind], weapon.reload * TICKS_PER_SECOND * RECOVERY_SHARE),
  ),
);

const WORK_WIND_UP: number = 9;
const WORK_TICKS: number = 17;
/** By `ticksSinceStroke`. */
export const WORK_STRIKES: Int8Array = Int8Array.from({ length: WORK_TICKS }, (_, since) =>
  strikeAt((since + WORK_WIND_UP) % WORK_TICKS, WORK_WIND_UP, WORK_TICKS - WORK_WIND_UP),
);

/** Since a working unit's tool last struck. Each keeps its own beat, which its motion, chips and sound all follow. */
export function ticksSinceStroke(id: number, tick: number): number {
  return (tick + id * 7) % WORK_TICKS;
}

/** By kind: how far from its middle a unit's blow lands, or 0 if it shoots. */
export const REACHES: readonly number[] = UNITS.map(({ radius, weapon }) =>
  weapon.type === 'blow' ? radius + weapon.range : 0,
);

/** Since a unit's tool or hand weapon struck, at a whole `tick` that is `lag` behind the columns. Negative if it has not. */
export function ticksSinceBlow(
  { id, kind, activity, swing }: MatchUnits,
  i: number,
  tick: number,
  lag: number,
): number {
  if (activity[i] >= Activity.mining) return ticksSinceStroke(id[i], tick);
  if (activity[i] !== Activity.fighting || REACHES[kind[i]] === 0) return -1;
  return swing[i] - lag - WIND_UP_TICKS[kind[i]];
}
