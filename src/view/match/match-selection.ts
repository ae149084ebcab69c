import { centreOf, distanceToRect } from '../../nav/geometry.ts';
import type { Point, Rect } from '../../nav/index.ts';
import type { StructureView } from '../../sim/match/types.ts';
import { UNITS } from '../../sim/rules/index.ts';
import { type SelectMode, select, selectedIds, selectionFocus, unitsTouching, unitsWhere } from '../selection.ts';
import { type Field, structureThing, type Thing, treeThing } from './things.ts';

/** Units by their place in the army, and buildings, mines and trees by id. */
export interface Choice {
  units?: readonly number[];
  fixtures?: readonly number[];
}

/**
 * What is selected: any number of the player's own units and buildings, or one other thing to inspect.
 * Units are marked in the army, so one that dies or goes out of sight drops out by itself.
 */
export class MatchSelection {
  fixtures: ReadonlySet<number> = new Set();
  /** By their digit. Each holds the ids of units and buildings. */
  readonly groups: Map<number, ReadonlySet<number>> = new Map();
  private readonly field: Field;

  constructor(field: Field) {
    this.field = field;
  }

  get isEmpty(): boolean {
    return !this.field.army.selected.includes(1) && this.selectedFixtures().length === 0;
  }

  selectedFixtures(): Thing[] {
    const { fixtures } = this;
    if (fixtures.size === 0) return [];
    const { view, trees } = this.field;
    const structures = view.structures.filter(({ id }) => fixtures.has(id)).map(structureThing);
    return structures.length > 0 ? structures : trees.filter(({ id }) => fixtures.has(id)).map(treeThing);
  }

  /** Only the player's own can be added to, or added. */
  choose(choice: Choice, mode: SelectMode = 'replace'): void {
    const { units = [], fixtures = [] } = choice;
    const keeps = mode !== 'replace' && this.isOwn(choice) && this.isOwn(this.current());
    if (mode !== 'replace' && units.length + fixtures.length === 0) return;
    select(this.field.army, units, keeps ? mode : 'replace');
    const chosen = new Set(keeps ? this.fixtures : []);
    for (const id of fixtures) if (mode !== 'toggle' || !chosen.delete(id)) chosen.add(id);
    this.fixtures = chosen;
  }

  only(thing: Thing | undefined): Choice {
    if (!thing) return {};
    return thing.type === 'unit' ? { units: [thing.index] } : { fixtures: [thing.id] };
  }

  /** The player's own of the same kind within an area. */
  alike(thing: Thing, area: Rect): Choice {
    const { army, view } = this.field;
    if (thing.player !== view.player) return this.only(thing);
    if (thing.type === 'unit')
      return { units: this.ownUnitsIn(area).filter((i) => army.kind[i] === army.kind[thing.index]) };
    return { fixtures: idsOf(this.ownBuildingsIn(area).filter(({ kind }) => kind === thing.kind)) };
  }

  /** The player's units, or failing those its buildings, or failing those one other unit. */
  boxed(box: Rect): Choice {
    const units = this.ownUnitsIn(box);
    if (units.length > 0) return { units };
    const fixtures = idsOf(this.ownBuildingsIn(box));
    return fixtures.length > 0 ? { fixtures } : { units: unitsTouching(this.field.army, box).slice(0, 1) };
  }

  /** The part of the selection that is of one kind. */
  ofKind(kind: Thing['kind']): Choice {
    const { army } = this.field;
    return {
      units: unitsWhere(army, (i) => army.selected[i] === 1 && UNITS[army.kind[i]].name === kind),
      fixtures: idsOf(this.selectedFixtures().filter((thing) => thing.kind === kind)),
    };
  }

  soldiers(): number[] {
    const { kind } = this.field.army;
    return this.ownUnits((i) => !UNITS[kind[i]].works);
  }

  idleWorkers(): number[] {
    const { kind, moving, holding, activity } = this.field.army.latest;
    return this.ownUnits((i) => UNITS[kind[i]].works === true && !moving[i] && !holding[i] && !activity[i]);
  }

  setGroup(digit: number, mode: 'replace' | 'add'): void {
    if (!this.isOwn(this.current())) return;
    const kept = (mode === 'add' && this.groups.get(digit)) || [];
    this.groups.set(digit, new Set([...kept, ...selectedIds(this.field.army), ...this.fixtures]));
  }

  /** Those of a group that are left. */
  group(digit: number): Required<Choice> {
    const { army, view } = this.field;
    const ids = this.groups.get(digit);
    if (!ids) return { units: [], fixtures: [] };
    return {
      units: unitsWhere(army, (i) => ids.has(army.latest.id[i])),
      fixtures: idsOf(view.structures).filter((id) => ids.has(id)),
    };
  }

  /** Where to look to see it. */
  focus(): Point | undefined {
    const { army } = this.field;
    return army.selected.includes(1) ? selectionFocus(army) : this.selectedFixtures()[0];
  }

  private current(): Choice {
    const { army } = this.field;
    return { units: unitsWhere(army, (i) => army.selected[i] === 1), fixtures: idsOf(this.selectedFixtures()) };
  }

  private isOwn({ units = [], fixtures = [] }: Choice): boolean {
    const { army, view } = this.field;
    const own = new Set(idsOf(view.structures.filter(({ player }) => player === view.player)));
    return units.every((i) => army.latest.player[i] === view.player) && fixtures.every((id) => own.has(id));
  }

  private ownUnits(test: (index: number) => boolean): number[] {
    const { army, view } = this.field;
    return unitsWhere(army, (i) => army.latest.player[i] === view.player && test(i));
  }

  private ownUnitsIn(area: Rect): number[] {
    const { army, view } = this.field;
    return unitsTouching(army, area).filter((i) => army.latest.player[i] === view.player);
  }

  private ownBuildingsIn(area: Rect): StructureView[] {
    const { view } = this.field;
    return view.structures.filter((structure) => {
      const { x, y } = centreOf(structure);
      return structure.player === view.player && distanceToRect(x, y, area) < structure.width / 2;
    });
  }
}

function idsOf(things: readonly { id: number }[]): number[] {
  return things.map(({ id }) => id);
}
