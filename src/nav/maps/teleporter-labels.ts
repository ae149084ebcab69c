import type { Cell } from '../geometry.ts';
import { MapError, type Teleporter } from '../grid-map.ts';

const BARE = 'T';

interface Place extends Cell {
  line: number;
}

/** Collects the teleporter cells of a CSV map and pairs them. */
export class TeleporterLabels {
  private readonly places: Map<string, Place[]> = new Map();

  /** The label is in capitals. */
  add(label: string, place: Place): void {
    const places = this.places.get(label) ?? [];
    const isTwoWay = label[0] === 'T';
    if (places.length === (isTwoWay ? 2 : 1)) {
      throw new MapError(
        `a ${isTwoWay ? 'third' : 'second'} ${label} in column ${place.x + 1}, after the one on line ${places[0].line}; give each pair a number of its own`,
        place.line,
      );
    }
    this.places.set(label, [...places, place]);
  }

  pair(): Teleporter[] {
    const teleporters: Teleporter[] = [];
    const link = (from: Cell, to: Cell): number =>
      teleporters.push({ from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } });
    for (const [label, [first, second]] of this.places) {
      const kind = label[0];
      const partnerLabel = kind === 'T' ? label : (kind === 'I' ? 'O' : 'I') + label.slice(1);
      const partner = kind === 'T' ? second : this.places.get(partnerLabel)?.[0];
      if (partner === undefined) {
        if (label === BARE) continue;
        throw new MapError(
          `teleporter ${label} in column ${first.x + 1} has no partner; it needs ${kind === 'T' ? 'a second' : 'an'} ${partnerLabel}`,
          first.line,
        );
      }
      if (kind !== 'O') link(first, partner);
      if (kind === 'T') link(partner, first);
    }
    return teleporters;
  }
}
