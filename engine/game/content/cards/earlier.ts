// Cards that worked differently before v0.111.1, for players who haven't updated. Changed numbers need no entry.
import { type CardDef, type CardRecipe, Catalogue, compileCard, type Hero, moveCard } from '../../fight';
import {
  all,
  blockPer,
  draw,
  energy,
  gain,
  hit,
  hitPer,
  inflict,
  part,
  plusPer,
  poison,
  special,
  thisTurn,
  timesPer,
  varOf,
  when,
} from '../parts';
import { rulebook } from '..';
import { evokeEach, hasOsty, ostyDies, ostyMaxHp } from './common-parts';
import { countCards, isAttack } from './kinds';
import { exhaustHand, playsFromExhaust } from './moving';

interface EarlierCard extends Partial<CardRecipe> {
  type?: CardDef['type'];
  /** It is this version if a mod reports this var, or a text that matches. */
  reports?: string;
  says?: RegExp;
}

const exhaustedEnough = (hero: Hero): boolean => hero.exhaust.length >= 3;

const fetchRandomDiscards = special(({ hero }, amount) => {
  for (const card of hero.fight.random.sample(hero.discard, amount)) moveCard(hero, card, 'discard', 'hand');
}, 'Cards');

const reworked: Record<string, EarlierCard> = {
  ASTRAL_PULSE: { says: /ALL enemies\.|点伤害。/, vars: { Damage: [14, 18] }, does: [all(hit)] },
  CONFLAGRATION: {
    reports: 'ExtraDamage',
    says: /other Attack|其他攻击牌/,
    vars: { CalculationBase: [8, 9], ExtraDamage: [2, 3] },
    does: [all(hitPer(thisTurn('attacks')))],
  },
  DRUM_OF_BATTLE: {
    reports: 'DrumOfBattlePower',
    says: /top card|顶部/,
    type: 'power',
    cost: 0,
    vars: { Cards: [2, 3], DrumOfBattlePower: 1 },
    does: [draw(), gain('DRUM_OF_BATTLE')],
    exhausted: undefined,
  },
  EIDOLON: {
    says: /Intangible|无实体/,
    keywords: [],
    does: [exhaustHand(), when((play) => play.moved >= 9, gain('INTANGIBLE', 1))],
  },
  EXPECT_A_FIGHT: {
    reports: 'CalculatedEnergy',
    says: /each Attack|攻击牌/,
    cost: [2, 1],
    vars: {},
    does: [
      plusPer(part('energy', 0), ({ hero }) => countCards(hero.hand, isAttack)),
      gain('NO_ENERGY_GAIN', 1),
    ],
  },
  EXPERTISE: {
    says: /until|直至/,
    vars: { Cards: [6, 7] },
    does: [plusPer(draw(), ({ hero }) => hero.hand.length, -1)],
  },
  FORGOTTEN_RITUAL: { says: /If you|如果/, does: [when(({ hero }) => hero.tally.exhausted > 0, energy)] },
  FUEL: { reports: 'Cards', says: /Draw|抽/, vars: { Energy: 1, Cards: [1, 2] }, does: [energy, draw()] },
  GUIDING_STAR: { says: /^(?![^]*(next turn|下个?回合))[^]*(Draw|抽)/i, starCost: 2, does: [hit, draw()] },
  HAZE: {
    says: /Poison to ALL|层中毒。/,
    cost: 3,
    keywords: ['sly'],
    vars: { PoisonPower: [4, 6] },
    does: [all(poison)],
  },
  HOWL_FROM_BEYOND: {
    says: /start of|回合开始/,
    watcher: { turnStarted: playsFromExhaust('HOWL_FROM_BEYOND') },
  },
  HYPERBEAM: {
    says: /^(?![^]*(this turn|本回合))[^]*(Focus|集中)/i,
    does: [all(hit), gain('FOCUS', '-FocusPower')],
  },
  NEOWS_FURY: { says: /random|随机/, does: [hit, fetchRandomDiscards] },
  OUTBREAK: {
    reports: 'OutbreakPower',
    says: /Every|每当/,
    type: 'power',
    cost: 1,
    vars: { OutbreakPower: [11, 15], Repeat: 3 },
    does: [gain('OUTBREAK')],
  },
  PACTS_END: { says: /Can only|才能/, playableIf: exhaustedEnough },
  SACRIFICE: { says: /double|双倍/, does: [when(hasOsty, blockPer(ostyMaxHp, 2)), ostyDies] },
  SHATTER: { says: /Orbs\.|所有充能球。/, keywords: [], does: [all(hit), evokeEach(1)] },
  TRACKING: { says: /double|翻倍/, does: [gain('TRACKING', 2)] },
  WELL_LAID_PLANS: {
    reports: 'RetainAmount',
    says: /Retain up to|保留最多/,
    cost: 1,
    vars: { RetainAmount: [1, 2] },
    does: [gain('RETAIN_CHOSEN', 'RetainAmount')],
  },
};

const removed: readonly CardDef[] = [
  compileCard('FOLLOW_THROUGH', 'attack', 'SILENT', {
    zh: '跟进',
    rarity: 'common',
    cost: 1,
    vars: { Damage: [7, 9], CardCount: 5 },
    does: [timesPer(hit, (play) => Number(play.hero.hand.length >= varOf(play, 'CardCount')), 1)],
  }),
  compileCard('SCARE', 'skill', 'SILENT', {
    zh: '恐吓',
    rarity: 'uncommon',
    cost: 0,
    keywords: ['exhaust'],
    does: [all(inflict('WEAK', 1))],
    upgraded: { keywords: [] },
  }),
];

/** They share their ids with today's cards, so the rulebook doesn't have them. */
export const earlierCards = new Catalogue('earlier card', [
  ...Object.entries(reworked).map(([id, earlier]) => {
    const current = rulebook.cards.get(id);
    return compileCard(id, earlier.type ?? current.type, current.pool, {
      ...current,
      text: undefined,
      watcher: undefined,
      ...earlier,
    });
  }),
  ...removed,
]);

/** The version of a card that a mod's var names and plain text describe. Undefined for an unknown card. */
export function cardDefFor(id: string, varNames: readonly string[], text = ''): CardDef | undefined {
  const earlier = reworked[id];
  const isEarlier = varNames.some((name) => name === earlier?.reports) || earlier?.says?.test(text);
  return (isEarlier ? undefined : rulebook.cards.find(id)) ?? earlierCards.find(id);
}
