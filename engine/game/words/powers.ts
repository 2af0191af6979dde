import type { Language } from '#shared/text';
import { type Creature, type Held, isHero, type Trait } from '../fight';
import { rulebook } from '../content';
import type { Naming, Wording } from '../names';
import { both, filled, inLanguage, nameOf } from './phrasing';

/** The powers that every player knows by name, so that a card only names them. */
export const KEYWORD_POWERS: Readonly<Record<string, Wording>> = {
  STRENGTH: ['Each hit of an attack changes by {Amount}.', '攻击的每次伤害变动{Amount}点。'],
  DEXTERITY: ['Block from cards changes by {Amount}.', '卡牌给予的格挡变动{Amount}点。'],
  FOCUS: ["Orbs' numbers change by {Amount}.", '充能球的数值变动{Amount}点。'],
  VULNERABLE: ['Takes 50% more from attacks.', '多受50%攻击伤害。'],
  WEAK: ['Attacks deal 25% less damage.', '攻击少造成25%伤害。'],
  FRAIL: ['Cards give 25% less Block.', '卡牌少给25%格挡。'],
  POISON: [
    'Loses {Amount} HP as its turn starts. Falls by 1 each turn.',
    '回合开始时失去{Amount}点生命。每回合减1。',
  ],
  DOOM: ['Dies as its turn ends with {Amount} HP or less.', '回合结束时若生命不高于{Amount}点，则死亡。'],
  INTANGIBLE: ['No one loss of HP is more than 1.', '每次最多失去1点生命。'],
  THORNS: ['Attackers take {Amount} damage.', '攻击者受到{Amount}点伤害。'],
  REGEN: [
    'Heals {Amount} HP as its turn ends. Falls by 1 each turn.',
    '回合结束时回复{Amount}点生命。每回合减1。',
  ],
  ARTIFACT: ['Stops debuffs: {Amount} more.', '还能挡下{Amount}个负面效果。'],
  BUFFER: ['Stops losses of HP: {Amount} more.', '还能挡下{Amount}次生命损失。'],
  PLATING: [
    'Gains {Amount} Block as its turn ends. Falls each turn.',
    '回合结束时获得{Amount}点格挡。每回合递减。',
  ],
  RITUAL: ['Gains {Amount} Strength as its turn ends.', '回合结束时获得{Amount}点力量。'],
  VIGOR: ['The next attack hits for {Amount} more.', '下一次攻击的伤害增加{Amount}点。'],
};

const namingOf = ({ behaviour }: Trait): Partial<Naming> => behaviour as Partial<Naming>;

export function powerName(power: Trait, language: Language): string {
  const { name, zh } = namingOf(power);
  return nameOf({ id: power.id, name, zh }, language);
}

function loanWording(stat: string, isLoss: boolean): Wording {
  const [english, chinese] = both((language) => powerName(rulebook.powers.get(stat), language));
  return [
    `Has {Amount} ${isLoss ? 'less' : 'more'} ${english} until the turn ends.`,
    `本回合${chinese}${isLoss ? '减少' : '增加'}{Amount}点。`,
  ];
}

/** Without an amount, the text says X. */
export function powerText(power: Trait, amount: number | undefined, language: Language): string | undefined {
  const wording =
    namingOf(power).text ??
    KEYWORD_POWERS[power.id] ??
    (power.lent === undefined ? undefined : loanWording(power.lent, power.debuff === true));
  return wording && filled(inLanguage(wording, language), { Amount: amount ?? 'X' });
}

const COUNTERS: Readonly<Record<string, (held: Held, holder: Creature) => number>> = {
  AUTOMATION: ({ memo }) => 10 - memo,
  FERAL: ({ amount }, me) => Math.max(0, amount - (isHero(me) ? me.tally.freeAttacks : 0)),
  HARDENED_SHELL: ({ amount, memo }) => amount - memo,
  MONOLOGUE: ({ memo }) => memo,
  ORBIT: ({ memo }) => 4 - memo,
  PANACHE: ({ memo }) => 5 - memo,
  SLOTH: (_, me) => (isHero(me) ? me.tally.cards : 0),
  SLOW: ({ memo }) => 10 * memo,
  TENDER: ({ amount, memo }) => memo / amount,
  WITHERING_PRESENCE: ({ amount, memo }) => amount - memo,
};

/** The number on a power's icon, which for some is a count and not the amount. */
export function shownCounter(held: Held, holder: Creature): number {
  return COUNTERS[held.trait.id]?.(held, holder) ?? held.amount;
}
