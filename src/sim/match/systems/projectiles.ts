import { NONE } from '../../state/components.ts';
import { fieldsOf } from '../../state/table.ts';
import { STRUCTURE_IDS } from '../quarry.ts';
import type { MatchWorld } from '../state/match-world.ts';
import { type Attacker, hit } from '../weapons.ts';
import { strikeBack } from './combat.ts';

/** The share of its damage that a stone does at the rim of its splash. */
const RIM_SHARE = 0.4;

function hitAndProvoke(world: MatchWorld, attacker: Attacker, share: number): void {
  const { unit } = world.quarry;
  hit(world, attacker, share);
  if (unit !== NONE) strikeBack(world, unit, attacker.id);
}

function land(world: MatchWorld, row: number): void {
  const { projectiles, quarry } = world;
  const attacker = { id: projectiles.shooter[row], kind: projectiles.kind[row], player: projectiles.player[row] };
  const { splash } = world.profiles[attacker.player][attacker.kind];
  const target = projectiles.target[row];
  const x = projectiles.toX[row];
  const y = projectiles.toY[row];
  quarry.seekFrom(x, y, 0);
  if ((splash === 0 || target > STRUCTURE_IDS) && quarry.locate(target)) hitAndProvoke(world, attacker, 1);
  world.announce({ type: 'landed', weapon: splash > 0 ? 'stone' : 'arrow', x, y });
  if (splash === 0) return;
  world.targets.forEachEnemy(world, world.terms.teams[attacker.player], { x, y, radius: splash }, (unit) => {
    quarry.seekFrom(x, y, 0);
    quarry.locateUnit(unit);
    hitAndProvoke(world, attacker, 1 - ((1 - RIM_SHARE) * Math.max(quarry.gap, 0)) / splash);
  });
}

/** Arrows follow their targets, and whatever is due lands. */
export function flyProjectiles(world: MatchWorld): void {
  const { projectiles, entityOfId, position, tick } = world;
  const table = world.matchTables.projectiles;
  const fields = Object.values(fieldsOf(projectiles));
  for (let row = table.count - 1; row >= 0; row--) {
    const isArrow = world.profiles[0][projectiles.kind[row]].splash === 0;
    const unit = isArrow ? entityOfId.get(projectiles.target[row]) : undefined;
    if (unit !== undefined) {
      projectiles.toX[row] = position.x[unit];
      projectiles.toY[row] = position.y[unit];
    }
    if (tick < projectiles.landsAt[row]) continue;
    land(world, row);
    table.count--;
    for (const field of fields) field[row] = field[table.count];
  }
}
