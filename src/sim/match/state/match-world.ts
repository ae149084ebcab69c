import type { GridMap } from '../../../nav/index.ts';
import { ObstacleSet } from '../../../nav/space/obstacle-set.ts';
import type { LayoutChange } from '../../layout.ts';
import { MOST_PLAYERS } from '../../maps/skirmish-map.ts';
import type { PopulationCap } from '../../rules/index.ts';
import { Table } from '../../state/table.ts';
import { World } from '../../state/world.ts';
import type { CheckedMatchCommand } from '../commands/schema.ts';
import { FogOfWar } from '../fog-of-war.ts';
import { Quarry } from '../quarry.ts';
import { TargetGrid } from '../target-grid.ts';
import type { MatchEvent } from '../types.ts';
import { Approach, Labour, Soldier } from './components.ts';
import { KINDS, NAMES, Profile, upgradesIn } from './kinds.ts';
import { Fog, History, Players, Projectiles, Queues, Sightings, Structures, Teams } from './tables.ts';

export const MATCH_FORMAT: string = 'marchland-match';

/** What is settled before a match begins. */
export interface Terms {
  /** By player. */
  teams: number[];
  populationCap: PopulationCap;
  mode: 'skirmish' | 'battle';
  treeCount: number;
}

type TableName = 'players' | 'teams' | 'structures' | 'queues' | 'sightings' | 'fog' | 'projectiles' | 'history';

/** A simulation's world, with the state of a game added to its registry. */
export class MatchWorld extends World {
  override readonly format: string = MATCH_FORMAT;
  /** Players mind a jam far more than an overlap. */
  override readonly stallsBeforeSqueezing: number = 3;
  readonly terms: Terms;

  readonly soldier: Soldier = new Soldier();
  readonly approach: Approach = new Approach();
  readonly labour: Labour = new Labour();
  readonly players: Players = new Players();
  readonly teams: Teams = new Teams();
  readonly structures: Structures = new Structures();
  readonly queues: Queues = new Queues();
  readonly sightings: Sightings = new Sightings();
  readonly projectiles: Projectiles = new Projectiles();
  readonly history: History = new History();
  readonly matchTables: Readonly<Record<TableName, Table>>;
  /** Issued and not yet applied. */
  issued: CheckedMatchCommand[] = [];

  readonly fog: FogOfWar;
  /** By player, then kind. */
  readonly profiles: Profile[][] = [];
  /** The rows of the buildings and sites that there are, ascending. */
  readonly standing: number[] = [];
  /** The rows of those that are gone, trees and mines too, but that some team has yet to see gone. */
  unnoticed: number[] = [];
  /** By team: a disc round each building whose ground is broken, with its row as id. */
  readonly buildingsOf: ObstacleSet[];
  readonly targets: TargetGrid;
  readonly quarry: Quarry = new Quarry(this);

  /** These three are filled and used up within a tick. An event is for the teams in the bits of `seenBy`, or for `player`. */
  layoutChanges: LayoutChange[] = [];
  casualties: number[] = [];
  events: { seenBy: number; player?: number; event: MatchEvent }[] = [];

  constructor(map: GridMap, seed: string, terms: Terms) {
    super(map, seed);
    const fog = new Fog();
    this.terms = terms;
    this.fog = new FogOfWar(fog, map);
    this.matchTables = {
      players: new Table(this.players, terms.teams.length),
      teams: new Table(this.teams, MOST_PLAYERS),
      structures: new Table(this.structures, 1),
      queues: new Table(this.queues, 0),
      sightings: new Table(this.sightings, 0),
      fog: new Table(fog, this.fog.rowCount),
      projectiles: new Table(this.projectiles, 0),
      history: new Table(this.history, 0),
    };
    this.register({ soldier: this.soldier, approach: this.approach, labour: this.labour }, this.matchTables);
    this.buildingsOf = Array.from({ length: MOST_PLAYERS }, () => new ObstacleSet(map.width, map.height));
    this.targets = new TargetGrid(map);
    for (const [player, team] of terms.teams.entries()) {
      this.surroundings.noteTeam(team);
      this.outfit(player);
    }
  }

  /** Call when a player's upgrades have changed. */
  outfit(player: number): void {
    const upgrades = upgradesIn(this.players.upgrades[player]);
    this.profiles[player] = KINDS.map((rule) => new Profile(rule, upgrades));
  }

  profileOf(unit: number): Profile {
    return this.profiles[this.body.player[unit]][this.soldier.kind[unit]];
  }

  /** Tells whoever can see the place, and a team whose business it is. */
  announce(event: MatchEvent, team?: number): void {
    const seenBy = this.fog.teamsSeeing(event.x, event.y) | (team === undefined ? 0 : 1 << team);
    this.events.push({ seenBy, event });
  }

  tell(player: number, event: MatchEvent): void {
    this.events.push({ seenBy: 0, player, event });
  }

  override looseState(): object {
    return { ...super.looseState(), terms: this.terms, issued: this.issued, names: NAMES };
  }
}
