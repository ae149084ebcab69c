import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { clamp, pointBetween } from '../../nav/geometry.ts';
import type { Point } from '../../nav/index.ts';
import { Survey } from '../../sim/match/survey.ts';
import type { MatchCommand, MatchView } from '../../sim/match/types.ts';
import { type BuildingName, type ProductName, UNIT } from '../../sim/rules/index.ts';
import { firstRefusal } from '../game.ts';
import type { Notice } from '../notice.ts';
import { MARKER_MS, type Marker } from '../overlay.ts';
import { type Click, PICK_REACH } from '../pointer-controls.ts';
import type { Cue } from '../sound/index.ts';
import { capitalised } from '../wording.ts';
import { type CardButton, commandCard, leadingBuildings, queueOf } from './command-card.ts';
import { type Aim, type Crew, commandsFor, crewOf, type Intent, intentOf } from './intents.ts';
import { ORDER_COLOURS } from './order-lines.ts';
import type { Ghost } from './picture.ts';
import { planSiting, type Siting } from './siting.ts';
import type { Spectator } from './spectator.ts';
import { type Building, fixtureAt, type Thing, thingAt } from './things.ts';

/** How many units are queued with Shift held. */
const BATCH: number = 5;

/** Gives a player's orders to whatever a spectator has selected. */
export class Commander {
  readonly card: ReadonlySignal<CardButton[]>;
  /** The button whose order or building waits for a click in the world. */
  readonly inHand: Signal<{ type: 'aim'; id: Aim } | { type: 'build'; id: BuildingName } | undefined> = signal();
  /** Counts the steps through the kinds of selected building. */
  readonly turn: Signal<number> = signal(0);
  readonly notice: Signal<Notice | undefined> = signal();
  /** What has been ordered so far, such as `build house` or `gather tree`. */
  readonly deeds: Signal<ReadonlySet<string>> = signal(new Set());
  markers: Marker[] = [];
  /** Sites that have been ordered but are not yet in the view, as in a pause. */
  pending: { ghosts: Ghost[]; tick: number }[] = [];
  private readonly spectator: Spectator;
  private surveyed: { view: MatchView; survey: Survey } | undefined;
  private demolitionWarning: Notice | undefined;

  constructor(spectator: Spectator) {
    this.spectator = spectator;
    this.card = computed(() => (spectator.outcome.value ? [] : commandCard(spectator.readout.value, this.turn.value)));
    spectator.chosen.subscribe(() => {
      this.inHand.value = this.demolitionWarning = undefined;
      this.turn.value = 0;
    });
  }

  private get player(): number {
    return this.spectator.game.view.player;
  }

  private get crew(): Crew {
    const { game, readout } = this.spectator;
    return crewOf(game, readout.value.selection.buildings);
  }

  private get buildings(): Building[] {
    return leadingBuildings(this.spectator.readout.value.selection.buildings, this.turn.value);
  }

  update(elapsedMs: number): void {
    for (const marker of this.markers) marker.ageMs += elapsedMs;
    this.markers = this.markers.filter(({ ageMs }) => ageMs < MARKER_MS);
    this.pending = this.pending.filter(({ tick }) => tick >= this.spectator.game.view.tick);
    // Those who were to do it may have died.
    const held = this.inHand.value;
    if (held && !this.card.value.some(({ id }) => id === held.id)) this.inHand.value = undefined;
  }

  press(button: CardButton, shift: boolean): void {
    const { player } = this;
    if (button.refusal) this.refuse(button.refusal);
    else if (button.type === 'train') this.train(button.id, shift && button.id in UNIT ? BATCH : 1);
    else if (button.type === 'build') this.take({ type: 'build', id: button.id });
    else if (button.id === 'stop' || button.id === 'hold')
      this.issue([{ type: button.id, player, units: this.units() }]);
    else if (button.id === 'unqueue') this.unqueueLast();
    else if (button.id === 'remove') this.remove();
    else this.take({ type: 'aim', id: button.id });
  }

  /** What a click on the target would do: the left with an order in hand, and otherwise the right. */
  intent(target: Thing | undefined): Intent | undefined {
    const held = this.inHand.value;
    if (held?.type === 'build' || this.card.value.length === 0) return undefined;
    return intentOf(this.spectator.game, this.crew, target, held?.id);
  }

  order(click: Click): void {
    const { game, camera } = this.spectator;
    const target = click.rough ? roughTarget(fixtureAt(game, click)) : thingAt(game, click, PICK_REACH / camera.scale);
    const intent = this.intent(target);
    if (!intent) return;
    if (intent.type === 'refused') {
      this.refuse(intent.reason);
      return;
    }
    const aimedAt = 'target' in intent ? intent.target : undefined;
    const point = this.onMap(aimedAt ?? click);
    const { crew } = this;
    const isAttack = intent.type === 'attack' || intent.type === 'attack-move';
    const deed = isAttack && crew.soldiers.length > 0 ? 'attack' : `${intent.type} ${aimedAt?.kind ?? 'ground'}`;
    this.markers.push({ ...point, colour: ORDER_COLOURS[intent.type], ageMs: 0 });
    this.issue(commandsFor(intent, crew, this.player, point, click.shift), isAttack ? 'attack' : 'order', deed);
    if (!click.shift) this.inHand.value = undefined;
  }

