// What a set of cards tells a net: which cards they are, and their plain numbers, which serve unknown cards too.
import { type Card, Keyword } from '../../game/fight';
import { rulebook } from '../../game';
import type { InputNames, Inputs } from './net';

/** A count that depends on the board is taken to be this. */
const USUAL_COUNT = 2;

const NO_TOTALS = {
  damage: 0,
  hits: 0,
  spread: 0,
  block: 0,
  blocks: 0,
  cost: 0,
  draw: 0,
  energy: 0,
  vulnerable: 0,
  weak: 0,
  lingering: 0,
  attacks: 0,
  skills: 0,
  powers: 0,
  junk: 0,
  exhausts: 0,
  retains: 0,
  starCost: 0,
  stars: 0,
  free: 0,
  count: 0,
};

/** Totals over some cards. */
export type CardTotals = typeof NO_TOTALS;

/** What brings each total, for a card on average, to about 1. */
const scales: Partial<CardTotals> = {
  damage: 0.15,
  spread: 0.3,
  block: 0.25,
  lingering: 0.4,
  cost: 0.7,
  hits: 1,
};

/** All but the count, in the order of `Object.values`, which is much faster than reading each by its name. */
const measures = Object.keys(NO_TOTALS).slice(0, -1) as (keyof CardTotals)[];
const measureScales = measures.map((measure) => 0.06 * (scales[measure] ?? 2));

function addCard(totals: CardTotals, card: Card): void {
  totals.count++;
  if (card.keywords & Keyword.unplayable || card.type === 'status' || card.type === 'curse') {
    totals.junk++;
    return;
  }
  const cost = card.keywords & Keyword.costsX ? USUAL_COUNT : card.cost;
  totals.cost += Math.min(cost, 4);
  totals.starCost += card.starCost;
  if (cost === 0) totals.free++;
  if (card.type === 'attack') totals.attacks++;
  else if (card.type === 'skill') totals.skills++;
  else if (card.type === 'power') totals.powers++;
  if (card.keywords & Keyword.exhaust) totals.exhausts++;
  if (card.keywords & Keyword.retain) totals.retains++;
  for (const { op, to, id, per, amount: base, times: repeats } of card.effects) {
    const amount = Math.min(80, base + (per?.adds === 'amount' ? per.each * USUAL_COUNT : 0));
    const times = Math.min(8, repeats + (per?.adds === 'times' ? per.each * USUAL_COUNT : 0));
    if (op === 'attack' || op === 'ostyAttack') {
      const damage = Math.min(100, (amount + card.extraDamage) * times);
      totals.damage += damage;
      totals.hits += times;
      if (to === 'all') totals.spread += damage;
    } else if (op === 'block' || op === 'summon') {
      totals.block += Math.min(60, (amount + card.extraBlock) * times);
      if (op === 'block') totals.blocks += times;
    } else if (op === 'draw' || op === 'energy' || op === 'stars') totals[op] += Math.min(6, amount);
    else if (id === 'VULNERABLE') totals.vulnerable += Math.min(3, amount);
    else if (id === 'WEAK') totals.weak += Math.min(3, amount);
    else if (id === 'POISON' || id === 'DOOM') totals.lingering += amount * times * (id === 'DOOM' ? 0.4 : 1);
  }
}

/** The same for any order of the same cards. */
export function hashOfCards(cards: readonly Card[]): number {
  let hash = 0;
  for (let at = 0; at < cards.length; at++) {
    const { def, upgraded, cost, extraDamage, extraBlock, replays, keywords } = cards[at]!;
    const code =
      def.serial + ((Number(upgraded) + 2 * cost + 16 * replays + 64 * (extraDamage + extraBlock)) << 11);
    const mixed = Math.imul(code ^ (keywords << 17), 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash;
}

export class CardInputs {
  /** By a card's serial; the next row is for its upgrade. */
  private readonly cardRows: number[] = [];
  private readonly enchantmentRows: Record<string, number>;
  private readonly measureRows: number[];
  private readonly sizeRows: Record<'log' | 'inverse' | 'upgrades', number>;

  constructor(names: InputNames) {
    this.measureRows = Object.values(names.addEach('cards', measures));
    this.sizeRows = names.addEach('size', ['log', 'inverse', 'upgrades']);
    for (const { id, serial } of rulebook.cards.all) {
      this.cardRows[serial] = names.add(`card:${id}`);
      names.add(`card:${id}+`);
    }
    this.enchantmentRows = names.addEach(
      'enchantment',
      rulebook.enchantments.all.map(({ id }) => id),
    );
  }

  /** A card counts for less in a larger deck. */
  static shareIn(size: number): number {
    return 20 / (size + 5);
  }

  /** The cards' own part, each weighing `share`. */
  writeCards(inputs: Inputs, cards: readonly Card[], share: number): CardTotals {
    const totals = { ...NO_TOTALS };
    let upgrades = 0;
    for (const card of cards) {
      addCard(totals, card);
      const row = this.cardRows[card.def.serial];
      inputs.set(row, share);
      if (card.upgraded) upgrades++;
      if (card.upgraded && row !== undefined) inputs.set(row + 1, share);
      if (card.enchantment) inputs.set(this.enchantmentRows[card.enchantment.id], share);
    }
    inputs.set(this.sizeRows.upgrades, upgrades * share * 0.1);
    const amounts = Object.values(totals);
    for (let at = 0; at < measures.length; at++)
      inputs.set(this.measureRows[at], amounts[at]! * share * measureScales[at]!);
    return totals;
  }

  write(inputs: Inputs, cards: readonly Card[]): CardTotals {
    inputs.set(this.sizeRows.log, Math.log((cards.length + 2) / 22));
    inputs.set(this.sizeRows.inverse, CardInputs.shareIn(cards.length) - 0.8);
    return this.writeCards(inputs, cards, CardInputs.shareIn(cards.length));
  }
}

/** A rough figure for what some of the cards' total comes to in a turn. */
export function perTurn(totals: CardTotals, total: number, energy: number): number {
  const drawn = 5 / Math.max(5, totals.count - Math.min(totals.draw, totals.count / 2));
  return total * drawn * Math.min(1, (energy + totals.energy * drawn) / (totals.cost * drawn + 0.01));
}
