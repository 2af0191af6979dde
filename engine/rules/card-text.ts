import type { Card } from '#shared/snapshot';
import type { Aim, Effect, Op, PileName } from './effect';

/** What a text says, as far as its sentences are plain ones. */
export interface Reading {
  effects: Effect[];
  held: Effect[];
  keywords: string[];
  /** Every sentence was understood. */
  complete: boolean;
}

/** English and Chinese words, and the id that they stand for. */
type Words = Record<string, [english: string, chinese: string]>;

export const keywordWords: Words = {
  exhaust: ['Exhaust', '消耗'],
  ethereal: ['Ethereal', '虚无'],
  retain: ['Retain', '保留'],
  innate: ['Innate', '固有'],
  sly: ['Sly', '奇巧'],
  eternal: ['Eternal', '永恒'],
  unplayable: ['Unplayable', '不能被打出'],
  bound: ['Bound', '魂缚'],
  entangled: ['Entangled', '缠身'],
};

export const powerWords: Words = {
  VULNERABLE_POWER: ['Vulnerable', '易伤'],
  WEAK_POWER: ['Weak', '虚弱'],
  FRAIL_POWER: ['Frail', '脆弱'],
  POISON_POWER: ['Poison', '中毒'],
  DOOM_POWER: ['Doom', '灾厄'],
  STRENGTH_POWER: ['Strength', '力量'],
  DEXTERITY_POWER: ['Dexterity', '敏捷'],
  FOCUS_POWER: ['Focus', '集中'],
  PLATING_POWER: ['Plating', '覆甲'],
  THORNS_POWER: ['Thorns', '荆棘'],
  VIGOR_POWER: ['Vigor', '活力'],
  INTANGIBLE_POWER: ['Intangible', '无实体'],
  ARTIFACT_POWER: ['Artifact', '人工制品'],
  REGEN_POWER: ['Regen', '再生'],
};

export const orbWords: Words = {
  LIGHTNING_ORB: ['Lightning', '闪电'],
  FROST_ORB: ['Frost', '冰霜'],
  DARK_ORB: ['Dark', '黑暗'],
  PLASMA_ORB: ['Plasma', '等离子'],
  GLASS_ORB: ['Glass', '玻璃'],
};

function anyOf(words: Words): string {
  return Object.values(words).flat().join('|');
}

function idOf(words: Words, word: string | undefined): string | undefined {
  return Object.keys(words).find((id) => words[id]?.some((known) => known === word));
}

const tokenWords: Words = {
  SHIV: ['Shiv', '小刀'],
  WOUND: ['Wound', '伤口'],
  DAZED: ['Dazed', '晕眩'],
  BURN: ['Burn', '灼伤'],
  SLIMED: ['Slimed', '黏液'],
  VOID: ['Void', '虚空'],
  SOUL: ['Soul', '灵魂'],
};

const pileWords: Words = {
  hand: ['Hand', '手牌'],
  draw: ['Draw Pile', '抽牌堆'],
  discard: ['Discard Pile', '弃牌堆'],
};

const slots: Record<string, string> = {
  N: '(?<n>\\d+)',
  POWER: `(?<power>${anyOf(powerWords)})`,
  ORB: `(?<orb>${anyOf(orbWords)})`,
  TOKEN: `(?<token>${anyOf(tokenWords)})`,
  PILE: `(?<pile>${anyOf(pileWords)})`,
  HELD: '(?:At the end of your turn, if this is in your Hand,|在你的回合结束时，如果这张牌在你的手牌中，)',
  TIMES: '(?: ?(?<times>twice|两次|(?:\\d+|X) ?(?:times?|次)))?',
  AIM: '(?<aim> to ALL enemies| to a random enemy|对?所有敌人|随机对敌人)?',
  ENERGY: '(?:(?<n>\\d+) ?)?(?<icons>⚡+|Energy)',
  STARS: '(?:(?<n>\\d+) ?)?(?<icons>★+)',
};

type Sentence = [op: Op, aim: Aim, english: string, chinese: string, id?: string];