  formLine(from: Click, to: Point): void {
    const units = this.units();
    if (units.length < 2) {
      this.order(from);
      return;
    }
    const line = [this.onMap(from), this.onMap(to)];
    this.markers.push({ ...pointBetween(line[0], line[1], 0.5), colour: ORDER_COLOURS.move, ageMs: 0 });
    this.issue([{ type: 'formation', player: this.player, units, line, queue: from.shift }]);
  }

  siting(from: Point, at: Point): Siting | undefined {
    const held = this.inHand.value;
    if (held?.type !== 'build') return undefined;
    const { map, view, trees } = this.spectator.game;
    if (this.surveyed?.view !== view) this.surveyed = { view, survey: new Survey(map, view.structures, trees) };
    return planSiting(held.id, this.surveyed.survey, view.stock, this.onMap(from), this.onMap(at));
  }

  async place(click: Click, from: Point): Promise<void> {
    const siting = this.siting(from, click);
    if (siting?.refusal) this.refuse(siting.refusal);
    if (!siting || siting.refusal) return;
    const { site, ghosts } = siting;
    if (!click.shift) this.inHand.value = undefined;
    const command: MatchCommand = {
      type: 'build',
      player: this.player,
      units: this.crew.workers,
      queue: click.shift,
      ...site,
    };
    if (await this.issue([command], 'place', `build ${site.kind}`))
      this.pending.push({ ghosts: ghosts.filter(({ isRefused }) => !isRefused), tick: this.spectator.game.view.tick });
  }

  unqueue(building: number, place: number): void {
    this.issue([{ type: 'cancel', player: this.player, building, place }], 'click');
  }

  surrender(): void {
    this.issue([{ type: 'surrender', player: this.player }], 'click');
  }

  private units(): number[] {
    const { workers, soldiers } = this.crew;
    return [...workers, ...soldiers];
  }

  private take(held: Commander['inHand']['value']): void {
    this.inHand.value = held;
    this.spectator.sounds.play('click');
  }

  private train(product: ProductName, count: number): void {
    const command: MatchCommand = {
      type: 'train',
      player: this.player,
      buildings: this.buildings.map(({ id }) => id),
      product,
    };
    this.issue(Array(count).fill(command), 'click', `train ${product}`);
  }

  private unqueueLast(): void {
    const busiest = this.buildings.reduce((a, b) => (queueOf(b).length > queueOf(a).length ? b : a));
    this.unqueue(busiest.id, queueOf(busiest).length - 1);
  }

  /** A slip of the finger must not cost a finished building or an army, so those take a second press. */
  private remove(): void {
    const { player, buildings } = this;
    const units = this.units();
    const isDear = units.length > 1 || (units.length === 0 && buildings.some(({ structure }) => structure.built === 1));
    if (isDear && !(this.demolitionWarning && this.notice.value === this.demolitionWarning)) {
      const deed = units.length > 0 ? `dismiss ${units.length} units` : 'demolish';
      this.notice.value = this.demolitionWarning = { text: `Press again to ${deed}.`, sticky: false };
      return;
    }
    this.notice.value = undefined;
    if (units.length > 0) this.issue([{ type: 'dismiss', player, units }]);
    else this.issue([{ type: 'demolish', player, buildings: buildings.map(({ id }) => id) }]);
  }

  /** Resolves to whether any was accepted. */
  private async issue(commands: MatchCommand[], cue: Cue = 'order', deed?: string): Promise<boolean> {
    const results = await this.spectator.game.issue(commands);
    const reason = firstRefusal(results);
    if (!results.some(({ accepted }) => accepted)) {
      if (reason) this.refuse(capitalised(reason));
      return false;
    }
    this.spectator.sounds.play(cue);
    if (deed && !this.deeds.value.has(deed)) this.deeds.value = new Set([...this.deeds.value, deed]);
    return true;
  }

  private refuse(reason: string): void {
    this.notice.value = { text: `${reason}.`, sticky: false };
    this.spectator.sounds.play('refuse');
  }

  private onMap({ x, y }: Point): Point {
    const { width, height } = this.spectator.game.map.grid;
    return { x: clamp(x, 0.5, width - 0.5), y: clamp(y, 0.5, height - 0.5) };
  }
}

/** On the minimap, a resource can be meant. A building is more likely to be in the way of a click at its base. */
function roughTarget(thing: Thing | undefined): Thing | undefined {
  return thing?.type === 'building' ? undefined : thing;
}
