// What things do, from our own records, where the mod doesn't say.
import type { Card, Potion, Relic, Snapshot } from '#shared/snapshot';
import { rulebook } from '#engine/game/index';
import { deckCard } from '#engine/game/fight/index';
import { cardText, enchantmentText, nameOf, potionText, relicText } from '#engine/game/words/index';
import { explain } from './items';

const MOST_NAMED = 6;

function withCardText(card: Card): Card {
  const def = rulebook.cards.find(card.id);
  const { enchantment } = card;
  const enchantmentDef = enchantment && rulebook.enchantments.find(enchantment.id);
  const [plain, upgraded] = def ? [deckCard(def), deckCard(def, true)] : [];
  const present = card.upgraded ? upgraded : plain;
  const cost = upgraded && upgraded.cost !== plain?.cost ? `Costs ${upgraded.cost}. ` : '';
  return {
    ...card,
    text: card.text || (present && cardText(present, 'en')),
    upgradeText: card.upgraded
      ? undefined
      : card.upgradeText || (upgraded && cost + cardText(upgraded, 'en')),
    enchantment: enchantment && {
      ...enchantment,
      text:
        enchantment.text ||
        (enchantmentDef && enchantmentText(enchantmentDef, enchantment.amount ?? 1, 'en')),
    },
  };
}

function withRelicText(relic: Relic): Relic {
  const def = relic.text ? undefined : rulebook.relics.find(relic.id);
  return def ? { ...relic, text: relicText(def, 'en') } : relic;
}

function withPotionText(potion: Potion): Potion {
  const def = potion.text ? undefined : rulebook.potions.find(potion.id);
  return def ? { ...potion, text: potionText(def, 'en') } : potion;
}

function withTexts<Holder extends { card?: Card; relic?: Relic; potion?: Potion; key: string }>(
  holder: Holder,
): Holder {
  const { card, relic, potion } = holder;
  return {
    ...holder,
    ...(card && { card: withCardText(card) }),
    ...(relic && { relic: withRelicText(relic) }),
    ...(potion && { potion: withPotionText(potion) }),
  };
}

/** The mod's own text always wins. Our records are of the second game only. */
export function withRulesText(snapshot: Snapshot): Snapshot {
  if (snapshot.game !== 'sts2') return snapshot;
  const { run, combat, shop, selection } = snapshot;
  return {
    ...snapshot,
    run: run && {
      ...run,
      deck: run.deck?.map(withCardText),
      relics: run.relics?.map(withRelicText),
      potions: run.potions?.map(withPotionText),
    },
    combat: combat && { ...combat, hand: combat.hand.map(withCardText) },
    shop: shop && { ...shop, items: shop.items?.map(withTexts) },
    selection: selection && { ...selection, cards: selection.cards.map(withCardText) },
    rewards: snapshot.rewards?.map(withTexts),
    cards: snapshot.cards?.map(withCardText),
    relics: snapshot.relics?.map(withRelicText),
    bundles: snapshot.bundles?.map((cards) => cards.map(withCardText)),
  };
}

/** What the cards, relics, potions and enchantments that an event's choices name do. */
export function namedInEvent({ game, event }: Snapshot): string[] {
  if (game !== 'sts2' || !event) return [];
  const said = event.options.flatMap(({ locked, text }) => (locked ? [] : (text ?? []))).join('\n');
  const linesOf = <Def extends Parameters<typeof nameOf>[0]>(
    defs: readonly Def[],
    text: (def: Def) => string,
  ): string[] =>
    defs.flatMap((def) => {
      const name = [nameOf(def, 'en'), nameOf(def, 'zh')].find((each) => names(said, each));
      return name && !/^(?:STRIKE|DEFEND)_/.test(def.id) ? explain(name, text(def)) : [];
    });
  return [
    ...linesOf(rulebook.enchantments.all, (def) => enchantmentText(def, amountAfter(said, def), 'en')),
    ...linesOf(rulebook.relics.all, (def) => relicText(def, 'en')),
    ...linesOf(rulebook.potions.all, (def) => potionText(def, 'en')),
    ...linesOf(rulebook.cards.all, (def) => cardText(deckCard(def), 'en')),
  ].slice(0, MOST_NAMED);
}

/** As a whole word, or its plural. One Chinese character is part of too many words. */
function names(text: string, name: string): boolean {
  const at = name.length > 1 ? text.indexOf(name) : -1;
  return at >= 0 && !/[a-z]/i.test(text[at - 1] ?? '') && !/^s?[a-rt-z]/.test(text.slice(at + name.length));
}

/** The 2 of "Sharp 2". */
function amountAfter(text: string, def: Parameters<typeof nameOf>[0]): number {
  const after = text.split(nameOf(def, 'en'))[1] ?? text.split(nameOf(def, 'zh'))[1] ?? '';
  return Number(/^\s*(\d+)/.exec(after)?.[1] ?? 1);
}
