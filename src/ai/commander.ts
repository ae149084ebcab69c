import seedrandom from 'seedrandom';
import * as v from 'valibot';
import { type MatchCommand, type MatchEvent, TICKS_PER_SECOND } from '../sim/index.ts';
import { commandBattle } from './battle.ts';
import { scout, takeNote } from './intelligence.ts';
import { assignWorkers, manSites, shelterWorkers } from './labour.ts';
import { type CommanderState, commanderStateSchema, freshMemory, type Memory } from './memory.ts';
import { spend } from './spending.ts';
import { leadSquads } from './squads.ts';
import { commandGarrison } from './strategy.ts';
import { type Briefing, type Eyes, Turn } from './turn.ts';

/** In seconds: how long it leaves alone a place where a worker has failed. */
const SHUNNED_SECONDS = 45;

export interface CommanderSetup extends Briefing {
  mode: 'skirmish' | 'battle';
  /** Its place among the map's starts. */
  start: number;
  seed: number | string;
}

/** A computer player. It is shown what a person in its seat would be, and answers with commands. */
export class Commander {
  private readonly setup: CommanderSetup;
  private readonly memory: Memory;
  private readonly random: seedrandom.StatefulPRNG<seedrandom.State.Xor128>;
  private readonly turnTicks: number;

  /** `saved` is an earlier `state`. One from a version that thought otherwise is passed over, and it looks round afresh. */
  constructor(setup: CommanderSetup, saved?: unknown) {
    const { land, start, seed, player } = setup;
    const state =
      v.is(commanderStateSchema, saved) && saved.memory.seenAt.length === land.places.length ? saved : undefined;
    this.setup = setup;
    this.memory = state?.memory ?? freshMemory(land.starts[start], land.places.length);
    this.random = seedrandom.xor128(`${seed} player ${player}`, { state: state?.random ?? true });
    this.turnTicks = setup.temperament.turnSeconds * TICKS_PER_SECOND;
  }

  /** It shares memory with this commander, so write it out before the next turn. */
  get state(): CommanderState {
    return { memory: this.memory, random: this.random.state() };
  }

  /** Players take their turns on different ticks, so that no tick is slow. */
  hasTurnAt(tick: number): boolean {
    return (tick + 2 * this.setup.player) % this.turnTicks === 0;
  }

  /** Call after each step with what its player saw happen. */
  hear(events: readonly MatchEvent[], tick: number): void {
    const { memory } = this;
    const { teams, player } = this.setup;
    for (const event of events) {
      if (event.type === 'died' && teams[event.player] !== teams[player])
        memory.enemies[event.kind] = Math.max((memory.enemies[event.kind] ?? 0) - 1, 0);
      if (event.type === 'hindered' && event.workplace !== undefined)
        memory.shunned.push({ ...event.workplace, until: tick + SHUNNED_SECONDS * TICKS_PER_SECOND });
    }
  }

  takeTurn(eyes: Eyes): MatchCommand[] {
    const turn = new Turn(this.setup, this.memory, this.random, eyes);
    takeNote(turn);
    if (this.setup.mode === 'battle') {
      commandBattle(turn);
    } else {
      shelterWorkers(turn);
      scout(turn);
      spend(turn);
      manSites(turn);
      assignWorkers(turn);
      leadSquads(turn);
      commandGarrison(turn);
    }
    return turn.commands;
  }
}
