import {
  Ban,
  Flag,
  Footprints,
  Hammer,
  Hand,
  Hourglass,
  type LucideIcon,
  Repeat,
  Shield,
  Swords,
  Trash2,
  Users,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { UNITS, type Ware } from '../../sim/rules/index.ts';
import { CARD_COLUMNS, CARD_PLACES, type CardButton, type OrderName } from '../../view/match/command-card.ts';
import type { Commander } from '../../view/match/commander.ts';
import { keepFocus } from '../controls.tsx';
import { hintFor } from './match-messages.tsx';
import { keyOf, type MatchProps, Portrait } from './parts.tsx';

const ICONS: Readonly<Record<OrderName, LucideIcon>> = {
  attack: Swords,
  move: Footprints,
  stop: Hand,
  hold: Shield,
  patrol: Repeat,
  repair: Hammer,
  rally: Flag,
  unqueue: Ban,
  remove: Trash2,
};
const RESOURCES = ['gold', 'wood'] as const;

export function CommandCard(props: MatchProps & { commander: Commander }): JSX.Element {
  const { commander, spectator } = props;
  const [card, held, hinted] = [commander.card.value, commander.inHand.value, hintFor(props)?.button];
  const { player } = spectator.game.view;
  const places = Array.from({ length: CARD_PLACES }, (_, place) => {
    const button = card.find((candidate) => candidate.place === place);
    if (!button) return <div key={place} class="empty" />;
    const { id, label, refusal } = button;
    const Icon = button.type === 'order' ? ICONS[button.id] : undefined;
    return (
      <button
        key={id}
        type="button"
        class={`button ${id === hinted && !refusal && !held ? 'hinted' : ''}`}
        aria-label={label}
        aria-describedby={`tip-${id}`}
        aria-keyshortcuts={keyOf(id)}
        aria-disabled={refusal !== undefined}
        aria-pressed={id === held?.id || undefined}
        onMouseDown={keepFocus}
        onClick={({ shiftKey }) => commander.press(button, shiftKey)}
      >
        <kbd>{keyOf(id)}</kbd>
        {Icon && <Icon aria-hidden />}
        {button.type !== 'order' && (
          <>
            <Portrait name={button.id} player={player} />
            <span class="price">
              {RESOURCES.map(
                (resource) =>
                  button.ware.cost[resource] > 0 && (
                    <b key={resource} class={resource}>
                      {button.ware.cost[resource]}
                    </b>
                  ),
              )}
            </span>
          </>
        )}
        <span class="name">{label}</span>
        <Tip button={button} />
      </button>
    );
  });
  return (
    <section class="panel card" aria-label="Commands" style={{ '--columns': CARD_COLUMNS }}>
      {places}
    </section>
  );
}

function Tip({ button }: { button: CardButton }): JSX.Element {
  const { id, label, about, refusal } = button;
  return (
    <span class="panel tip" role="tooltip" id={`tip-${id}`}>
      <span class="tip-title">
        {label} {keyOf(id) && <kbd>{keyOf(id)}</kbd>}
      </span>
      {button.type !== 'order' && <Price ware={button.ware} />}
      <span>{about}</span>
      {UNITS.some(({ name }) => name === id) && <small>Shift trains five.</small>}
      {refusal && <strong class="refusal">{refusal}.</strong>}
    </span>
  );
}

function Price({ ware }: { ware: Ware<string> }): JSX.Element {
  const population = UNITS.find(({ name }) => name === ware.name)?.population;
  return (
    <span class="facts">
      {RESOURCES.filter((resource) => ware.cost[resource] > 0).map((resource) => (
        <span key={resource}>
          <Portrait name={resource} />
          {ware.cost[resource]} {resource}
        </span>
      ))}
      {population && (
        <span>
          <Users role="img" aria-label="Population" />
          {population}
        </span>
      )}
      <span>
        <Hourglass aria-hidden />
        {ware.seconds} s
      </span>
    </span>
  );
}
