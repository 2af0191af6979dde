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
    },
    ALL_FOR_ONE: {
      name: 'All for One',
      zh: '万物一心',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [10, 14] },
      does: [hit, recallFreeCards],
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
    },
    FLAK_CANNON: {
      zh: '散射炮',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [8, 11], CalculationBase: 0, CalculationExtra: 1 },
      does: [exhaustStatuses, hitsPer(moved, random(hit))],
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
    },
    GO_FOR_THE_EYES: {
      name: 'Go for the Eyes',
      zh: '眼部攻击',
      rarity: 'common',
      cost: 0,
      vars: { Damage: [3, 4], WeakPower: [1, 2] },
      does: [hit, when(({ target }) => target?.move.attack !== undefined, weak)],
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
    },
    SCRAPE: {
      zh: '刮削',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [7, 10], Cards: [4, 5] },
      does: [hit, sift],
    },
    SHATTER: {
      zh: '打碎',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: [7, 11] },
      does: [all(hit), evokeEach(2)],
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
      upgraded: { does: [hit, triggerEach('LIGHTNING', 2)] },
    },
    UPROAR: {
      zh: '骚动',
      rarity: 'common',
      cost: 2,
      vars: { Damage: [6, 8] },
      does: [hitTwice, playRandomFromDraw(1, isAttack)],
    },
  },
};
