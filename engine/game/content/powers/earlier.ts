// Powers that only cards of earlier versions give.
import { choose, forTurn, type Hero, Keyword, keywordsOf, place, replaceCard, takeTop } from '../../fight';
import type { Powers } from '../records';
import { everyNth, hurtsAll } from './card-hooks';

const outbreak = everyNth(3, hurtsAll);

export const earlierPowers: Powers<Hero> = {
  DRUM_OF_BATTLE: {
    name: 'Drum of Battle',
    zh: '战鼓',
    text: ['Each turn exhausts the next {Amount} of your draw pile.', '每回合消耗抽牌堆顶的{Amount}张牌。'],
    turnStart(me, n) {
      for (let left = n; left > 0; left--) {
        const card = takeTop(me);
        if (card) place(me, card, 'exhaust');
      }
    },
  },
  NO_ENERGY_GAIN: {
    zh: '无法获得能量',
    text: ['You gain no more energy in this turn.', '本回合不再得到能量。'],
    debuff: true,
    single: true,
    fades: 'turnEnd',
    barsEnergy: () => true,
  },
  OUTBREAK: {
    zh: '毒性爆发',
    text: [
      'Giving Poison three times deals {Amount} damage to all enemies.',
      '每给予三次中毒，所有敌人受到{Amount}点伤害。',
    ],
    applied(me, n, { power }, held) {
      if (power.id === 'POISON') outbreak(me, n, undefined, held);
    },
  },
  // A mod reports it as Well-Laid Plans.
  RETAIN_CHOSEN: {
    name: 'Well-Laid Plans',
    zh: '计划妥当',
    text: [
      'As your turn ends, pick at most {Amount} in your hand to keep.',
      '回合结束时，选至多{Amount}张手牌留下。',
    ],
    asks: true,
    beforeFlush(me, n) {
      const leaving = me.hand.filter((card) => !(keywordsOf(me, card) & Keyword.retain));
      for (const card of choose(me, 'retain', leaving, 0, n))
        replaceCard(me, 'hand', card, forTurn(card, me.turn, 0, Keyword.retain));
    },
  },
};
