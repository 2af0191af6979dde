import type { Move } from '#shared/move';
import type { Card, Combat } from '#shared/snapshot';

const table = ({ hand, player, discard, exhaust }: Combat): string =>
  JSON.stringify([hand.map(({ key }) => key), player.energy, discard.count, exhaust.count]);

const spent = (before: Combat, now: Combat): boolean =>
  now.hand.length < before.hand.length || now.player.energy < before.player.energy;

/** Counts this turn's plays from our own Moves, for as long as they explain all that is seen. */
export class PlayCounter {
  private counts: Combat['playedThisTurn'];
  private last?: Combat;
  private watching = false;
  /** It counts once the game shows it, so that a Move with no effect changes no state. */
  private sent?: Card;

  /** For a Move that was not refused. */
  note({ action }: Move): void {
    if (action.kind === 'playCard') this.sent = this.last?.hand.find(({ key }) => key === action.card);
  }

  lookedAway(): void {
    this.watching = false;
  }

  see(now: Combat | undefined): Combat['playedThisTurn'] {
    const { last, sent, counts } = this;
    if (!now || now.turn !== last?.turn) {
      const began = this.watching && now?.turn === (last?.turn ?? 0) + 1;
      this.counts = began ? { cards: 0, attacks: 0, skills: 0 } : undefined;
      this.sent = undefined;
    } else if (sent && table(now) !== table(last)) {
      this.counts = counts && {
        cards: counts.cards + 1,
        attacks: counts.attacks + Number(sent.type === 'attack'),
        skills: counts.skills + Number(sent.type === 'skill'),
      };
      this.sent = undefined;
    } else if (this.watching ? spent(last, now) : table(now) !== table(last)) {
      this.counts = undefined;
    }
    this.last = now;
    this.watching = true;
    return this.counts;
  }
}
