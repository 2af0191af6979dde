import type { Card, Hero } from '../../game/fight';
import { CardInputs, type CardTotals, hashOfCards } from '../learned/card-inputs';
import { fightCards, passedPowers, sparedByCap, writeBoard, writeDeck } from '../learned/fight-inputs';
import { Inputs, lossOf, type Net, RunningSums } from '../learned/net';

interface DeckSums {
  sums: Float64Array;
  totals: CardTotals;
  print: number;
}

const MOST_DECKS_KEPT = 4000;
const ANSWERS_KEPT = 256;

/** Asks the fight's net about the states of one fight, and remembers what they have in common. */
export class Outlook {
  private readonly decks = new Map<number, DeckSums>();
  /** Pairs of the inputs' fingerprint and the loss that they gave. */
  private readonly answers = new Float64Array(2 * ANSWERS_KEPT);
  private readonly inputs = new Inputs();
  private readonly sums: Float64Array;
  private readonly board: RunningSums;
  private readonly worths = [new Map<Card, number>(), new Map<Card, number>()];
  private readonly averages: number[] = [];
  private readonly slopes: (Float64Array | undefined)[] = [];

  constructor(private readonly net: Net) {
    this.sums = net.newSums();
    this.board = new RunningSums(net);
  }

  private deckOf(hero: Hero): DeckSums {
    const cards = hashOfCards(hero.hand) + hashOfCards(hero.draw) + hashOfCards(hero.discard);
    const key = (cards + 3 * hashOfCards(passedPowers(hero))) >> 2;
    let deck = this.decks.get(key + hero.uid);
    if (!deck) {
      if (this.decks.size >= MOST_DECKS_KEPT) this.decks.clear();
      this.inputs.count = 0;
      const totals = writeDeck(this.inputs, hero);
      deck = {
        totals,
        print: this.inputs.fingerprint(1),
        sums: this.net.accumulate(this.net.newSums(), this.inputs),
      };
      this.decks.set(key + hero.uid, deck);
    }
    return deck;
  }

  /** The HP that the rest of the fight is expected to cost a player, from between two rounds. */
  lossAhead(hero: Hero): number {
    const { inputs, answers } = this;
    const deck = this.describe(hero);
    // Many lines leave the net the same inputs, such as all that differ only in Block.
    const print = inputs.fingerprint(deck.print);
    const at = 2 * ((print * 2 ** 20) & (ANSWERS_KEPT - 1));
    if (answers[at] !== print) {
      answers[at] = print;
      answers[at + 1] = lossOf(this.askNet(deck));
    }
    return Math.max(answers[at + 1]! - sparedByCap(hero), Math.min(0, answers[at + 1]!));
  }

  /** Writes the board to `inputs`. */
  private describe(hero: Hero): DeckSums {
    const deck = this.deckOf(hero);
    this.inputs.count = 0;
    writeBoard(this.inputs, hero, deck.totals);
    return deck;
  }

  private askNet(deck: DeckSums): number {
    const { net, inputs, sums } = this;
    const board = this.board.of(inputs);
    for (let unit = 0; unit < sums.length; unit++) sums[unit] = deck.sums[unit]! + board[unit]!;
    // Rounding takes away what the running sums have drifted, so that equal states are worth exactly the same.
    return Math.fround(net.output(sums));
  }

  /** The share of the fight's cost that one more of this card would save. Below 0 it is worse than the deck's average. */
  worthOf(hero: Hero, card: Card): number {
    const worths = this.worths[hero.uid]!;
    let worth = worths.get(card);
    if (worth === undefined) {
      const cards = hero.hand.concat(hero.draw, hero.discard);
      const share = CardInputs.shareIn(cards.length);
      worth = this.saving(hero, [card], share) - this.average(hero, cards, share);
      worths.set(card, worth);
    }
    return worth;
  }

  private average(hero: Hero, cards: readonly Card[], share: number): number {
    return (this.averages[hero.uid] ??= this.saving(hero, cards, share / Math.max(1, cards.length)));
  }

  private saving(hero: Hero, cards: readonly Card[], share: number): number {
    const { net, inputs, sums } = this;
    if (!this.slopes[hero.uid]) {
      this.askNet(this.describe(hero));
      this.slopes[hero.uid] = net.slopes(sums);
    }
    inputs.count = 0;
    fightCards.writeCards(inputs, cards, share);
    net.accumulate(sums.fill(0), inputs);
    const slopes = this.slopes[hero.uid]!;
    let saving = 0;
    for (let unit = 0; unit < sums.length; unit++) saving -= slopes[unit]! * sums[unit]!;
    return saving;
  }
}
