import { Activity, Carrying } from '../sim/match/types.ts';
import { BUILDINGS, UNITS, type UnitRule } from '../sim/rules/index.ts';
import { type Atlas, type Picture, paintAtlas } from './atlas-painter.ts';
import { STRIDES, STRIKES, VIEWS } from './unit-motion.ts';

export type { Atlas };

/** The part of a worker's drawing that each activity and each load reveals. */
export const TOOLS: ReadonlyMap<number, string> = new Map([
  [Activity.mining, 'pick'],
  [Activity.chopping, 'axe'],
]);
export const LOADS: ReadonlyMap<number, string> = new Map([
  [Carrying.gold, 'gold'],
  [Carrying.wood, 'wood'],
]);

/** A drawing spans four radii, and a unit is shown a little larger, so that a crowd looks dense and a small one is clear. */
export function unitSide(radius: number): number {
  return radius * 4.15 + 0.25;
}

export type Motion = 'stride' | 'strike';

export function poseName(unit: string, view: number, motion: Motion, step: number, part: string = ''): string {
  return `${unit} ${view} ${motion} ${step} ${part}`;
}

export function paintUnitAtlas(): Promise<Atlas> {
  const holding = { name: 'holding', drawing: 'units/holding', pixels: 128 };
  return paintAtlas('units', [...UNITS.flatMap(picturesOf), holding]);
}

function picturesOf({ name, radius, works }: UnitRule): Picture[] {
  const drawing = `units/${name}`;
  const pixels = radius < 0.6 ? 128 : 224;
  const posed = (motion: Motion, amounts: readonly number[], parts: Iterable<string>): Picture[] =>
    [undefined, ...(works ? parts : [])].flatMap((part) =>
      VIEWS.flatMap((radians, view) =>
        amounts.map((amount, step) => ({
          name: poseName(name, view, motion, step, part),
          drawing,
          pixels,
          values: { [motion]: amount, fighting: +(motion === 'strike'), fx: Math.cos(radians), fy: Math.sin(radians) },
          show: [...(radians < 0 ? ['back'] : []), ...(part ? [part] : [])],
          hide: [...(radians < 0 ? ['front'] : []), ...(part ? [motion === 'stride' ? 'tool' : 'hammer'] : [])],
        })),
      ),
    );
  const instead = (part: string): Picture => ({
    name: `${name} ${part}`,
    drawing,
    pixels,
    show: [part],
    hide: ['standing'],
  });
  return [
    ...posed('stride', STRIDES, LOADS.values()),
    ...posed('strike', STRIKES, TOOLS.values()),
    instead('fallen'),
    // Each kind has its own, so that the line is about as thick round all of them.
    ...['ring', 'enemy-ring'].map((ring) => ({
      name: `${name} ${ring}`,
      drawing: `units/${ring}`,
      pixels,
      values: { line: 2 + 2 / radius },
    })),
    { ...instead('pip'), pixels: 64 },
    { ...instead('pip'), pixels: 64, name: `${name} speck`, values: { outline: 0 } },
  ];
}

/** The sides on which a wall can join another. Each is a part of its drawing, and a bit of its frame's number. */
export const WALL_SIDES: readonly { part: string; dx: number; dy: number }[] = [
  { part: 'north', dx: 0, dy: -1 },
  { part: 'east', dx: 1, dy: 0 },
  { part: 'south', dx: 0, dy: 1 },
  { part: 'west', dx: -1, dy: 0 },
];
export const WALL_FRAMES: readonly string[] = Array.from({ length: 1 << WALL_SIDES.length }, (_, i) => `wall ${i}`);

/** From the darkest to the most golden, because a wood changes from each to the next. */
export const TREES: readonly Picture[] = [
  ['pine', '#173a2e', '#245540', '#3f7c52'],
  ['pine', '#1b4230', '#2f6a3e', '#5a9a50'],
  ['tree', '#1f4a2c', '#336e36', '#5a9843'],
  ['tree', '#28522a', '#488034', '#7db044'],
  ['tree', '#4a5a22', '#7f902e', '#bcbc48'],
].map(([drawing, shade, leaf, sunlit], i) => ({
  name: `tree ${i}`,
  drawing: `props/${drawing}`,
  pixels: 192,
  values: { shade, leaf, sunlit },
}));

function prop(name: string, pixels: number): Picture {
  return { name, drawing: `props/${name}`, pixels };
}

export function paintPropAtlas(): Promise<Atlas> {
  return paintAtlas('props', [
    ...BUILDINGS.filter(({ size }) => size > 1).map(({ name, size }) => prop(name, size > 3 ? 512 : 320)),
    ...WALL_FRAMES.map((name, joins) => ({
      ...prop('wall', 128),
      name,
      show: WALL_SIDES.filter((_, bit) => joins & (1 << bit)).map(({ part }) => part),
    })),
    ...['staked', 'founded', 'framed', 'scaffold'].map((name) => ({ ...prop('site', 256), name, show: [name] })),
    ...[['ample', 'rich'], ['rich'], []].map((hide, i) => ({ ...prop('mine', 256), name: `mine ${i}`, hide })),
    { ...prop('plot', 256), name: 'barred', show: ['barred'] },
    ...TREES,
    prop('hall', 320),
    ...['boulder-cracked', 'boulder-mossy', 'rubble', 'plot'].map((name) => prop(name, 256)),
    ...['teleporter', 'teleporter-exit', 'stump', 'breach'].map((name) => prop(name, 128)),
  ]);
}
