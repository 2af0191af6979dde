// What an option of an event or a rest site does, and which things it names.
import type { Language } from '#shared/text';
import { rulebook } from '../content';
import { characters } from '../content/characters';
import { type Card, deckCard } from '../fight';
import { titled, type Wording } from '../names';
import type { Player } from '../player';
import type { AmountOrRange, CardSource, DeckEdit, Outcome, Prize } from '../run/outcomes';
import { cardName, cardText, enchantmentText, potionText, relicText } from './items';
import { both, counted, inLanguage, nameOf, sentences } from './phrasing';

const KINDS: Readonly<Record<string, string>> = {
  common: '普通',
  uncommon: '罕见',
  rare: '稀有',
  ancient: '先古',
  attack: '攻击',
  skill: '技能',
  power: '能力',
  curse: '诅咒',
  basic: '基础',
  strike: '打击',
  defend: '防御',
  colorless: '无色',
  upgraded: '已升级的',
};
const OTHER_KINDS: Readonly<Record<string, Wording>> = {
  others: ["other characters'", '其他角色的'],
  coop: ['co-op', '多人'],
  strikeOrDefend: ['Strike or Defend', '打击或防御'],
  ...Object.fromEntries(Object.values(characters).map(({ id, zh }) => [id, [titled(id), zh] as const])),
};

const relicNamed = (id: string): Wording => both((language) => nameOf(rulebook.relics.get(id), language));
const potionNamed = (id: string): Wording => both((language) => nameOf(rulebook.potions.get(id), language));
const cardNamed = (card: Card): Wording => both((language) => cardName(card, language));
const printed = (id: string, upgraded?: boolean): Card => deckCard(rulebook.cards.get(id), upgraded);
const span = (amount: AmountOrRange): string => (typeof amount === 'number' ? `${amount}` : amount.join('-'));

/** Adjectives, each with a space after it in English. */
function kinds(...words: (string | false | undefined)[]): Wording {
  const found = words.flatMap((word) =>
    word ? [OTHER_KINDS[word] ?? ([titled(word), KINDS[word] ?? ''] as const)] : [],
  );
  return [found.map(([english]) => `${english} `).join(''), found.map(([, chinese]) => chinese).join('')];
}

function sourceKind({ upgraded, rarity, pool, type, cost }: CardSource): Wording {
  const [english, chinese] = kinds(upgraded && 'upgraded', rarity, pool, type);
  return cost === undefined ? [english, chinese] : [`${cost}-cost ${english}`, `${cost}费${chinese}`];
}

function prizeWording(prize: Prize): Wording {
  switch (prize.kind) {
    case 'gold':
      return [`${span(prize.amount)} Gold`, `${span(prize.amount)}金币`];
    case 'potion':
    case 'relic': {
      if (prize.id) return (prize.kind === 'potion' ? potionNamed : relicNamed)(prize.id);
      const [kind, zhKind] = kinds(prize.rarity);
      return [
        `a random ${kind}${titled(prize.kind)}`,
        `随机${zhKind}${prize.kind === 'potion' ? '药水' : '遗物'}`,
      ];
    }
    case 'cards': {
      const [kind, zhKind] = sourceKind(prize.source);
      return [`a reward of ${kind}cards`, `${zhKind}卡牌奖励`];
    }
    case 'card':
      return cardNamed(prize.card ?? printed(prize.id));
    case 'removal':
      return ['a card removal', '一次移除卡牌'];
  }
}

function prizesWording(prizes: readonly Prize[]): Wording {
  return both((language) => {
    const names = prizes.map((prize) => inLanguage(prizeWording(prize), language));
    const groups = [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    });
    return language === 'zh' ? `获得${groups.join('、')}` : `Obtain ${groups.join(', ')}`;
  });
}

function editedCards({ count, by, filter = {}, at }: DeckEdit, player: Player | undefined): Wording {
  const named = filter.id ? printed(filter.id) : player?.deck[at ?? -1];
  if (named) return cardNamed(named);
  const [kind, zhKind] = filter.enchantment
    ? both(
        (language) =>
          nameOf(rulebook.enchantments.get(filter.enchantment!), language) + (language === 'en' ? ' ' : ''),
      )
    : kinds(filter.basic && 'basic', filter.tag, filter.type);
  if (count === 'all') return [`all ${kind}cards`, `所有${zhKind}牌`];
  if (by === 'random') return [counted(count, `random ${kind}card`), `${count}张随机${zhKind}牌`];
  const cards: Wording = [counted(count, `${kind}card`), `${count}张${zhKind}牌`];
  return by === 'upTo' ? [`up to ${cards[0]}`, `至多${cards[1]}`] : cards;
}

