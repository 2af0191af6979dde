import type { Snapshot } from '#shared/snapshot';

/**
 * In a co-op fight, what a Move of this character changes and a partner's seldom does.
 * Nothing elsewhere, where any change of the state answers a Move.
 */
export function ownPart({ screen, waitingFor, partners, combat, run }: Snapshot): string | undefined {
  if (screen !== 'combat' || !combat || !partners?.length) return undefined;
  const { turn, hand, player, playedThisTurn, draw, discard, exhaust } = combat;
  const piles = [draw, discard, exhaust].map(({ count }) => count);
  const cards = hand.map(({ key }) => key);
  return JSON.stringify([
    turn,
    waitingFor === 'partner',
    player.energy,
    cards,
    piles,
    playedThisTurn,
    run?.potions,
  ]);
}
