import type { Card, CardModifier, CardVar, Creature, Named, Pile, Potion, Relic } from '#shared/snapshot';
import { afflictionIn, enchantmentNamed } from '../card-modifiers';
import { cardType, targetKind } from '../enums';
import { keyCards, keyPile, type UnkeyedCard } from '../keys';
import { plainText } from '../markup';
import type { ModCatalogue, Collection } from './catalogue';
import type { WireCard, WireCreature, WirePile, WirePotion, WireRelic } from './wire';

type Text = string | null | undefined;

/** `Name+*3 [cost]: rules`, where all but the name may be missing. */
const PILE_LINE = /^([^[：*]*)(?:\*(\d{1,3}))? ?(?:\[(X|\d+)?([^\]]*)\])?[:：]?(.*)$/s;

/** Turns the mod's cards, relics, potions and powers into ours, filling gaps from the catalogue and the deck. */
export class Items {
  private readonly owned: Map<Text, WireCard>;

  constructor(
    readonly catalogue: ModCatalogue,
    private readonly deck: readonly WireCard[],
  ) {
    this.owned = new Map(deck.map((card) => [card.card_id, card]));
  }

  /** Only the deck's `groups` of equal cards name enchantments, so each card is looked up there by its text. */
  cards(cards: readonly WireCard[], groups?: WirePile): Card[] {
    const enchanted = (groups ? (this.pile(groups).cards ?? []) : []).filter(
      ({ enchantment }) => enchantment,
    );
    return keyCards(
      cards.map((wire) => {
        const card = this.card(wire);
        const place = enchanted.findIndex(
          ({ id, name, text }) => id === card.id && name === card.name && text === card.text,
        );
        const enchantment = place < 0 ? undefined : enchanted.splice(place, 1)[0]?.enchantment;
        return enchantment ? { ...card, enchantment: withAmount(enchantment, wire) } : card;
      }),
    );
  }

  card(card: Omit<WireCard, 'index'>, mods?: string[] | null): UnkeyedCard {
    const id = card.card_id ?? '';
    const entry = this.catalogue.get('card', id);
    const owned = this.owned.get(id);
    const upgraded = card.upgraded ?? false;
    const name = card.name || id;
    const type = card.card_type || entry?.type || owned?.card_type;
    const target = card.target_type ?? entry?.target;
    const starCost = card.star_cost ?? entry?.star_cost ?? 0;
    const values = card.dynamic_values ?? [];
    const keywords = new Set([...(mods ?? []), ...((!upgraded && entry?.keywords) || [])]);
    const upgradeText = !upgraded && entry?.upgrade?.description;
    const text =
      plainText(card.resolved_rules_text) ??
      plainText(card.rules_text, Object.fromEntries(values.map((v) => [v.name, v.current_value ?? 0])));
    const enchantment = mods?.flatMap((mod) => enchantmentNamed(mod) ?? [])[0];
    return {
      id,
      name: upgraded && !name.includes('+') ? `${name}+` : name,
      text,
      upgraded,
      type: type ? cardType(type) : undefined,
      rarity: (card.rarity || entry?.rarity || owned?.rarity)?.toLowerCase(),
      cost: (card.costs_x ?? entry?.is_x_cost) ? 'X' : unlessNegative(card.energy_cost),
      starCost: (card.star_costs_x ?? entry?.is_x_star_cost) ? 'X' : starCost > 0 ? starCost : undefined,
      target: target ? targetKind(target) : undefined,
      vars: card.dynamic_values ? Object.fromEntries(values.map(toVar)) : undefined,
      keywords: keywords.size > 0 ? [...keywords].map((word) => word.toLowerCase()).sort() : undefined,
      enchantment: enchantment && withAmount(enchantment, card),
      affliction: afflictionIn(text),
      upgradeText: upgradeText && upgradeText !== entry?.description ? plainText(upgradeText) : undefined,
    };
  }

