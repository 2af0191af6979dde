import type { Card, CardModifier } from '#shared/snapshot';
import { keywordWords } from '#engine/observe/text/words';
import { afflictionIn, afflictionNamed, enchantmentNamed, sentencesOf } from '../card-modifiers';
import { cardType, targetKind } from '../enums';
import type { UnkeyedCard } from '../keys';
import { idFromName } from '../screen-text';
import type { WireCard, WirePileCard } from './wire';

type Identity = Pick<Card, 'id' | 'type' | 'rarity'>;

const STARTER_NAMES: Record<string, string> = {
  STRIKE: 'STRIKE',
  打击: 'STRIKE',
  DEFEND: 'DEFEND',
  防御: 'DEFEND',
};

const UPGRADE_MARK = /\+\d*$/;

function toCost(cost: string | undefined): Card['cost'] {
  if (cost === 'X') return cost;
  return cost !== undefined && /^\d+$/.test(cost) ? Number(cost) : undefined;
}

/** The mod's own `keywords` also list those that a card merely mentions. */
function keywordsIn(text = ''): string[] {
  const sentences = sentencesOf(text);
  return Object.entries(keywordWords).flatMap(([id, words]) =>
    words.some((word) => sentences.includes(word)) ? id : [],
  );
}

function face({ name, description, cost, star_cost }: WirePileCard): Omit<UnkeyedCard, 'id'> {
  const keywords = keywordsIn(description);
  return {
    name,
    text: description,
    upgraded: UPGRADE_MARK.test(name),
    cost: keywords.includes('unplayable') ? undefined : toCost(cost),
    starCost: toCost(star_cost),
    keywords,
    affliction: afflictionIn(description),
  };
}

/** They are among the card's tooltips, beside those of whatever its text mentions in passing. */
function modifiersOf({
  keywords = [],
  description,
}: Partial<WireCard>): Pick<Card, 'enchantment' | 'affliction'> {
  const own = keywords.filter(
    ({ name }) =>
      name && !sentencesOf(description).some((sentence) => sentence !== name && sentence.includes(name)),
  );
  const first = (named: typeof enchantmentNamed, tips: typeof keywords): CardModifier | undefined =>
    tips.flatMap((tip) => named(tip.name ?? '', tip.description) ?? [])[0];
  return {
    enchantment: first(enchantmentNamed, own),
    affliction: first(afflictionNamed, keywords) ?? afflictionIn(description),
  };
}

/** Reads cards, and learns their ids: a card in a pile comes with only its name. */
export class CardReader {
  private readonly byName = new Map<string, Identity>();

  card(card: Omit<WireCard, 'index' | 'target_type' | 'keywords'> & Partial<WireCard>): UnkeyedCard {
    const identity = { id: card.id, type: cardType(card.type), rarity: card.rarity?.toLowerCase() };
    this.byName.set(card.name.replace(UPGRADE_MARK, ''), identity);
    return {
      ...identity,
      ...face(card),
      ...modifiersOf(card),
      ...(card.is_upgraded && { upgraded: true }),
      target: card.target_type === undefined ? undefined : targetKind(card.target_type),
      playable: card.can_play ?? undefined,
    };
  }

  pileCard(card: WirePileCard, character: string | undefined): UnkeyedCard {
    const name = card.name.replace(UPGRADE_MARK, '');
    return { ...(this.byName.get(name) ?? guess(idFromName(name), character)), ...face(card) };
  }
}

function guess(id: string, character: string | undefined): Identity {
  const starter = STARTER_NAMES[id];
  if (!starter || !character) return { id };
  return { id: `${starter}_${character}`, type: starter === 'STRIKE' ? 'attack' : 'skill', rarity: 'basic' };
}
