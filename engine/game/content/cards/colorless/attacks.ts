import {
  addCard,
  allyOf,
  type Behaviour,
  changed,
  choose,
  type Count,
  createCard,
  damage,
  debuffsOf,
  deckCard,
  gainGold,
  generable,
  type Hero,
  livingFoes,
  moveCard,
} from '../../../fight';
import {
  all,
  dealt,
  draw,
  fatal,
  hit,
  hitPer,
  inflict,
  part,
  plusPer,
  random,
  special,
  thisFight,
  timesPer,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { matchUpgrade, noteTurn, sharpen } from '../changing';
import { hitsBy, retainHand } from '../common-parts';
import { rollCards } from '../making';
import { recall, takeFromAnyPile } from '../moving';

const boomerang = (id: string): Behaviour<Hero> => ({
  beforeDraw(me) {
    if (me.turn > 1) recall(me, (card) => card.def.id === id && card.memo === me.turn - 1);
  },
});

const freeCards = special((play, amount) => {
  const { hero } = play;
  const defs = generable(hero).filter((def) => def.cost !== 'X' && deckCard(def).cost === 0);
  for (const card of rollCards(hero, amount, defs)) createCard(hero, matchUpgrade(card, play));
}, 'Cards');

const splashDamage = special((play) => {
  const { hero, target, card } = play;
  for (const foe of livingFoes(hero.fight)) if (foe !== target) damage(foe, play.dealt, hero, card);
});

const lastingDebuffs: Count = ({ target }) =>
  target ? debuffsOf(target).filter(({ trait }) => !trait.lent).length : 0;

const seek = special(({ hero }, amount) => {
  for (const card of choose(hero, 'gain', hero.fight.random.sample(hero.draw, amount)))
    moveCard(hero, card, 'draw', 'hand');
}, 'Cards');

/** The partner gets it where it would have gone, but in the draw pile for the discard pile. */
const passTheBall: Behaviour<Hero> = {
  cardDone(me, _, { card, destination }) {
    const partner = allyOf(me);
    if (
      card?.def.id !== 'THE_BALL' ||
      partner === undefined ||
      destination === 'exhaust' ||
      !takeFromAnyPile(me, card)
    )
      return;
    addCard(partner, changed(card, { made: true }), destination === 'discard' ? 'draw' : destination);
  },
};

export const colorlessAttacks: Cards = {
  attack: {
    BOLAS: {
      zh: '流星锤',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [3, 4] },
      does: [hit, noteTurn],
      watcher: boomerang('BOLAS'),
      text: [
        'Deal {Damage} damage. It is back in your hand next turn.',
        '造成{Damage}点伤害。下回合它回到手中。',
      ],
    },
    DRAMATIC_ENTRANCE: {
      zh: '闪亮登场',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust', 'innate'],
      vars: { Damage: [11, 15] },
      does: [all(hit)],
    },
    FISTICUFFS: {
      zh: '拳斗',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [7, 9] },
      does: [hit, plusPer(part('block', 0), dealt)],
      text: ['Deal {Damage} damage, and gain as much Block.', '造成{Damage}点伤害，并获得等量格挡。'],
    },
    FLASH_OF_STEEL: {
      name: 'Flash of Steel',
      zh: '亮剑',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: [5, 8], Cards: 1 },
      does: [hit, draw()],
    },
    GANG_UP: {
      zh: '群起攻之',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { CalculationBase: 5, ExtraDamage: [5, 7] },
      does: [hitPer(({ hero, target }) => hitsBy(hero.fight.heroes[1 - hero.uid], target))],
      text: [
        "Deal {CalculationBase} damage, plus {ExtraDamage} per hit of your partner's on the target in this turn.",
        '造成{CalculationBase}点伤害，队友本回合每命中过目标一次再加{ExtraDamage}点。',
      ],
    },
    GOLD_AXE: {
      zh: '金斧',
      rarity: 'rare',
      cost: 1,
      vars: { CalculationBase: 0, ExtraDamage: 1 },
      does: [hitPer(thisFight('cards'))],
      text: ['Each card played in this fight adds 1 damage.', '本场战斗每出过一张牌，就有1点伤害。'],
      upgraded: { keywords: ['retain'] },
    },
    HAND_OF_GREED: {
      name: 'Hand of Greed',
      zh: '贪婪之手',
      rarity: 'rare',
      cost: 2,
      notGenerated: true,
      vars: { Gold: [20, 25], Damage: [20, 25] },
      does: [
        hit,
        when(
          fatal,
          special(({ hero }, gold) => gainGold(hero, gold), 'Gold'),
        ),
      ],
      text: [
        'Deal {Damage} damage. A Fatal hit earns {Gold} gold.',
        '造成{Damage}点伤害。斩杀则得到{Gold}金币。',
      ],
    },
    JACKPOT: {
      zh: '大奖',
      rarity: 'rare',
      cost: 3,
      vars: { Damage: [25, 30], Cards: 3 },
      does: [hit, freeCards],
      text: [
        'Deal {Damage} damage. You get {Cards} random cards that cost 0.',
        '造成{Damage}点伤害。得到{Cards}张随机0费牌。',
      ],
      upgraded: {
        text: [
          'Deal {Damage} damage. You get {Cards} random upgraded cards that cost 0.',
          '造成{Damage}点伤害。得到{Cards}张随机已升级0费牌。',
        ],
      },
    },
    KNOCKDOWN: {
      zh: '击倒',
      rarity: 'rare',
      cost: 3,
      coopOnly: true,
      vars: { Damage: [10, 14], KnockdownPower: [2, 3] },
      does: [hit, inflict('KNOCKDOWN')],
    },
    MIND_BLAST: {
      zh: '心灵震慑',
      rarity: 'uncommon',
      cost: [1, 0],
      keywords: ['innate'],
      vars: { CalculationBase: 0, ExtraDamage: 1 },
      does: [hitPer(({ hero }) => hero.draw.length)],
      text: ['Each card in your draw pile adds 1 damage.', '抽牌堆每有一张牌，就有1点伤害。'],
    },
    OMNISLICE: {
      zh: '万向斩',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: [8, 11] },
      does: [hit, splashDamage],
      text: [
        'Deal {Damage} damage. The other enemies take as much as the target did.',
        '造成{Damage}点伤害。其他敌人受到与目标等量的伤害。',
      ],
    },
    REND: {
      zh: '撕碎',
      rarity: 'rare',
      cost: 1,
      vars: { CalculationBase: [10, 12], ExtraDamage: [5, 8] },
      does: [hitPer(lastingDebuffs)],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per kind of debuff on the target.',
        '造成{CalculationBase}点伤害，目标每有一种负面效果再加{ExtraDamage}点。',
      ],
    },
    SALVO: { zh: '箭雨', rarity: 'uncommon', cost: 1, vars: { Damage: [12, 16] }, does: [hit, retainHand] },
    SEEKER_STRIKE: {
      zh: '探寻打击',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 12], Cards: 3 },
      does: [hit, seek],
      text: [
        'Deal {Damage} damage. Take one of {Cards} random cards of your draw pile.',
        '造成{Damage}点伤害。从抽牌堆的{Cards}张随机牌中拿一张。',
      ],
    },
    TAG_TEAM: {
      zh: '双打组合',
      rarity: 'uncommon',
      cost: 2,
      coopOnly: true,
      vars: { Damage: [11, 15] },
      does: [hit, inflict('TAG_TEAM', 1)],
    },
    THE_BALL: {
      zh: '魔球',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { Damage: 10, Increase: [10, 15] },
      does: [hit, sharpen],
      watcher: passTheBall,
      text: [
        'Deal {Damage} damage. It grows by {Increase}, and passes to your partner.',
        '造成{Damage}点伤害。它的伤害加{Increase}，并传给队友。',
      ],
    },
    THRUMMING_HATCHET: {
      zh: '无休手斧',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [11, 14] },
      does: [hit, noteTurn],
      watcher: boomerang('THRUMMING_HATCHET'),
      text: [
        'Deal {Damage} damage. It is back in your hand next turn.',
        '造成{Damage}点伤害。下回合它回到手中。',
      ],
    },
    ULTIMATE_STRIKE: {
      zh: '究极打击',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [14, 20] },
      does: [hit],
    },
    VOLLEY: {
      zh: '连射',
      rarity: 'uncommon',
      cost: 'X',
      vars: { Damage: [10, 14] },
      does: [timesPer(random(hit), x)],
      text: ['Hits random enemies X times for {Damage} damage.', '随机命中敌人X次，每次{Damage}点伤害。'],
    },
  },
};
