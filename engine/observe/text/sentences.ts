// Reads the plain sentences of a card or potion, in English and Simplified Chinese.
import { exhaustRandom } from '../../game/content/cards/moving';
import { x } from '../../game/content/parts';
import type { Destination, Effect, Op, Recipient } from '../../game/fight';
import { anyOf, idOf, keywordWords, orbWords, pileWords, powerWords, sentencesOf, tokenWords } from './words';

/** What a text says, as far as its sentences are plain ones. */
export interface TextReading {
  effects: Effect[];
  held: Effect[];
  keywords: string[];
  replays: number;
  /** Every sentence was understood. */
  complete: boolean;
}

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

type Sentence = [op: Op, to: Recipient, english: string, chinese: string, id?: string];

const sentences: Sentence[] = [
  ['attack', 'target', 'Deal {N} damage{AIM}{TIMES}', '{AIM}造成{N}点伤害{TIMES}'],
  ['attack', 'all', 'Deal {N} damage{TIMES} to ALL enemies', '造成{N}点伤害{TIMES}给所有敌人'],
  ['ostyAttack', 'target', 'Osty deals {N} damage{AIM}{TIMES}', '奥斯提{AIM}造成{N}点伤害{TIMES}'],
  ['block', 'self', 'Gain {N} Block{TIMES}', '获得{N}点格挡{TIMES}'],
  ['power', 'target', 'Apply {N} {POWER}{AIM}{TIMES}', '给予{AIM}{N}层{POWER}{TIMES}'],
  ['power', 'self', 'Gain {N} {POWER}', '获得{N}[点层]{POWER}'],
  ['power', 'self', 'Gain {N} Strength this turn', '在本回合内?获得{N}点力量', 'TEMPORARY_STRENGTH'],
  ['power', 'self', 'Gain {N} Dexterity this turn', '在本回合内?获得{N}点敏捷', 'TEMPORARY_DEXTERITY'],
  ['power', 'self', 'Next turn, gain {ENERGY}', '在下个回合获得{ENERGY}', 'ENERGY_NEXT_TURN'],
  ['power', 'self', 'Next turn, gain {N} Block', '在下[一个]回合获得{N}点格挡', 'BLOCK_NEXT_TURN'],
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
  ['special', 'self', 'Exhaust 1 card at random', '随机消耗1张牌'],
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

type Pattern = { regex: RegExp; op: Op; to: Recipient; id?: string };

function compile(rows: Sentence[]): Pattern[] {
  return rows.flatMap(([op, to, english, chinese, id]) =>
    [english, chinese].map((source) => {
      const filled = source.replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot] ?? '');
      return { regex: new RegExp(`^${filled}$`), op, to, id };
    }),
  );
}

const patterns = compile(sentences);
const heldPatterns = compile(heldSentences);

function match(sentence: string, among: Pattern[]): Effect | undefined {
  for (const { regex, op, to, id } of among) {
    const found = regex.exec(sentence);
    if (!found) continue;
    const { n, icons, power, orb, token, pile, times, aim: where } = found.groups ?? {};
    const isX = times?.includes('X') ?? false;
    return {
      op,
      to: where ? (/random|随机/.test(where) ? 'random' : 'all') : to,
      amount: n ? Number(n) : (icons?.length ?? 1),
      times: isX ? 0 : times ? parseInt(times) || 2 : 1,
      id: id ?? idOf(powerWords, power) ?? idOf(orbWords, orb) ?? idOf(tokenWords, token),
      pile: idOf(pileWords, pile) as Destination | undefined,
      run: op === 'special' ? exhaustRandom.run : undefined,
      per: isX ? { count: x, each: 1, adds: 'times' } : undefined,
    };
  }
  return undefined;
}

export function readText(text: string): TextReading {
  const reading: TextReading = { effects: [], held: [], keywords: [], replays: 0, complete: true };
  for (const sentence of sentencesOf(text)) {
    const keyword = idOf(keywordWords, sentence);
    const replays = /^(?:Replay |重放)(\d)$/.exec(sentence)?.[1];
    const effect = match(sentence, patterns);
    const held = effect ? undefined : match(sentence, heldPatterns);
    if (keyword) reading.keywords.push(keyword);
    else if (replays) reading.replays += Number(replays);
    else if (effect) reading.effects.push(effect);
    else if (held) reading.held.push(held);
    else reading.complete = false;
  }
  return reading;
}
