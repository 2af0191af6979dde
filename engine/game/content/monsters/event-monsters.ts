import { deadly, type MonsterRecipe, tough } from '../../fight';
import type { Monsters } from '../records';
import { gloryMonsters } from './glory';
import { atRandom, attacks, grows, inflicts, inOrder, noRepeat } from './moves';

const battleFriend = (version: number, hp: number): MonsterRecipe => ({
  name: `Battle Friend V${version}.0`,
  zh: `战斗好伙伴V${version}.0`,
  hp: [hp, hp],
  powers: { BATTLEWORN_DUMMY_TIME_LIMIT: 3 },
  ...inOrder({ NOTHING_MOVE: { zh: '无', does: [] } }),
});

const merchantAttacks = noRepeat('SWIPE_MOVE', 'SPEW_COINS_MOVE', 'THROW_RELIC_MOVE');

export const eventMonsters: Monsters = {
  BATTLE_FRIEND_V1: battleFriend(1, 75),
  BATTLE_FRIEND_V2: battleFriend(2, 150),
  BATTLE_FRIEND_V3: battleFriend(3, 300),
  FAKE_MERCHANT_MONSTER: {
    name: 'The Merchant???',
    zh: '商人？？？',
    hp: [tough(165, 175), tough(165, 175)],
    first: 'SWIPE_MOVE',
    moves: atRandom([...merchantAttacks, { move: 'ENRAGE_MOVE', cooldown: 3 }], {
      SWIPE_MOVE: { zh: '顺走', does: [attacks(deadly(13, 15))] },
      SPEW_COINS_MOVE: { zh: '喷吐硬币', does: [attacks(2, 8)] },
      THROW_RELIC_MOVE: {
        zh: '投掷遗物',
        does: [attacks(deadly(9, 10)), inflicts('FRAIL', 1)],
        next: merchantAttacks,
      },
      ENRAGE_MOVE: { zh: '激怒', does: [grows(2)] },
    }),
  },
  MYSTERIOUS_KNIGHT: { ...gloryMonsters.FLAIL_KNIGHT!, zh: '神秘骑士', powers: { STRENGTH: 6, PLATING: 6 } },
  ARCHITECT: {
    name: 'The Architect',
    zh: '建筑师',
    hp: [9999, 9999],
    ...inOrder({ NOTHING: { zh: '无', does: [] } }),
  },
};