function editWording(edit: DeckEdit, player: Player | undefined): Wording {
  const { change } = edit;
  const [cards, zh] = editedCards(edit, player);
  if (change.does === 'enchant') {
    const enchantment = rulebook.enchantments.get(change.enchantment);
    const [name, zhName] = both((language) => nameOf(enchantment, language));
    const amount = change.amount > 1 ? change.amount : '';
    return [`Enchant ${cards} with ${name} ${amount}`.trim(), `为${zh}附魔：${zhName}${amount}`];
  }
  if (change.does === 'transform' && change.into) {
    const [name, zhName] = cardNamed(printed(change.into, change.upgraded));
    return [`Transform ${cards} into ${name}`, `将${zh}变化为${zhName}`];
  }
  const verb = {
    remove: '移除',
    upgrade: '升级',
    downgrade: '降级',
    copy: '复制',
    store: '存放',
    transform: '变化',
  };
  return [`${titled(change.does)} ${cards}`, verb[change.does] + zh];
}

function named(english: string, chinese: string, [name, zh]: Wording): Wording {
  return [english.replace('@', name), chinese.replace('@', zh)];
}

function outcomeWording(outcome: Outcome, player: Player | undefined): Wording | undefined {
  switch (outcome.kind) {
    case 'damage':
      return [`Lose ${outcome.amount} HP`, `失去${outcome.amount}点生命`];
    case 'heal':
      return [`Heal ${outcome.amount} HP`, `回复${outcome.amount}点生命`];
    case 'healShare': {
      const percent = Math.round(100 * outcome.share);
      return [`Heal ${percent}% of your Max HP`, `回复${percent}%的最大生命值`];
    }
    case 'rest': {
      const hp = player && Math.floor(player.maxHp * 0.3);
      return [
        `Heal 30% of your Max HP${hp ? ` (${hp})` : ''}`,
        `回复30%的最大生命值${hp ? `（${hp}）` : ''}`,
      ];
    }
    case 'mend':
      return ['The other player heals 30% of their Max HP', '另一名玩家回复30%的最大生命值'];
    case 'gainMaxHp':
      return [`Gain ${outcome.amount} Max HP`, `获得${outcome.amount}点最大生命值`];
    case 'loseMaxHp':
      return [`Lose ${outcome.amount} Max HP`, `失去${outcome.amount}点最大生命值`];
    case 'gainGold':
      return [`Gain ${span(outcome.amount)} Gold`, `获得${span(outcome.amount)}金币`];
    case 'pay':
      return [`Lose ${span(outcome.amount)} Gold`, `失去${span(outcome.amount)}金币`];
    case 'loseAllGold':
      return ['Lose all your Gold', '失去所有金币'];
    case 'addCard': {
      const card = printed(outcome.id, outcome.upgraded);
      const [curse, zhCurse] = card.type === 'curse' ? [' (a Curse)', '（诅咒）'] : ['', ''];
      const { count } = outcome;
      return named(
        `Add ${count > 1 ? `${count} copies of ` : ''}@${curse} to your Deck`,
        `将${count}张@${zhCurse}加入你的牌组`,
        cardNamed(card),
      );
    }
    case 'gainCard':
      return named('Add @ to your Deck', '将@加入你的牌组', cardNamed(outcome.card));
    case 'addRandomCard':
      return named(
        'Add a random @card to your Deck',
        '将一张随机@牌加入你的牌组',
        sourceKind(outcome.source),
      );
    case 'addRandomCurses':
      return [
        `Add ${counted(outcome.count, 'random Curse')} to your Deck`,
        `将${outcome.count}张随机诅咒加入你的牌组`,
      ];
    case 'chooseCards': {
      const { sources, each, min, max } = outcome;
      const [upTo, zhUpTo] = min < max ? ['up to ', '至多'] : ['', ''];
      const shown = each * sources.length;
      return named(
        `Choose ${upTo}${max} of ${shown} @cards to add to your Deck`,
        `从${shown}张@牌中选择${zhUpTo}${max}张加入你的牌组`,
        sourceKind(sources.length === 1 ? sources[0]! : {}),
      );
    }
    case 'choosePack':
      return [`Choose 1 of ${outcome.count} packs of cards`, `从${outcome.count}个卡包中选择1个`];
    case 'editDeck':
      return editWording(outcome, player);
    case 'gainRelic':
      return prizesWording([{ ...outcome, kind: 'relic' }]);
    case 'loseRelic':
      return named('Lose @', '失去@', relicNamed(outcome.id));
    case 'losePotion':
      return named('Lose @', '失去@', potionNamed(outcome.id));
    case 'replaceRelic':
      return both((language) =>
        [outcome.id, outcome.by].map((id) => inLanguage(relicNamed(id), language)).join(' → '),
      );
    case 'charge':
      return named(
        `Add ${outcome.amount} to the count of @`,
        `@的计数增加${outcome.amount}`,
        relicNamed(outcome.id),
      );
    case 'gainPotions':
      if (outcome.count === Infinity) return ['Fill your belt with random Potions', '用随机药水填满栏位'];
      return prizesWording(Array<Prize>(outcome.count).fill({ kind: 'potion', id: outcome.id }));
    case 'gainPotionSlots':
      return [`Gain ${counted(outcome.count, 'potion slot')}`, `获得${outcome.count}个药水栏位`];
    case 'rewards':
      return prizesWording(outcome.prizes);
    case 'oneOf':
      return both((language) => {
        const texts = new Set(outcome.branches.map((branch) => outcomesText(branch, language, player)));
        return [...texts]
          .map((text) => text.replace(/[.。]$/, ''))
          .join(inLanguage([' OR ', '，或者'], language));
      });
    case 'fight': {
      const { prizes = [], won = [] } = outcome;
      const wins = prizes.length > 0 ? [{ kind: 'rewards', prizes } as const, ...won] : won;
      const name = both((language) => nameOf(rulebook.encounters.get(outcome.encounter), language));
      const [fight, zhFight] = named('Fight: @', '战斗：@', name);
      if (wins.length === 0) return [fight, zhFight];
      return [
        `${fight}. If you win: ${outcomesText(wins, 'en')}`,
        `${zhFight}。获胜后：${outcomesText(wins, 'zh')}`,
      ];
    }
    case 'divine':
      return [`Divine ${outcome.times} times`, `占卜${outcome.times}次`];
    case 'die':
      return ['You die', '你会死亡'];
    case 'page':
    case 'fakeShop':
      return undefined;
  }
}

