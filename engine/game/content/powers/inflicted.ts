// Powers that cards put on an enemy.
import {
  applyPower,
  type Behaviour,
  type Foe,
  type Held,
  type Hero,
  heroBehind,
  isOsty,
  loseHp,
  removeHeld,
  summon,
} from '../../fight';
import { isAttack, isBlade } from '../cards/kinds';
import type { Powers } from '../records';
import { expires } from './card-hooks';

/** One read from a mod names no applier, and is taken for the player's own. */
const isApplier = (hero: Hero | undefined, held: Held): boolean => held.from < 0 || hero?.uid === held.from;

const helpsPartner: Behaviour<Foe> = {
  debuff: true,
  instanced: true,
  fades: 'turnEnd',
  takeScale: (_, n, { source }, held) => (isApplier(heroBehind(source), held) ? 1 : n),
};

export const inflictedPowers: Powers<Foe> = {
  CONQUEROR: {
    zh: '征服者',
    text: ['The Sovereign Blade hits it twice as hard in this turn.', '本回合君王之剑对它的伤害加倍。'],
    debuff: true,
    fades: 'oneATurn',
    takeScale: (_, __, { card }) => (isBlade(card) ? 2 : 1),
  },
  // Vulnerable and Weak look for it.
  DEBILITATE: {
    zh: '摧残',
    text: [
      'Its Vulnerable and Weak count double for {Amount} turns.',
      '{Amount}个回合内，它的易伤和虚弱效果加倍。',
    ],
    debuff: true,
    fades: 'oneATurn',
  },
  FLANKING: {
    zh: '夹击',
    text: [
      'The other player hits it {Amount} times as hard in this turn.',
      '本回合另一位玩家对它的伤害为{Amount}倍。',
    ],
    ...helpsPartner,
  },
  HANG: {
    zh: '吊杀',
    text: ['Hang hits it {Amount} times as hard.', '吊杀对它的伤害为{Amount}倍。'],
    debuff: true,
    takeScale: (_, n, { card }) => (card?.def.id === 'HANG' ? n : 1),
  },
  KNOCKDOWN: {
    zh: '击倒',
    text: [
      'The other player hits it {Amount} times as hard in this turn.',
      '本回合另一位玩家对它的伤害为{Amount}倍。',
    ],
    ...helpsPartner,
  },
  OBLIVION: {
    zh: '湮灭',
    text: [
      'Each further card of this turn gives it {Amount} Doom.',
      '本回合之后每出一张牌，它得到{Amount}层灾厄。',
    ],
    debuff: true,
    perApplier: true,
    playersDone: expires,
    afterPlay(me, n, { hero }, held) {
      if (isApplier(hero, held)) applyPower(me, 'DOOM', n, hero);
    },
  },
  SIC_EM: {
    name: "Sic 'Em",
    zh: '紧追不放',
    text: [
      "Each of Osty's hits on it in this turn summons {Amount}.",
      '本回合奥斯提每命中它一次就召唤{Amount}。',
    ],
    debuff: true,
    fades: 'turnEnd',
    attacked(_, n, { source }) {
      if (isOsty(source)) summon(source.owner, n);
    },
  },
  STRANGLE: {
    zh: '紧勒',
    text: [
      'Each further card of this turn costs it {Amount} HP.',
      '本回合之后每出一张牌，它失去{Amount}点生命。',
    ],
    debuff: true,
    perApplier: true,
    fades: 'turnEnd',
    afterPlay(me, n, { hero }, held) {
      if (isApplier(hero, held)) loseHp(me, n);
    },
  },
  TAG_TEAM: {
    zh: '多人组队',
    text: [
      "The other player's next Attack on it takes effect twice.",
      '另一位玩家对它的下一张攻击牌生效两次。',
    ],
    debuff: true,
    instanced: true,
    replays(me, n, { hero, card }, held) {
      if (!isAttack(card) || isApplier(hero, held)) return 0;
      removeHeld(me, held);
      return n;
    },
  },
};
