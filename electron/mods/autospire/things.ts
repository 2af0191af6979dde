import type { Intent, Named, RestOption } from '#shared/snapshot';
import { afflictionIn } from '../card-modifiers';
import { cardType } from '../enums';
import type { UnkeyedCard } from '../keys';
import { idFromName } from '../screen-text';
import type { Described, WireCard } from './wire';

/** Only cards and a fight's relics have ids. The rest get theirs from the name, which in Chinese needs a table. */
const CHINESE_IDS = new Map(
  Object.entries({
    力量: 'STRENGTH',
    易伤: 'VULNERABLE',
    虚弱: 'WEAK',
    中毒: 'POISON',
    人工制品: 'ARTIFACT',
  }),
);

/** Rest options whose id is not their English name. */
const REST_IDS = new Map(
  Object.entries({
    Rest: 'HEAL',
    Train: 'LIFT',
    休息: 'HEAL',
    锻造: 'SMITH',
    锻炼: 'LIFT',
    克隆: 'CLONE',
    烹饪: 'COOK',
    挖掘: 'DIG',
    孵化: 'HATCH',
    添火: 'KINDLE',
    愈合: 'MEND',
  }),
);

const INTENTS: [Intent['kind'], RegExp][] = [
  ['attack', /attack|攻击/i],
  ['status', /status|状态牌/i],
  ['debuff', /debuff|affliction|负面|减益/i],
  ['buff', /buff|强化|增益/i],
  ['defend', /block|格挡/i],
  ['summon', /summon|召唤/i],
  ['heal', /heal|回复|治疗/i],
  ['escape', /escape|逃/i],
  ['sleep', /doing nothing|睡/i],
  ['stun', /can't act|晕/i],
];

export const withoutCategory = (id: string): string => id.replace(/^[A-Z]+\./, '');

export function toNamed({ Name, Description }: Described): Named {
  return { id: CHINESE_IDS.get(Name) ?? idFromName(Name), name: Name, text: Description };
}

export function toRestOption(option: Described): RestOption {
  const named = toNamed(option);
  return { ...named, id: REST_IDS.get(named.name) ?? named.id, enabled: true };
}

/** The mod writes icons as Chinese words in every language. */
function withIcons(text: string | undefined): string | undefined {
  const english = text !== undefined && /[a-z]{3}/.test(text);
  return english ? text.replaceAll('能量', '⚡').replaceAll('星', '★') : text;
}

export function toCard(card: WireCard): UnkeyedCard {
  const vars = Object.entries({ Damage: card.Damage, Block: card.Block }).flatMap(([name, base]) =>
    base === undefined ? [] : [[name, { base }] as const],
  );
  return {
    id: withoutCategory(card.Id),
    name: card.Name,
    text: withIcons(card.Description),
    upgraded: card.Name.endsWith('+'),
    type: cardType(card.Type),
    rarity: card.Rarity?.toLowerCase(),
    cost: card.Cost < 0 ? undefined : card.Cost,
    target: card.NeedsTarget ? 'enemy' : undefined,
    affliction: afflictionIn(card.Description),
    vars: vars.length > 0 ? Object.fromEntries(vars) : undefined,
  };
}

/** From the sentence in the tooltip of an enemy's first intent. */
export function toIntent(sentence = ''): Intent {
  const kind = INTENTS.find(([, pattern]) => pattern.test(sentence))?.[0] ?? 'unknown';
  const damage = /(\d+) ?(?:damage|点)/.exec(sentence)?.[1];
  if (kind !== 'attack' || damage === undefined) return { kind };
  return { kind, damage: Number(damage), hits: Number(/(\d+) ?(?:times|次)/.exec(sentence)?.[1] ?? 1) };
}

/** The mod would use any potion on an enemy, but refuses one that lacks its target. So doubt means no target. */
export function isThrownAtOne(text = ''): boolean {
  return /^(Deal|Apply|Enemy|造成|给予|敌人)/.test(text) && !/\ball\b|所有/i.test(text);
}
