// The game's fixed words, and the shape of its texts.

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
  VULNERABLE: ['Vulnerable', '易伤'],
  WEAK: ['Weak', '虚弱'],
  FRAIL: ['Frail', '脆弱'],
  POISON: ['Poison', '中毒'],
  DOOM: ['Doom', '灾厄'],
  STRENGTH: ['Strength', '力量'],
  DEXTERITY: ['Dexterity', '敏捷'],
  FOCUS: ['Focus', '集中'],
  PLATING: ['Plating', '覆甲'],
  THORNS: ['Thorns', '荆棘'],
  VIGOR: ['Vigor', '活力'],
  INTANGIBLE: ['Intangible', '无实体'],
  ARTIFACT: ['Artifact', '人工制品'],
  REGEN: ['Regen', '再生'],
};

export const orbWords: Words = {
  LIGHTNING: ['Lightning', '闪电'],
  FROST: ['Frost', '冰霜'],
  DARK: ['Dark', '黑暗'],
  PLASMA: ['Plasma', '等离子'],
  GLASS: ['Glass', '玻璃'],
};

export function anyOf(words: Words): string {
  return Object.values(words).flat().join('|');
}

export function idOf(words: Words, word: string | undefined): string | undefined {
  return Object.keys(words).find((id) => words[id]?.some((known) => known === word));
}

export const tokenWords: Words = {
  SHIV: ['Shiv', '小刀'],
  WOUND: ['Wound', '伤口'],
  DAZED: ['Dazed', '晕眩'],
  BURN: ['Burn', '灼伤'],
  SLIMED: ['Slimed', '黏液'],
  VOID: ['Void', '虚空'],
  SOUL: ['Soul', '灵魂'],
};

export const pileWords: Words = {
  hand: ['Hand', '手牌'],
  draw: ['Draw Pile', '抽牌堆'],
  discard: ['Discard Pile', '弃牌堆'],
};

/** Chinese text has stray spaces where the card breaks a line. */
export function tidy(text: string): string {
  return text.replace(/\s+/g, /\p{Script=Han}/u.test(text) ? '' : ' ').trim();
}

export function sentencesOf(text: string): string[] {
  return tidy(text)
    .split(/\. ?|。/)
    .filter(Boolean);
}

const englishWords =
  /\b(?:[Yy]our?|the|this|times?|damage|[Gg]ains?|Draw|Apply|Summon|Channel|Forge|Lose|Heal|enem(?:y|ies)|cards?|players?)\b/;

/** Whether a text is in English or Simplified Chinese. */
export function isReadable(text: string): boolean {
  return /\p{Script=Han}/u.test(text) ? !/[\p{Script=Hiragana}點張獲]/u.test(text) : englishWords.test(text);
}

export const isChinese = (text: string): boolean => /\p{Script=Han}/u.test(text);
