/** Something that is shown for a while. Both are in ticks. */
export interface Transient {
  born: number;
  life: number;
}

/** What is left of events, oldest first. */
export class Transients<Item extends Transient> {
  private readonly items: Item[] = [];
  private readonly most: number;

  /** Beyond `most`, the oldest go early. */
  constructor(most: number) {
    this.most = most;
  }

  add(item: Item): void {
    this.items.push(item);
  }

  /** Forgets the others. */
  at(tick: number): readonly Item[] {
    const { items } = this;
    let kept = 0;
    for (let i = Math.max(0, items.length - this.most); i < items.length; i++) {
      const age = tick - items[i].born;
      if (age >= 0 && age < items[i].life) items[kept++] = items[i];
    }
    items.length = kept;
    return items;
  }
}

/** 1, and then down to 0 over the last `share` of its life. */
export function fadeOf({ born, life }: Transient, tick: number, share: number): number {
  return Math.min(1, (born + life - tick) / (life * share));
}
