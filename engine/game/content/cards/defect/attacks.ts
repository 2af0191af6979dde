import {
  type Behaviour,
  type Card,
  createCard,
  discardCards,
  drawCard,
  type Hero,
  moveCard,
} from '../../../fight';
import {
  all,
  channels,
  create,
  draw,
  energy,
  gain,
  hit,
  killed,
  moved,
  plusPer,
  random,
  special,
  times,
  varOf,
  vulnerable,
  weak,
  when,
} from '../../parts';
import type { Cards } from '../../records';
import { changeEach, cheaperUntilPlayed, sharpenCopies, withCost } from '../changing';
import { evokeEach, hitsPer, hitTwice, triggerEach, uniqueOrbs } from '../common-parts';
import { costsNothing, isAttack, isOrdinary, isStatus } from '../kinds';
import { playRandomFromDraw, unspentPiles } from '../moving';

const freeCopy = special(({ hero, card }) => createCard(hero, withCost(card!, 0), 'discard'));

const recallFreeCards = special(({ hero }) => {
  for (const card of hero.discard.filter((one) => isOrdinary(one) && costsNothing(hero, one)))
    moveCard(hero, card, 'discard', 'hand');
});

const exhaustStatuses = special((play) => {
  const { hero } = play;
  const found = unspentPiles.map((pile) => [pile, hero[pile].filter(isStatus)] as const);
  for (const [pile, cards] of found) {
    for (const card of cards) moveCard(hero, card, pile, 'exhaust');
    play.moved += cards.length;
  }
});

const sift = special(({ hero }, amount) => {
  const drawn: Card[] = [];
  for (let left = amount; left > 0; left--) {
    const card = drawCard(hero);
    if (card) drawn.push(card);
  }
  discardCards(
    hero,
    drawn.filter((card) => hero.hand.includes(card) && !costsNothing(hero, card)),
  );
}, 'Cards');

const cheapenRockets: Behaviour<Hero> = {
  created(me, _, made) {
    if (isStatus(made)) changeEach(me, 'ROCKET_PUNCH', (card) => cheaperUntilPlayed(card));
  },
};