  /** Piles come only as lines of text, one for each group of equal cards. */
  pile(groups: WirePile): Pile {
    if (!groups) return {};
    const cards = groups.flatMap(({ line, card_ids, mods }) => {
      const [, title = line, count = '1', cost, stars, rules] = PILE_LINE.exec(line) ?? [];
      const name = title.trim();
      const upgraded = /\+\d*$/.test(name);
      const baseName = name.replace(/\+\d*$/, '');
      const id = card_ids?.[0] ?? this.deck.find((card) => card.name?.replace('+', '') === baseName)?.card_id;
      const twin = this.deck.find((card) => card.card_id === id && card.upgraded === upgraded);
      const values =
        twin?.dynamic_values ?? (upgraded ? undefined : this.catalogue.get('card', id ?? '')?.vars);
      const card = this.card(
        {
          card_id: id ?? baseName,
          name,
          upgraded,
          costs_x: cost === 'X',
          energy_cost: twin?.energy_cost === -1 || !cost ? undefined : Number(cost),
          star_costs_x: stars?.includes('X'),
          star_cost: Number(/\d+/.exec(stars ?? '')?.[0] ?? 0),
          resolved_rules_text: rules,
          dynamic_values: values?.map(({ name, base_value }) => ({ name, base_value })),
        },
        mods,
      );
      return Array<UnkeyedCard>(Number(count)).fill(card);
    });
    return { count: cards.length, cards: keyPile(cards) };
  }

  relic(relic: Omit<WireRelic, 'index'>): Relic {
    return {
      ...this.named('relic', relic.relic_id, relic.name, relic.description),
      counter: relic.stack ?? undefined,
      rarity: (relic.rarity ?? this.catalogue.get('relic', relic.relic_id ?? '')?.rarity)?.toLowerCase(),
    };
  }

  potion(potion: Omit<WirePotion, 'index'>): Potion {
    const entry = this.catalogue.get('potion', potion.potion_id ?? '');
    const target = potion.target_type ?? entry?.target_type;
    return {
      ...this.named('potion', potion.potion_id, potion.name, potion.description),
      target: target ? targetKind(target) : undefined,
      rarity: (potion.rarity ?? entry?.rarity)?.toLowerCase(),
    };
  }

  creature({ current_hp, max_hp, block, powers }: WireCreature): Creature {
    return {
      hp: current_hp,
      maxHp: max_hp,
      block: block ?? 0,
      powers: powers?.map((power) => ({
        ...this.named('power', power.power_id, power.name, power.description),
        amount: power.amount ?? undefined,
        shown: power.display_amount ?? undefined,
        debuff: power.is_debuff ?? undefined,
      })),
    };
  }

  /** The state's descriptions can be unfilled templates, where the catalogue has the numbers. */
  private named(collection: Collection, id: Text, name: Text, description: Text): Named {
    const entry = this.catalogue.get(collection, id ?? '');
    const text = !description || description.includes('{') ? entry?.description || description : description;
    return named(id, name || entry?.name, text);
  }
}

export function named(id: Text, name: Text, text?: Text): Named {
  return { id: id ?? '', name: plainText(name) ?? id ?? '', text: plainText(text) };
}

/** The mod gives no amount, but these two show in the number that they raise. */
function withAmount(
  enchantment: CardModifier,
  { dynamic_values }: Pick<WireCard, 'dynamic_values'>,
): CardModifier {
  const raised = { SHARP: 'Damage', NIMBLE: 'Block' }[enchantment.id];
  const { base_value: base, enchanted_value: enchanted } =
    dynamic_values?.find(({ name }) => name === raised) ?? {};
  return base != null && enchanted != null && enchanted > base
    ? { ...enchantment, amount: enchanted - base }
    : enchantment;
}

const unlessNegative = (cost: number | null | undefined): number | undefined =>
  cost != null && cost >= 0 ? cost : undefined;

function toVar(value: NonNullable<WireCard['dynamic_values']>[number]): [string, CardVar] {
  return [value.name, { base: value.base_value ?? 0, current: value.current_value ?? undefined }];
}
