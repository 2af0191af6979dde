import {
  amountOf,
  autoPlay,
  type Behaviour,
  changed,
  type Count,
  heal,
  type Hero,
  livingFoes,
  takeFrom,
} from '../../../fight';
import {
  all,
  block,
  blockPer,
  create,
  doom,
  draw,
  energy,
  gain,
  inflict,
  part,
  party,
  plusPer,
  special,
  summons,
  timesPer,
  varOf,
  weak,
  when,
  x,
} from '../../parts';
import { meetDoom } from '../../powers/common';
import type { Cards } from '../../records';
import { changeEach, withCost } from '../changing';
import { changeChosen, fetchFrom, moveChosen, transformChosen } from '../choosing';
import { energyNextTurn, hasOsty, ostyDies, ostyMaxHp } from '../common-parts';
import { isEthereal, isPlayable } from '../kinds';

const playExhaustedEthereals = special(({ hero }) => {
  for (const card of hero.exhaust.filter((one) => isEthereal(hero, one) && isPlayable(one)))
    if (takeFrom(hero, 'exhaust', card)) autoPlay(hero, card);
});

const killDoomed = special(({ hero }) => livingFoes(hero.fight).forEach(meetDoom));
const doomSteps: Count = (play) => Math.floor(amountOf(play.target, 'DOOM') / varOf(play, 'DoomThreshold'));

const healOsty = special(({ hero }, amount) => {
  if (hero.osty) heal(hero.osty, amount);
}, 'Heal');

const transfigure = changeChosen(
  'improve',
  () => true,
  (card, play) => changed(withCost(card, card.cost + varOf(play, 'Energy')), { replays: card.replays + 1 }),
);

const cheapenOnDeath: Behaviour<Hero> = {
  creatureDied: (me) => changeEach(me, 'MELANCHOLY', (card) => withCost(card, card.cost - card.vars.Energy!)),
};

