import type { JSX } from 'preact';
import { QUEUE_LENGTH } from '../../sim/rules/index.ts';
import { leadingBuildings, queueOf } from '../../view/match/command-card.ts';
import { aboutOf, factsOf, HOLDUPS, healthOf, statusOf } from '../../view/match/facts.ts';
import type { Seated } from '../../view/match/match-stage.ts';
import { MOST_LISTED } from '../../view/match/readout.ts';
import { type Building, relationTo, type Thing } from '../../view/match/things.ts';
import { capitalised, formatCount, plural } from '../../view/wording.ts';
import { Button, Swatch } from '../controls.tsx';
import { Gauge, Portrait } from './parts.tsx';

export function SelectionPanel(seated: Seated): JSX.Element | null {
  const { total, listed } = seated.spectator.readout.value.selection;
  if (total === 0) return null;
  return (
    <section class="panel selection" aria-label="Selection">
      {total === 1 ? <Single {...seated} thing={listed[0]} /> : <Several {...seated} />}
    </section>
  );
}

function Single({ thing, ...seated }: Seated & { thing: Thing }): JSX.Element {
  const { game, readout } = seated.spectator;
  const relation = relationTo(game, thing.player);
  const health = healthOf(thing);
  // What the others have researched is not known.
  const upgrades = relation === 'own' ? readout.value.stock.upgrades : [];
  const facts = thing.type === 'unit' || thing.type === 'building' ? factsOf(thing.kind, upgrades) : [];
  const isBusy = thing.type === 'building' && queueOf(thing).length > 0;
  return (
    <div class="single">
      <div class="likeness">
        <Portrait name={thing.kind} player={thing.player} />
        {health && <Gauge label="Health" tone="health" share={health.now / health.most} />}
        {health && `${formatCount(health.now)} / ${formatCount(health.most)}`}
      </div>
      <div class="details">
        <header>
          <h2>{thing.kind === 'mine' ? 'Gold mine' : capitalised(thing.kind)}</h2>
          {thing.player >= 0 && (!seated.commander || relation !== 'own') && (
            <Swatch player={thing.player} note={seated.commander && relation} />
          )}
          <span class="status">{statusOf(thing)}</span>
        </header>
        {thing.type === 'building' && thing.structure.built < 1 && (
          <Gauge label="Built" tone="work" share={thing.structure.built} />
        )}
        {isBusy ? <Queue {...seated} building={thing} /> : <p>{aboutOf(thing)}</p>}
        <dl class="facts">
          {facts.map(({ name, value, note }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <b>{value}</b> {note && <small>({note})</small>}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Queue({ building, commander }: Seated & { building: Building }): JSX.Element {
  const { queue = [], progress = 0, holdup } = building.structure.production ?? {};
  const places = Array.from({ length: QUEUE_LENGTH }, (_, place) => {
    const product = queue[place];
    if (!product) return <div key={place} class="empty" />;
    return (
      <Button
        key={place}
        label={`Cancel ${product}`}
        look="icon"
        onClick={() => commander?.unqueue(building.id, place)}
      >
        <Portrait name={product} player={building.player} />
      </Button>
    );
  });
  return (
    <div class="queue">
      <fieldset class="row" aria-label="Queue">
        {places}
      </fieldset>
      <Gauge label={capitalised(queue[0])} tone="work" share={progress} />
      {holdup ? (
        <strong class="refusal">{HOLDUPS[holdup]}</strong>
      ) : (
        commander && <small>Click one to cancel it.</small>
      )}
    </div>
  );
}

function Several({ spectator, commander }: Seated): JSX.Element {
  const { selection, readout, game } = spectator;
  const { total, kinds, listed, buildings } = readout.value.selection;
  const { player } = readout.value;
  const hasTurns = total === buildings.length && kinds.length > 1;
  const leading = hasTurns ? leadingBuildings(buildings, commander?.turn.value ?? 0)[0].kind : undefined;
  const pickKind = (kind: Thing['kind'], { shiftKey }: MouseEvent): void =>
    spectator.select(selection.ofKind(kind), shiftKey ? 'toggle' : 'replace');
  const pick = ({ type, id, kind }: Thing, event: MouseEvent): void => {
    // The army has been through several frames since this was rendered, so a unit is found afresh.
    const choice =
      type === 'unit' ? { units: [game.army.latest.id.indexOf(id)].filter((i) => i >= 0) } : { fixtures: [id] };
    if (event.ctrlKey || event.metaKey) pickKind(kind, event);
    else spectator.select(choice, event.shiftKey ? 'toggle' : 'replace');
  };
  const counted = ({ kind, count }: (typeof kinds)[number]): string =>
    `${formatCount(count)} ${count > 1 ? plural(kind) : kind}`;
  return (
    <div class="several">
      <header>
        <h2>{kinds.length === 1 ? counted(kinds[0]) : `${formatCount(total)} selected`}</h2>
        <small>{hasTurns ? 'Tab turns to the next kind.' : 'Click to single out, Shift-click to drop.'}</small>
      </header>
      <div class="members">
        {total > MOST_LISTED
          ? kinds.map((count) => (
              <Button
                key={count.kind}
                label={counted(count)}
                kind="kind"
                onClick={(event) => pickKind(count.kind, event)}
              >
                <Portrait name={count.kind} player={player} />
                {counted(count)}
              </Button>
            ))
          : listed.map((thing) => {
              const { now = 1, most = 1 } = healthOf(thing) ?? {};
              const queued = thing.type === 'building' ? queueOf(thing).length : 0;
              return (
                <Button
                  key={thing.id}
                  label={`${capitalised(thing.kind)}, health ${now}`}
                  pressed={thing.kind === leading || undefined}
                  onClick={(event) => pick(thing, event)}
                >
                  <Portrait name={thing.kind} player={player} />
                  <Gauge label="Health" tone="health" share={now / most} />
                  {queued > 0 && <b class="queued">{queued}</b>}
                </Button>
              );
            })}
      </div>
    </div>
  );
}
