// A player's hand, whose cards show their numbers and costs as the board changes them.
import type { Card as ShownCard, Snapshot } from '#shared/snapshot';
import {
  amountOf,
  BLADE,
  canPlay,
  type Card,
  changed,
  costOf,
  deckCard,
  first,
  forTurn,
  type Hero,
  is,
  Keyword,
  Mod,
  starCostOf,
  sum,
} from '../../game/fight';
import { calibrate, discrepancies, restingCard } from '../things/calibrate';
import { type CardReading, readCard } from '../things/cards';
import { type Secret, secret } from './secrets';

interface HandCard {
  source: ShownCard;
  reading: CardReading;
  /** The same card where it shows no modifier. */
  twin: Card | undefined;
}

/** The first game's mod and older ones give a card's numbers without the player's modifiers. */
const showsBases = ({ vars = {} }: ShownCard, game: Snapshot['game']): boolean =>
  game === 'sts1' ||
  (Object.keys(vars).length > 0 && Object.values(vars).every(({ current }) => current === undefined));

/** The card at the cost shown. What makes it differ from its twin's is taken to last for this turn. */
function priced(hero: Hero, card: Card, twin: Card | undefined): Card {
  if (is(card, Keyword.costsX)) return card;
  const printed = twin ?? deckCard(card.def, card.upgraded);
  const starCost = first(hero, Mod.freesStars, card) ? printed.starCost : card.starCost;
  const discount = card.def.discount?.(hero, card) ?? 0;
  const bonus = sum(hero, Mod.costBonus, card);
  const isFloored = card.cost === 0 && printed.cost - discount + bonus <= 0;
  if (isFloored || first(hero, Mod.frees, card)) return changed(card, { cost: printed.cost, starCost });
  const cost = card.cost - bonus + discount;
  return cost === 0 && printed.cost > 0
    ? forTurn(changed(card, { cost: printed.cost, starCost }), hero.turn, -printed.cost)
    : changed(card, { cost, starCost });
}

/** The game may allow or forbid a card for a reason that the rules don't know. */
function permitted(hero: Hero, card: Card, allowed: boolean | undefined): Card {
  if (allowed === undefined || allowed === canPlay(hero, card)) return card;
  if (!allowed) return forTurn(card, hero.turn, 0, Keyword.unplayable);
  const isDear = costOf(hero, card) > hero.energy || starCostOf(hero, card) > hero.stars;
  const def = card.def.playableIf ? { ...card.def, playableIf: undefined } : card.def;
  return forTurn(
    changed(card, { def, keywords: card.keywords & ~Keyword.unplayable }),
    hero.turn,
    0,
    isDear ? Keyword.free : 0,
  );
}

export class Hand {
  private readonly cards: HandCard[];
  /** Only while the player is to move does the mod say what can be played. */
  private readonly isLive: boolean;

  /** Puts the cards in the hand, with their bases as far as they are known. */
  constructor(
    private readonly hero: Hero,
    { game, combat, screen, waitingFor }: Snapshot,
  ) {
    this.isLive = screen === 'combat' && !waitingFor && !hero.done;
    this.cards = combat!.hand.map((source) => {
      const read = readCard(source, game);
      const reading = showsBases(source, game)
        ? { card: game === 'sts1' ? restingCard(read) : read.card, shown: {} }
        : read;
      return { source, reading, twin: undefined };
    });
    hero.hand = this.cards.map(({ reading }) => reading.card);
  }

  /** Once the piles are there. */
  findTwins(): void {
    const { deck, draw, discard, exhaust } = this.hero;
    const resting = [deck, draw, discard, exhaust].flat();
    for (const one of this.cards) {
      const { def, upgraded, enchantment } = one.reading.card;
      const twin = resting.find(
        (card) => card.def === def && card.upgraded === upgraded && card.enchantment === enchantment,
      );
      // The bases that a mod reports are better than any twin's.
      one.twin = twin && one.source.vars ? changed(twin, { vars: one.reading.card.vars }) : twin;
    }
  }

  /** Not 0 for each number or verdict that the board, as it stands, doesn't explain. */
  discrepancies(): number[] {
    const { hero } = this;
    return this.cards.flatMap(({ source, reading, twin }) => {
      const card = priced(hero, reading.card, twin);
      const verdict = this.isLive && source.playable !== undefined && source.playable !== canPlay(hero, card);
      const usualCost = card.def.discount ? (twin ?? deckCard(card.def, card.upgraded)).cost : card.cost;
      return [...discrepancies(hero, reading, twin), Number(verdict), card.cost - usualCost];
    });
  }

  /** Makes each card show what the mod shows. Gives the bases that rounding leaves open. */
  settle(): Secret[] {
    const { hero } = this;
    const versions = this.cards.map(({ source, reading, twin }) =>
      calibrate(hero, reading, twin).map((card) => {
        // The blade shows the replays that Sword Sage gives it.
        const granted = card.def.id === BLADE ? amountOf(hero, 'SWORD_SAGE') : 0;
        const own = changed(priced(hero, card, twin), { replays: Math.max(0, card.replays - granted) });
        return permitted(hero, own, this.isLive ? source.playable : undefined);
      }),
    );
    hero.hand = versions.map(([card]) => card!);
    return versions.map((cards, at) =>
      secret(
        cards.map((card) => [card, 1] as const),
        ({ heroes }, card) => void (heroes[hero.uid]!.hand[at] = card),
      ),
    );
  }
}
