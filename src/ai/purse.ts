import type { Cell } from '../nav/geometry.ts';
import { BUILDING, type BuildingName, type Cost, PRODUCT, type ProductName, type Ware } from '../sim/index.ts';
import { nearest, type Structure, type Unit } from './forces.ts';
import { freeWorkers } from './labour.ts';
import type { Turn } from './turn.ts';

/** One turn's spending. What it asks for first and cannot pay yet, it saves up for before anything later. */
export class Purse {
  readonly left: Cost;

  private readonly turn: Turn;
  /** The survey does not know this turn's sites, so two could overlap. */
  private hasBuilt: boolean = false;

  constructor(turn: Turn) {
    this.turn = turn;
    this.left = { gold: turn.view.stock.gold, wood: turn.view.stock.wood };
  }

  isUnlocked({ needs }: Ware<string>): boolean {
    return needs === undefined || this.turn.finished(needs).length > 0;
  }

  train(product: ProductName, at: Structure): boolean {
    const { commands, player } = this.turn;
    if (!this.setAside(PRODUCT[product].cost)) return false;
    commands.push({ type: 'train', player, buildings: [at.id], product });
    at.view.production?.queue.push(product);
    return true;
  }

  /** `findSite` is called only once there is the money. */
  build(kind: BuildingName, findSite: () => Cell | undefined, crew: number = 1): void {
    const { turn, left } = this;
    const { cost } = BUILDING[kind];
    if (!this.isUnlocked(BUILDING[kind]) || !this.setAside(cost) || this.hasBuilt) return;
    const site = findSite();
    const free = freeWorkers(turn);
    if (site === undefined || free.length === 0) {
      left.gold += cost.gold;
      left.wood += cost.wood;
      return;
    }
    const builders: Unit[] = [];
    while (builders.length < crew && free.length > 0)
      builders.push(...free.splice(free.indexOf(nearest(free, site) as Unit), 1));
    turn.commands.push({ type: 'build', player: turn.player, units: turn.enlist(builders), kind, ...site });
    this.hasBuilt = true;
  }

  private setAside({ gold, wood }: Cost): boolean {
    const { left } = this;
    left.gold -= gold;
    left.wood -= wood;
    return (gold === 0 || left.gold >= 0) && (wood === 0 || left.wood >= 0);
  }
}
