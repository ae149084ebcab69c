import type { Cost } from '../rules/index.ts';
import type { MatchWorld } from './state/match-world.ts';

export function priceOf({ gold, wood }: Cost): number {
  return gold + wood;
}

/** What a player is short of, as a sentence, or undefined if it can pay. */
export function shortageOf({ players }: MatchWorld, player: number, { gold, wood }: Cost): string | undefined {
  const lacking = [gold > players.gold[player] && 'gold', wood > players.wood[player] && 'wood'].filter(Boolean);
  return lacking.length > 0 ? `Not enough ${lacking.join(' and ')}` : undefined;
}

export function pay({ players }: MatchWorld, player: number, { gold, wood }: Cost): void {
  players.gold[player] -= gold;
  players.wood[player] -= wood;
}

export function refund(world: MatchWorld, player: number, { gold, wood }: Cost, share: number = 1): void {
  pay(world, player, { gold: -Math.floor(gold * share), wood: -Math.floor(wood * share) });
}

/** Runs up a share of a cost, and pays each whole unit of it as it falls due. Returns the shortage that stops it, if any. */
export function charge(world: MatchWorld, player: number, cost: Cost, share: number): string | undefined {
  const { goldOwed, woodOwed } = world.players;
  const gold = goldOwed[player] + cost.gold * share;
  const wood = woodOwed[player] + cost.wood * share;
  const due = { gold: Math.floor(gold), wood: Math.floor(wood) };
  const shortage = shortageOf(world, player, due);
  if (shortage !== undefined) return shortage;
  pay(world, player, due);
  goldOwed[player] = gold - due.gold;
  woodOwed[player] = wood - due.wood;
  return undefined;
}