export const necrobinderSkills: Cards = {
  skill: {
    AFTERLIFE: {
      zh: '来生',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Summon: [6, 9] },
      does: [summons],
    },
    BODYGUARD: { zh: '护卫', rarity: 'basic', cost: 1, vars: { Summon: [5, 7] }, does: [summons] },
    BORROWED_TIME: {
      zh: '预借时间',
      rarity: 'uncommon',
      cost: 1,
      vars: { ExtraCost: 1, Energy: [4, 6] },
      does: [energy, gain('BORROWED_TIME', 'ExtraCost')],
    },
    CAPTURE_SPIRIT: {
      zh: '捕捉灵魂',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [3, 4], Cards: [3, 4] },
      does: [part('loseHp', 'Damage', 'target'), create('SOUL', 'Cards', 'draw')],
    },
    CLEANSE: {
      zh: '洁净',
      rarity: 'uncommon',
      cost: 1,
      vars: { Summon: [3, 5] },
      does: [summons, moveChosen('exhaust', 'draw', 'exhaust')],
      text: [
        'Summon {Summon}. Pick a card of your draw pile to exhaust.',
        '召唤{Summon}。从抽牌堆选一张牌消耗。',
      ],
    },
    DEATHBRINGER: {
      zh: '死亡使者',
      rarity: 'uncommon',
      cost: 2,
      vars: { DoomPower: [21, 26], WeakPower: 1 },
      does: [all(doom), all(weak)],
    },
    DEATHS_DOOR: {
      name: "Death's Door",
      zh: '死亡之门',
      rarity: 'uncommon',
      cost: 1,
      vars: { Block: [6, 7], Repeat: 2 },
      does: [timesPer(block, ({ hero }) => Math.sign(hero.tally.dooms), 1, 'Repeat')],
      text: [
        'Gain {Block} Block, and {Repeat} more times if you gave Doom in this turn.',
        '获得{Block}点格挡，本回合给予过灾厄则再获得{Repeat}次。',
      ],
    },
    DEFEND_NECROBINDER: {
      name: 'Defend',
      zh: '防御',
      rarity: 'basic',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [5, 8] },
      does: [block],
    },
    DEFY: {
      zh: '违逆',
      rarity: 'common',
      cost: 1,
      keywords: ['ethereal'],
      vars: { Block: [6, 9], WeakPower: 1 },
      does: [block, weak],
    },
    DELAY: {
      zh: '拖延',
      rarity: 'uncommon',
      cost: 2,
      vars: { Block: [11, 13], Energy: [1, 2] },
      does: [block, energyNextTurn],
    },
    DIRGE: {
      zh: '挽歌',
      rarity: 'uncommon',
      cost: 'X',
      keywords: ['exhaust'],
      vars: { Summon: [3, 4] },
      does: [timesPer(summons, x), plusPer(create('SOUL', 0, 'draw'), x)],
      text: [
        'X times, Summon {Summon} and put a Soul in your draw pile.',
        '重复X次：召唤{Summon}，并把一张灵魂放进抽牌堆。',
      ],
      upgraded: {
        does: [timesPer(summons, x), plusPer(create('SOUL+', 0, 'draw'), x)],
        text: [
          'X times, Summon {Summon} and put a Soul+ in your draw pile.',
          '重复X次：召唤{Summon}，并把一张灵魂+放进抽牌堆。',
        ],
      },
    },
    DREDGE: {
      zh: '清淤',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Cards: 3 },
      does: [fetchFrom('discard', 'Cards')],
      text: ['Pick {Cards} discarded cards to take back.', '选{Cards}张弃牌拿回手中。'],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
    EIDOLON: {
      zh: '幻景',
      rarity: 'rare',
      cost: [2, 1],
      keywords: ['exhaust'],
      notGenerated: true,
      does: [playExhaustedEthereals],
      text: ['Each of your exhausted Ethereal cards is played.', '消耗堆里的每张虚无牌都被打出。'],
    },
    END_OF_DAYS: {
      name: 'End of Days',
      zh: '末日降临',
      rarity: 'rare',
      cost: 3,
      vars: { DoomPower: [29, 37] },
      does: [all(doom), killDoomed],
      text: [
        'Apply {DoomPower} Doom to all enemies, whose Doom then acts at once.',
        '给予所有敌人{DoomPower}层灾厄，随即结算灾厄。',
      ],
    },
    ENFEEBLING_TOUCH: {
      zh: '弱化之触',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['ethereal'],
      vars: { StrengthLoss: [8, 11] },
      does: [inflict('ENFEEBLING_TOUCH', 'StrengthLoss')],
    },
    GLIMPSE_BEYOND: {
      zh: '彼岸一瞥',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      coopOnly: true,
      vars: { Cards: [3, 4] },
      does: [party(create('SOUL', 'Cards', 'draw'))],
    },
    GRAVE_WARDEN: {
      zh: '守墓人',
      rarity: 'common',
      cost: 1,
      vars: { Block: [8, 11], Cards: 1 },
      does: [block, create('SOUL', 'Cards', 'draw')],
    },
    INVOKE: {
      zh: '唤起',
      rarity: 'common',
      cost: 1,
      vars: { Summon: [2, 3], Energy: [2, 3] },
      does: [gain('SUMMON_NEXT_TURN', 'Summon'), energyNextTurn],
    },
    LEGION_OF_BONE: {
      name: 'Legion of Bone',
      zh: '骸骨军团',
      rarity: 'uncommon',
      cost: 2,
      coopOnly: true,
      vars: { Summon: [6, 8] },
      does: [party(summons)],
    },
    MELANCHOLY: {
      zh: '忧郁',
      rarity: 'uncommon',
      cost: 3,
      vars: { Block: [13, 17], Energy: 1 },
      does: [block],
      watcher: cheapenOnDeath,
      text: [
        'Gain {Block} Block. Each death makes it {Energy} cheaper.',
        '获得{Block}点格挡。每有一次死亡，费用减{Energy}。',
      ],
    },
    NEGATIVE_PULSE: {
      zh: '负能量脉冲',
      rarity: 'common',
      cost: 1,
      vars: { Block: [5, 6], DoomPower: [7, 11] },
      does: [block, all(doom)],
    },
    NO_ESCAPE: {
      zh: '无处可逃',
      rarity: 'uncommon',
      cost: 1,
      vars: { DoomThreshold: 10, CalculationBase: [10, 15], CalculationExtra: 5 },
      does: [plusPer(inflict('DOOM', 'CalculationBase'), doomSteps, 'CalculationExtra')],
      text: [
        'Apply {CalculationBase} Doom, plus {CalculationExtra} per {DoomThreshold} that the target has.',
        '给予{CalculationBase}层灾厄，目标每有{DoomThreshold}层再加{CalculationExtra}层。',
      ],
    },
    OBLIVION: {
      zh: '湮灭',
      rarity: 'rare',
      cost: 0,
      vars: { DoomPower: [3, 4] },
      does: [inflict('OBLIVION', 'DoomPower')],
    },
    PARSE: {
      zh: '领会',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['ethereal'],
      vars: { Cards: [3, 4] },
      does: [draw()],
    },
    PULL_AGGRO: {
      zh: '吸引仇恨',
      rarity: 'common',
      cost: 2,
      vars: { Summon: [4, 5], Block: [7, 9] },
      does: [summons, block],
    },
    PUTREFY: {
      zh: '腐败',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Power: [2, 3] },
      does: [inflict('WEAK', 'Power'), inflict('VULNERABLE', 'Power')],
    },
    REANIMATE: {
      zh: '死者苏生',
      rarity: 'rare',
      cost: 3,
      keywords: ['exhaust'],
      vars: { Summon: [20, 25] },
      does: [summons],
    },
    SACRIFICE: {
      zh: '牺牲',
      rarity: 'rare',
      cost: [1, 0],
      keywords: ['retain'],
      vars: { CalculationBase: 0, CalculationExtra: 1 },
      does: [when(hasOsty, blockPer(ostyMaxHp, 3)), ostyDies],
      text: [
        'Osty dies, and each of his max HP gives you 3 Block.',
        '奥斯提死去，他的每点最大生命给你3点格挡。',
      ],
    },
    SCOURGE: {
      zh: '鞭打',
      rarity: 'common',
      cost: 1,
      vars: { Cards: [1, 2], DoomPower: [13, 16] },
      does: [doom, draw()],
    },
    SEANCE: {
      zh: '降灵',
      rarity: 'rare',
      cost: [1, 0],
      keywords: ['ethereal'],
      vars: { Cards: 1 },
      does: [transformChosen('draw', 'Cards', 'SOUL', undefined, (card) => card)],
      text: ['Pick {Cards} card of your draw pile to become a Soul.', '从抽牌堆选{Cards}张牌变成灵魂。'],
    },
    SHARED_FATE: {
      zh: '命运同担',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      vars: { EnemyStrengthLoss: [2, 3], PlayerStrengthLoss: 2 },
      does: [gain('STRENGTH', '-PlayerStrengthLoss'), inflict('STRENGTH', '-EnemyStrengthLoss')],
    },
    SPUR: {
      zh: '增生',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['retain'],
      vars: { Summon: [3, 5], Heal: [5, 7] },
      does: [summons, healOsty],
      text: [
        'Summon {Summon}, then give Osty {Heal} HP back.',
        '召唤{Summon}，然后为奥斯提恢复{Heal}点生命。',
      ],
    },
    TRANSFIGURE: {
      zh: '重构',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      notGenerated: true,
      vars: { Energy: 1 },
      does: [transfigure],
      text: [
        'Pick a card in your hand to take effect once more, and cost {Energy} more.',
        '选一张手牌，使它多生效一次，费用加{Energy}。',
      ],
      upgraded: { keywords: [] },
    },
    UNDEATH: {
      zh: '不死',
      rarity: 'rare',
      cost: 0,
      vars: { Block: [7, 9] },
      does: [block, create('COPY', 1, 'discard')],
    },
    UNDERWORLD: {
      zh: '幽冥之界',
      rarity: 'uncommon',
      cost: 2,
      keywords: ['exhaust'],
      coopOnly: true,
      does: [gain('UNDERWORLD', 1)],
      upgraded: { keywords: [] },
    },
    WISP: {
      zh: '鬼火',
      rarity: 'common',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Energy: 1 },
      does: [energy],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
  },
};