export const defectAttacks: Cards = {
  attack: {
    ADAPTIVE_STRIKE: {
      zh: '适应打击',
      rarity: 'rare',
      cost: 2,
      keywords: ['strike'],
      vars: { Damage: [18, 23] },
      does: [hit, freeCopy],
      text: [
        'Deal {Damage} damage. A copy that costs 0 joins your discard pile.',
        '造成{Damage}点伤害。一张0费的复制品进入弃牌堆。',
      ],
    },
    ALL_FOR_ONE: {
      name: 'All for One',
      zh: '万物一心',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [10, 14] },
      does: [hit, recallFreeCards],
      text: [
        'Deal {Damage} damage. Every discarded card that costs 0 returns to your hand.',
        '造成{Damage}点伤害。弃牌堆里的0费牌全部回到手中。',
      ],
    },
    BALL_LIGHTNING: {
      zh: '球状闪电',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [7, 10] },
      does: [hit, channels('LIGHTNING')],
    },
    BARRAGE: {
      zh: '弹幕齐射',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [5, 7], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(({ hero }) => hero.orbs.length)],
      text: [
        'One hit of {Damage} damage per orb that you have.',
        '你每有一个充能球，造成一次{Damage}点伤害。',
      ],
    },
    BEAM_CELL: {
      zh: '光束射线',
      rarity: 'common',
      cost: 0,
      vars: { Damage: [3, 4], VulnerablePower: [1, 2] },
      does: [hit, vulnerable],
    },
    CLAW: {
      zh: '爪击',
      rarity: 'common',
      cost: 0,
      vars: { Increase: [2, 3], Damage: [3, 4] },
      does: [hit, sharpenCopies],
      text: [
        'Deal {Damage} damage. All your Claws grow by {Increase} for the rest of the fight.',
        '造成{Damage}点伤害。本场战斗中你所有爪击的伤害加{Increase}。',
      ],
    },
    COLD_SNAP: {
      zh: '寒流',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [6, 9] },
      does: [hit, channels('FROST')],
    },
    COMPILE_DRIVER: {
      zh: '编译冲击',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [7, 10], CalculationBase: 0, CalculationExtra: 1 },
      does: [hit, plusPer(draw(0), uniqueOrbs)],
      text: [
        'Deal {Damage} damage. Each kind of orb that you have draws a card.',
        '造成{Damage}点伤害。你每有一种充能球就抽一张牌。',
      ],
    },
    FLAK_CANNON: {
      zh: '散射炮',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [8, 11], CalculationBase: 0, CalculationExtra: 1 },
      does: [exhaustStatuses, hitsPer(moved, random(hit))],
      text: [
        'Your Statuses are exhausted from every pile, and each hits a random enemy for {Damage} damage.',
        '消耗各牌堆中的状态牌，每张对随机敌人造成{Damage}点伤害。',
      ],
    },
    FOCUSED_STRIKE: {
      zh: '集中打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 11], FocusPower: [1, 2] },
      does: [hit, gain('FOCUSED_STRIKE', 'FocusPower')],
    },
    FTL: {
      name: 'FTL',
      zh: '超越光速',
      rarity: 'uncommon',
      cost: 0,
      vars: { PlayMax: [3, 4], Damage: [5, 6], Cards: 1 },
      does: [hit, when((play) => play.hero.tally.cards < varOf(play, 'PlayMax'), draw())],
      text: [
        "Deal {Damage} damage. Among a turn's first {PlayMax} cards, it also draws {Cards}.",
        '造成{Damage}点伤害。若是本回合的前{PlayMax}张牌之一，再抽{Cards}张。',
      ],
    },
    GO_FOR_THE_EYES: {
      name: 'Go for the Eyes',
      zh: '眼部攻击',
      rarity: 'common',
      cost: 0,
      vars: { Damage: [3, 4], WeakPower: [1, 2] },
      does: [hit, when(({ target }) => target?.move.attack !== undefined, weak)],
      text: [
        'Deal {Damage} damage. A target that is about to attack gets {WeakPower} Weak.',
        '造成{Damage}点伤害。正要攻击的目标得到{WeakPower}层虚弱。',
      ],
    },
    GUNK_UP: {
      zh: '污秽攻击',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [4, 5], Repeat: 3 },
      does: [times(hit), create('SLIMED', 1, 'discard')],
    },
    HELIX_DRILL: {
      zh: '螺旋钻击',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [3, 5], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer((play) => play.hero.tally.energySpent - play.energy)],
      text: [
        "One hit of {Damage} damage per energy that this turn's other cards cost.",
        '本回合其他牌每花过1点能量，造成一次{Damage}点伤害。',
      ],
    },
    HYPERBEAM: {
      zh: '超能光束',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [24, 30], FocusPower: 3 },
      does: [all(hit), gain('HYPERBEAM_FOCUS_DOWN', 'FocusPower')],
    },
    ICE_LANCE: {
      zh: '冰之长枪',
      rarity: 'rare',
      cost: 3,
      vars: { Damage: [19, 24], Repeat: 3 },
      does: [hit, channels('FROST', 'Repeat')],
    },
    METEOR_STRIKE: {
      zh: '陨石打击',
      rarity: 'rare',
      cost: 5,
      keywords: ['strike'],
      vars: { Damage: [24, 30] },
      does: [hit, channels('PLASMA', 3)],
    },
    MOMENTUM_STRIKE: {
      zh: '趁势打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [11, 15] },
      does: [hit, special((play) => void (play.card = withCost(play.card!, 0)))],
      text: [
        'Deal {Damage} damage. It costs 0 for the rest of the fight.',
        '造成{Damage}点伤害。本场战斗中它的费用变为0。',
      ],
    },
    NULL: {
      zh: '空值',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [10, 13], WeakPower: [1, 2] },
      does: [hit, weak, channels('DARK')],
    },
    REFRACT: {
      zh: '折射',
      rarity: 'uncommon',
      cost: 3,
      vars: { Repeat: 2, Damage: [10, 13] },
      does: [hitTwice, channels('GLASS', 'Repeat')],
    },
    ROCKET_PUNCH: {
      zh: '火箭飞拳',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [13, 14], Cards: [1, 2] },
      does: [hit, draw()],
      watcher: cheapenRockets,
      text: [
        'Deal {Damage} damage. Draw {Cards}. Each Status that you make takes 1 off its next cost.',
        '造成{Damage}点伤害。抽{Cards}张牌。你每生成一张状态牌，它下次打出就便宜1点。',
      ],
    },
    SCRAPE: {
      zh: '刮削',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [7, 10], Cards: [4, 5] },
      does: [hit, sift],
      text: [
        'Deal {Damage} damage. Draw {Cards} cards, and keep only those that cost 0.',
        '造成{Damage}点伤害。抽{Cards}张牌，只留下其中的0费牌。',
      ],
    },
    SHATTER: {
      zh: '打碎',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: [7, 11] },
      does: [all(hit), evokeEach(2)],
      text: [
        'Deal {Damage} damage to all enemies. Each of your orbs is evoked twice.',
        '对所有敌人造成{Damage}点伤害。你的每个充能球都激发两次。',
      ],
    },
    STRIKE_DEFECT: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
    SUNDER: {
      zh: '分离',
      rarity: 'uncommon',
      cost: 3,
      vars: { Damage: [26, 34], Energy: 3 },
      does: [hit, when(killed, energy)],
      text: [
        'Deal {Damage} damage. A kill gives {Energy} energy.',
        '造成{Damage}点伤害。击杀则给予{Energy}点能量。',
      ],
    },
    SWEEPING_BEAM: {
      zh: '扫荡射线',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [6, 9], Cards: 1 },
      does: [all(hit), draw()],
    },
    SYNTHESIS: {
      zh: '人工合成',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [14, 20] },
      does: [hit, gain('FREE_POWER', 1)],
    },
    TESLA_COIL: {
      zh: '特斯拉线圈',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: [3, 4] },
      does: [hit, triggerEach('LIGHTNING', 1)],
      text: [
        'Deal {Damage} damage. Each of your Lightning orbs strikes the target.',
        '造成{Damage}点伤害。你的每个闪电球电击目标。',
      ],
      upgraded: {
        does: [hit, triggerEach('LIGHTNING', 2)],
        text: [
          'Deal {Damage} damage. Each of your Lightning orbs strikes the target twice.',
          '造成{Damage}点伤害。你的每个闪电球电击目标两次。',
        ],
      },
    },
    UPROAR: {
      zh: '骚动',
      rarity: 'common',
      cost: 2,
      vars: { Damage: [6, 8] },
      does: [hitTwice, playRandomFromDraw(1, isAttack)],
      text: [
        'Deal {Damage} damage twice. A random Attack of your draw pile is played.',
        '造成{Damage}点伤害两次。抽牌堆里一张随机攻击牌被打出。',
      ],
    },
  },
};