/** `player` lets it name the card that an event has picked, and the HP that a rest heals. */
export function outcomesText(outcomes: readonly Outcome[], language: Language, player?: Player): string {
  const wordings = outcomes
    .map((outcome) => outcomeWording(outcome, player))
    .filter((found) => found !== undefined);
  const otherwise: Wording =
    outcomes.length > 0 ? ['See what comes next', '看看接下来会怎样'] : ['Nothing happens', '无事发生'];
  return sentences(
    (wordings.length > 0 ? wordings : [otherwise]).map((wording) => inLanguage(wording, language)),
    language,
  );
}

export interface NamedThing {
  name: string;
  text: string;
}

/** Every card, relic, potion and enchantment that these outcomes name, once, with its text. */
export function thingsNamed(outcomes: readonly Outcome[], language: Language): NamedThing[] {
  const card = (shown: Card): NamedThing[] => [
    { name: cardName(shown, language), text: cardText(shown, language) },
  ];
  const relic = (id: string | undefined): NamedThing[] => {
    const def = rulebook.relics.find(id ?? '');
    return def ? [{ name: nameOf(def, language), text: relicText(def, language) }] : [];
  };
  const potion = (id: string | undefined): NamedThing[] => {
    const def = rulebook.potions.find(id ?? '');
    return def ? [{ name: nameOf(def, language), text: potionText(def, language) }] : [];
  };
  const inEdit = ({ change }: DeckEdit): NamedThing[] => {
    if (change.does === 'transform' && change.into) return card(printed(change.into, change.upgraded));
    if (change.does !== 'enchant') return [];
    const def = rulebook.enchantments.get(change.enchantment);
    return [{ name: nameOf(def, language), text: enchantmentText(def, change.amount, language) }];
  };
  const within = (step: Outcome | Prize): NamedThing[] => {
    switch (step.kind) {
      case 'addCard':
        return card(printed(step.id, step.upgraded));
      case 'card':
        return card(step.card ?? printed(step.id));
      case 'gainCard':
        return card(step.card);
      case 'relic':
      case 'gainRelic':
      case 'loseRelic':
      case 'charge':
        return relic(step.id);
      case 'replaceRelic':
        return relic(step.by);
      case 'potion':
      case 'gainPotions':
      case 'losePotion':
        return potion(step.id);
      case 'editDeck':
        return inEdit(step);
      case 'rewards':
        return step.prizes.flatMap(within);
      case 'oneOf':
        return step.branches.flat().flatMap(within);
      case 'fight':
        return [...(step.prizes ?? []), ...(step.won ?? [])].flatMap(within);
      default:
        return [];
    }
  };
  return [...new Map(outcomes.flatMap(within).map((thing) => [thing.name, thing])).values()];
}
