// The merchant, and his impostor.
import { rulebook } from '../../content';
import type { RelicRarity } from '../../fight';
import { ASCENSION } from '../ascension';
import { canEdit, canTakePotion, owns, setCounter } from '../belongings';
import { drawPotion } from '../gains';
import { gainRelic, remove, type CardSource, type EventFight, type Outcome } from '../outcomes';
import { drawCards } from '../random-cards';
import { drawRelic } from '../relic-bag';
import { relicFactor, STANDING } from '../relics/standing';
import {
  PROCEED,
  schedule,
  type Climber,
  type Run,
  type ScreenAction,
  type ScreenOf,
  type ScreenRules,
  type Ware,
} from '../state';

type Prices = Readonly<Record<string, number>>;

const CARD_PRICES: Prices = { common: 50, uncommon: 75, rare: 150 };
const POTION_PRICES: Prices = { common: 50, uncommon: 75, rare: 100 };
const RELIC_PRICES: Prices = { common: 175, uncommon: 225, rare: 275, shop: 200 };
const FAKE_PRICE = 50;
const FAKES =
  'ANCHOR BLOOD_VIAL HAPPY_FLOWER LEES_WAFFLE MANGO ORICHALCUM SNECKO_EYE STRIKE_DUMMY VENERABLE_TEA_SET'
    .split(' ')
    .map((id) => `FAKE_${id}`);

const CARD_SHELF: readonly CardSource[] = [
  ...(['attack', 'attack', 'skill', 'skill', 'power'] as const).map(
    (type) => ({ type, odds: 'shop' }) as const,
  ),
  { pool: 'colorless', rarity: 'uncommon' },
  { pool: 'colorless', rarity: 'rare' },
];
const OWN_CARDS = 5;

const priced = (run: Run, { player }: Climber, base: number, spread: number): number =>
  Math.floor(
    Math.round(base * (1 + spread * (2 * run.random.fraction() - 1))) * relicFactor(player, 'priceFactor'),
  );

function cardWare(
  run: Run,
  climber: Climber,
  source: CardSource,
  stock: readonly Ware[],
  onSale = false,
): Ware[] {
  const shown = stock.flatMap((ware) => (ware.kind === 'card' ? [ware.card] : []));
  const before = shown.length;
  const card = drawCards(run, climber, source, 1, shown)[before];
  if (!card) return [];
  const price = priced(run, climber, CARD_PRICES[card.def.rarity]! * (source.pool ? 1.15 : 1), 0.05);
  return [
    onSale ? { kind: 'card', card, price: Math.floor(price / 2), onSale } : { kind: 'card', card, price },
  ];
}

function relicWare(run: Run, climber: Climber, rarity?: RelicRarity): Ware {
  const id = drawRelic(run, climber, rarity, 'shop');
  return {
    kind: 'relic',
    id,
    price: priced(run, climber, RELIC_PRICES[rulebook.relics.get(id).rarity] ?? 1, 0.15),
  };
}

function potionWare(run: Run, climber: Climber, stock: readonly Ware[]): Ware {
  const shown = stock.flatMap((ware) => (ware.kind === 'potion' ? [ware.id] : []));
  const id = drawPotion(run, climber.player, undefined, shown);
  return {
    kind: 'potion',
    id,
    price: priced(run, climber, POTION_PRICES[rulebook.potions.get(id).rarity]!, 0.05),
  };
}

function removalWare(run: Run, { player, removalsBought }: Climber): Ware {
  const price = run.ascension >= ASCENSION.dearRemoval ? 100 + 50 * removalsBought : 75 + 25 * removalsBought;
  return { kind: 'removal', price: Math.floor(price * relicFactor(player, 'priceFactor')) };
}

function handOver(ware: Ware): Outcome {
  if (ware.kind === 'card') return { kind: 'gainCard', card: ware.card };
  if (ware.kind === 'removal') return remove(1);
  return ware.kind === 'relic' ? gainRelic(ware.id) : { kind: 'gainPotions', count: 1, id: ware.id };
}

