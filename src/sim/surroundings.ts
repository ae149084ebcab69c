import type { Ground } from '../nav/grid/ground.ts';
import { ObstacleSet } from '../nav/space/obstacle-set.ts';
import { Space } from '../nav/space/space.ts';

/** What stands still, as each team's units see it: walls, boulders, held units and other teams' standing units. */
export class Surroundings {
  readonly boulders: ObstacleSet;
  readonly held: ObstacleSet;
  /** By team. Kept only once there are two, because friends are never obstacles. */
  readonly idle: Map<number, ObstacleSet> = new Map();
  /** The work that all of its spaces have done. It is reset before each pass that has a budget. */
  readonly meter: { work: number } = { work: 0 };
  /** Walls alone. */
  readonly walls: Space;
  /** Walls and boulders. */
  readonly scenery: Space;

  private readonly ground: Ground;
  private readonly spaces: Space[] = [];

  constructor(ground: Ground) {
    this.ground = ground;
    this.boulders = this.newSet();
    this.held = this.newSet();
    this.scenery = new Space(ground, [this.boulders], this.meter);
    this.walls = this.scenery.withoutObstacles();
  }

  get hasEnemies(): boolean {
    return this.idle.size > 1;
  }

  spaceOf(team: number): Space {
    return this.spaces[team];
  }

  /** Says whether the team is new. */
  noteTeam(team: number): boolean {
    if (this.idle.has(team)) return false;
    this.idle.set(team, this.newSet());
    const sets = [...this.idle].sort(([a], [b]) => a - b);
    for (const [viewer] of sets) {
      const enemies = sets.filter(([other]) => other !== viewer).map(([, set]) => set);
      this.spaces[viewer] = new Space(this.ground, [this.boulders, this.held, ...enemies], this.meter);
    }
    return true;
  }

  private newSet(): ObstacleSet {
    return new ObstacleSet(this.ground.width, this.ground.height);
  }
}
