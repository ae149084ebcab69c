import { Commander } from '../ai/commander.ts';
import { Land } from '../ai/land.ts';
import { type Difficulty, TEMPERAMENTS, type Temperament } from '../ai/temperament.ts';
import { isMatch } from '../replay/game.ts';
import type { Playback } from '../replay/playback.ts';
import { type Recorder, recordMatch, recordOn } from '../replay/recorder.ts';
import { type SavedGame, writeSave } from '../replay/save-file.ts';
import type { Match, SkirmishMap } from '../sim/index.ts';
import { layOutBattle } from './grand-battle.ts';
import { type MatchPlan, planOf, type Seat } from './match-plan.ts';

/** Who plays for a person whose match another takes over. */
const STAND_IN: Difficulty = 'normal';

interface Options {
  /** By player: what replaces a seat's usual temperament, and what its computer had in mind. */
  temperaments?: readonly (Temperament | undefined)[];
  computers?: readonly unknown[];
}

/** A match, its computer players and its recording. */
export class Contest {
  readonly recorder: Recorder<Match>;
  /** Whatever is issued to it is recorded. */
  readonly match: Match;
  readonly map: SkirmishMap;
  readonly seats: readonly Seat[];
  /** By player. */
  private readonly commanders: (Commander | undefined)[];

  static begin(plan: MatchPlan, options?: Options): Contest {
    const { seed, seats, mode } = plan;
    const field =
      mode === 'battle' ? layOutBattle(plan.armySize) : { map: plan.map, populationCap: plan.populationCap };
    const players = seats.map(({ team }) => ({ team }));
    return new Contest(
      recordMatch(
        { ...field, mode, seed, players },
        seats.map(({ team, ai }) => ({ team, ai })),
      ),
      options,
    );
  }

  static resume({ recorder, computers }: SavedGame): Contest {
    if (!isMatch(recorder.game)) throw new Error('it is a save of the sandbox');
    return new Contest(recorder as Recorder<Match>, { computers });
  }

  /** Goes on from the moment that a replay shows, with a person as `player` and computers as the rest. */
  static takeOver(playback: Playback, player: number): Contest {
    const game = playback.branch();
    if (game === undefined || !isMatch(game))
      throw new Error('a replay that is shown from its track cannot be taken over');
    const seats = playback.replay.header.seats.map(({ team, ai = STAND_IN }, seat) =>
      seat === player ? { team } : { team, ai },
    );
    return new Contest(recordOn(game, playback.replay, seats, false));
  }

  private constructor(recorder: Recorder<Match>, { temperaments = [], computers = [] }: Options = {}) {
    const { map, seats } = recorder.origin;
    this.recorder = recorder;
    this.match = recorder.game;
    this.map = map;
    this.seats = seats;
    const { populationCap, mode, seed } = planOf(recorder.origin);
    const briefing = { land: new Land(map), teams: this.match.teams, populationCap, mode, seed };
    this.commanders = seats.map(({ ai }, player) => {
      const temperament = temperaments[player] ?? (ai && TEMPERAMENTS[ai]);
      return temperament && new Commander({ ...briefing, player, start: player, temperament }, computers[player]);
    });
  }

  step(): void {
    const { match, commanders } = this;
    commanders.forEach((commander, player) => {
      if (!commander?.hasTurnAt(match.tick) || match.winner !== undefined) return;
      const eyes = { view: () => match.view(player), trees: () => match.trees(player), fog: () => match.fog(player) };
      for (const command of commander.takeTurn(eyes)) match.issue(command);
    });
    match.step();
    for (const [player, commander] of commanders.entries()) commander?.hear(match.events(player), match.tick);
  }

  save(): Uint8Array {
    return writeSave(
      this.recorder,
      this.commanders.map((commander) => commander?.state ?? null),
    );
  }
}