export function openShop(run: Run, climber: Climber): void {
  const wares: Ware[] = [];
  const sale = run.random.int(OWN_CARDS);
  CARD_SHELF.forEach((source, slot) => wares.push(...cardWare(run, climber, source, wares, slot === sale)));
  wares.push(relicWare(run, climber), relicWare(run, climber), relicWare(run, climber, 'shop'));
  for (let count = 0; count < 3; count++) wares.push(potionWare(run, climber, wares));
  wares.push(removalWare(run, climber));
  if (!owns(climber.player, 'LORDS_PARASOL')) return schedule(climber, [{ kind: 'shop', wares }]);
  schedule(climber, [
    ...wares.map(handOver),
    { kind: 'shop', wares: wares.map((ware) => ({ ...ware, sold: true })) },
  ]);
}

export function openFakeShop(run: Run, climber: Climber): void {
  const wares = run.random
    .sample(FAKES, 6)
    .map((id): Ware => ({ kind: 'relic', id, price: priced(run, climber, FAKE_PRICE, 0.15) }));
  climber.agenda.push({ kind: 'shop', wares, fake: true });
}

/** What a Foul Potion starts at the impostor's stall. */
export const fakeMerchantFight = (wares: readonly Ware[]): EventFight => ({
  kind: 'fight',
  encounter: 'FAKE_MERCHANT_EVENT_ENCOUNTER',
  hallwayRewards: true,
  prizes: [
    { kind: 'gold', amount: 300 },
    { kind: 'relic', id: 'FAKE_MERCHANTS_RUG' },
    ...wares.flatMap((ware) =>
      ware.kind === 'relic' && !ware.sold ? [{ kind: 'relic', id: ware.id } as const] : [],
    ),
  ],
});

/** What The Courier puts in the place of a ware. */
function restock(run: Run, climber: Climber, sold: Ware, stock: readonly Ware[]): Ware | undefined {
  if (sold.kind === 'relic') return relicWare(run, climber);
  if (sold.kind === 'potion') return potionWare(run, climber, stock);
  if (sold.kind !== 'card') return undefined;
  const { pool, rarity, type } = sold.card.def;
  return cardWare(run, climber, pool === 'colorless' ? { pool, rarity } : { type, odds: 'shop' }, stock)[0];
}

/** A relic bought here changes the prices and the cards at once. */
function underRelic(ware: Ware, id: string): Ware {
  const { priceFactor = 1, newCard } = STANDING[id] ?? {};
  const price = Math.floor(ware.price * priceFactor);
  return ware.kind === 'card' && newCard ? { ...ware, price, card: newCard(ware.card) } : { ...ware, price };
}

export const SHOP: ScreenRules<ScreenOf<'shop'>> = {
  actions(_run, { player }, { wares }) {
    const actions: ScreenAction[] = [];
    wares.forEach(({ kind, sold, price }, ware) => {
      const useless =
        (kind === 'potion' && !canTakePotion(player)) || (kind === 'removal' && !canEdit(player, remove(1)));
      if (!sold && price <= player.gold && !useless) actions.push({ kind: 'buy', ware });
    });
    actions.push(PROCEED);
    return actions;
  },

  act(run, climber, screen, action) {
    if (action.kind !== 'buy') return;
    const { player } = climber;
    const ware = screen.wares[action.ware]!;
    player.gold -= ware.price;
    setCounter(player, 'MAW_BANK', 1);
    if (ware.kind === 'removal') climber.removalsBought++;
    const fresh =
      owns(player, 'THE_COURIER') && !screen.fake ? restock(run, climber, ware, screen.wares) : undefined;
    let wares = screen.wares.with(action.ware, fresh ?? { ...ware, sold: true });
    if (ware.kind === 'relic') wares = wares.map((other) => underRelic(other, ware.id));
    schedule(climber, [handOver(ware), { ...screen, wares }]);
  },
};