const sentences: Sentence[] = [
  ['attack', 'target', 'Deal {N} damage{AIM}{TIMES}', '{AIM}造成{N}点伤害{TIMES}'],
  ['attack', 'all', 'Deal {N} damage{TIMES} to ALL enemies', '造成{N}点伤害{TIMES}给所有敌人'],
  ['ostyAttack', 'target', 'Osty deals {N} damage{AIM}{TIMES}', '奥斯提{AIM}造成{N}点伤害{TIMES}'],
  ['block', 'self', 'Gain {N} Block{TIMES}', '获得{N}点格挡{TIMES}'],
  ['power', 'target', 'Apply {N} {POWER}{AIM}{TIMES}', '给予{AIM}{N}层{POWER}{TIMES}'],
  ['power', 'self', 'Gain {N} {POWER}', '获得{N}[点层]{POWER}'],
  ['power', 'self', 'Gain {N} Strength this turn', '在本回合内?获得{N}点力量', 'TEMPORARY_STRENGTH_POWER'],
  ['power', 'self', 'Gain {N} Dexterity this turn', '在本回合内?获得{N}点敏捷', 'TEMPORARY_DEXTERITY_POWER'],
  ['power', 'self', 'Next turn, gain {ENERGY}', '在下个回合获得{ENERGY}', 'ENERGY_NEXT_TURN_POWER'],
  ['power', 'self', 'Next turn, gain {N} Block', '在下[一个]回合获得{N}点格挡', 'BLOCK_NEXT_TURN_POWER'],
  ['draw', 'self', 'Draw {N} cards?', '抽{N}张牌'],
  ['energy', 'self', 'Gain {ENERGY}', '获得{ENERGY}'],
  ['stars', 'self', 'Gain {STARS}', '获得{STARS}'],
  ['loseHp', 'self', 'Lose {N} HP', '失去{N}点生命'],
  ['heal', 'self', 'Heal {N} HP', '回复{N}点生命'],
  ['channel', 'self', 'Channel {N} {ORB}', '生成{N}个{ORB}充能球'],
  ['summon', 'self', 'Summon {N}', '召唤{N}'],
  ['forge', 'self', 'Forge {N}', '铸造{N}'],
  ['discard', 'self', 'Discard {N} cards?', '丢弃{N}张牌'],
  ['exhaust', 'self', 'Exhaust {N} cards?', '消耗{N}张牌'],
  ['exhaustRandom', 'self', 'Exhaust 1 card at random', '随机消耗1张牌'],
  [
    'create',
    'self',
    'Add (?:{N}|an?) {TOKEN}s? into your {PILE}',
    '(?:将|添加)(?:{N}|一)张{TOKEN}(?:加入|添加到|到)你的{PILE}中?',
  ],
  ['maxHp', 'self', 'Gain {N} Max HP', '获得{N}点最大生命值?'],
];

const heldSentences: Sentence[] = [
  ['damage', 'self', '{HELD} take {N} damage', '{HELD}你?受到{N}点伤害'],
  ['loseHp', 'self', '{HELD} lose {N} HP', '{HELD}你?失去{N}点生命'],
];

type Pattern = { regex: RegExp; op: Op; aim: Aim; id?: string };

function compile(rows: Sentence[]): Pattern[] {
  return rows.flatMap(([op, aim, english, chinese, id]) =>
    [english, chinese].map((source) => {
      const filled = source.replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot] ?? '');
      return { regex: new RegExp(`^${filled}$`), op, aim, id };
    }),
  );
}

const patterns = compile(sentences);
const heldPatterns = compile(heldSentences);

function match(sentence: string, among: Pattern[]): Effect | undefined {
  for (const { regex, op, aim, id } of among) {
    const found = regex.exec(sentence);
    if (!found) continue;
    const { n, icons, power, orb, token, pile, times, aim: where } = found.groups ?? {};
    const isX = times?.includes('X') ?? false;
    return {
      op,
      aim: where ? (/random|随机/.test(where) ? 'random' : 'all') : aim,
      amount: n ? Number(n) : (icons?.length ?? 1),
      times: isX ? 0 : times ? parseInt(times) || 2 : 1,
      id: id ?? idOf(powerWords, power) ?? idOf(orbWords, orb) ?? idOf(tokenWords, token),
      pile: idOf(pileWords, pile) as PileName | undefined,
      per: isX ? { count: (_, play) => play.x, each: 1, adds: 'times' } : undefined,
    };
  }
  return undefined;
}

/** Chinese text has stray spaces where the card breaks a line. */
export function tidy(text: string): string {
  return text.replace(/\s+/g, /\p{Script=Han}/u.test(text) ? '' : ' ').trim();
}

const tainted = /Gain \d+ Tainted\.|获得\d+层污染。/;
const galvanized = /(?<=[.。] ?)(?:Take \d+ damage\.|受到\d+点伤害。)/;
const unstopped = /(?<=^|[.。] ?)(?:Bound|Entangled|魂缚|缠身)(?= |$)/;

/**
 * A card's text without the sentences that an enemy's power writes on it, whose rule does that work.
 * Afflictions of one word get the full stop that the game leaves out.
 */
export function ownText({ text, type }: Card): string | undefined {
  const own = text?.replace(type === 'power' ? galvanized : tainted, '');
  return own?.replace(unstopped, '$&.');
}

export function sentencesOf(text: string): string[] {
  return tidy(text)
    .split(/\. ?|。/)
    .filter(Boolean);
}

export function readText(text: string): Reading {
  const reading: Reading = { effects: [], held: [], keywords: [], complete: true };
  for (const sentence of sentencesOf(text)) {
    const keyword = idOf(keywordWords, sentence);
    const replays = /^(?:Replay |重放)(\d)$/.exec(sentence)?.[1];
    const effect = match(sentence, patterns);
    const held = effect ? undefined : match(sentence, heldPatterns);
    if (keyword) reading.keywords.push(keyword);
    else if (replays) reading.keywords.push(...Array<string>(Number(replays)).fill('replay'));
    else if (effect) reading.effects.push(effect);
    else if (held) reading.held.push(held);
    else reading.complete = false;
  }
  return reading;
}
