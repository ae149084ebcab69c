import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { MOST_PLAYERS } from '../../sim/maps/skirmish-map.ts';
import { TEAMS } from '../../view/palette.ts';
import { Button, Swatch } from '../controls.tsx';
import { choices, DIFFICULTIES, type Opponent } from './choices.ts';
import { Choice } from './fields.tsx';

const TEAM_OPTIONS: readonly [number, string][] = Array.from({ length: MOST_PLAYERS }, (_, team) => [
  team,
  String(team + 1),
]);

/** `opponents` are those that the map has room for, and `most` is how many players that is. */
export function Seats({ opponents, most }: { opponents: readonly Opponent[]; most: number }): JSX.Element {
  const { team } = choices.value;
  const change = (seat: number, changes: Partial<Opponent>): void =>
    choices.change({ opponents: opponents.with(seat, { ...opponents[seat], ...changes }) });
  const add = (): void => {
    const taken = [team, ...opponents.map((opponent) => opponent.team)];
    const free = TEAM_OPTIONS.findIndex(([option]) => !taken.includes(option));
    choices.change({ opponents: [...opponents, { ai: opponents[0].ai, team: free }] });
  };
  return (
    <section class="seats" aria-label="Players">
      <div class="seat">
        <h2>Players</h2>
        <span />
        <h2>Team</h2>
      </div>
      <div class="seat">
        <Swatch player={0} />
        <span>You</span>
        <Choice
          label="Your team"
          options={TEAM_OPTIONS}
          value={team}
          choose={(next) => choices.change({ team: next })}
        />
      </div>
      {opponents.map((opponent, seat) => {
        const { name } = TEAMS[seat + 1];
        return (
          <div class="seat" key={name}>
            <Swatch player={seat + 1} />
            <Choice
              label={`${name}’s difficulty`}
              options={DIFFICULTIES}
              value={opponent.ai}
              choose={(ai) => change(seat, { ai })}
            />
            <Choice
              label={`${name}’s team`}
              options={TEAM_OPTIONS}
              value={opponent.team}
              choose={(next) => change(seat, { team: next })}
            />
            {opponents.length > 1 && (
              <Button
                label={`Remove ${name}`}
                icon={X}
                look="icon"
                onClick={() => choices.change({ opponents: opponents.toSpliced(seat, 1) })}
              />
            )}
          </div>
        );
      })}
      {opponents.length + 1 < MOST_PLAYERS && (
        <div class="row">
          <Button label="Add a computer player" icon={Plus} disabled={opponents.length + 1 >= most} onClick={add} />
          {opponents.length + 1 >= most && <small>This map has room for {most}.</small>}
        </div>
      )}
    </section>
  );
}
