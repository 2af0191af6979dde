import type { Card } from '#shared/snapshot';
import { numbersIn } from './numbers';

const tainted = /Gain \d+ Tainted\.|获得\d+层污染。/;
const galvanized = /(?<=[.。] ?)(?:Take \d+ damage\.|受到\d+点伤害。)/;
const unstopped = /(?<=^|[.。] ?)(?:Bound|Entangled|魂缚|缠身)(?= |$)/;
const labels = /(?<=^|[.。] ?)(?:Imbued|Perfect Fit|Ringing|注能|完美契合|昏眩)[.。]/g;

/** The sentence that an enchantment writes under a card's own. `implies`: no card says it of itself. */
const enchantmentSentences: Record<string, { says: RegExp; implies?: true }> = {
  ADROIT: { says: /Gain \d+ Block\.|获得\d+点格挡。/g },
  CORRUPTED: { says: /Lose 2 HP\.|失去2点生命。/g },
  GOOPY: { says: /Permanently increase this card's Block by 1\.|这张牌的格挡值永久增加1点。/g },
  INKY: { says: /Apply \d+ Weak(?: to ALL enemies)?\.|(?:对所有敌人)?造成\d+层虚弱。/g },
  MOMENTUM: { says: /Increase this card's damage by \d+ this combat\.|在本场战斗中这张牌的伤害增加\d+点。/g },
  SOWN: { says: /Gain \d* ?⚡+\.|获得\d*⚡+。/g },
  SWIFT: { says: /Draw \d+ cards? the first time this is played\.|第一次打出时抽\d+张牌。/g, implies: true },
};

export interface OwnText {
  text: string | undefined;
  enchantment: { id: string; amount: number | undefined } | undefined;
}

/**
 * A card's text without the sentences that its enchantment or an enemy's power writes on it, whose rules do that
 * work. Afflictions of one word get the full stop that the game leaves out.
 */
export function ownText({ text: whole, type, enchantment }: Card): OwnText {
  const text = whole
    ?.replace(type === 'power' ? galvanized : tainted, '')
    .replace(unstopped, '$&.')
    .replace(labels, '');
  for (const [id, { says, implies }] of Object.entries(enchantmentSentences)) {
    if (!text || (enchantment ? enchantment.id !== id : !implies)) continue;
    const found = [...text.matchAll(says)].at(-1);
    // A card's own text comes first.
    if (!found || found.index === 0) continue;
    return {
      text: text.slice(0, found.index) + text.slice(found.index + found[0].length),
      enchantment: { id, amount: enchantment?.amount ?? numbersIn(found[0])[0] },
    };
  }
  return { text, enchantment: enchantment && { id: enchantment.id, amount: enchantment.amount } };
}
