// Powers by which an enemy grows stronger or harms the players.
import {
  addAmount,
  addCard,
  applyPower,
  type Behaviour,
  type Creature,
  damage,
  type Destination,
  escape,
  type Foe,
  forceMove,
  gainBlock,
  gainMaxHp,
  type Hero,
  heroBehind,
  type Hit,
  isFoe,
  isHero,
  kill,
  livingHeroes,
  removeHeld,
  shift,
  stun,
  token,
} from '../../fight';
import type { Powers } from '../records';
import { countOf, forPlayer, playerOf } from './per-player';
import { addWithers } from './withers';

const grow = (me: Creature, amount: number): void => void applyPower(me, 'STRENGTH', amount, me);

/** The player who lost HP to an attack. */
function woundedBy({ attack, lost, target }: Hit): Hero | undefined {
  return attack && lost > 0 && isHero(target) ? target : undefined;
}

function addStatuses(hero: Hero | undefined, id: string, count: number, pile: Destination): void {
  if (hero) for (let left = count; left > 0; left--) addCard(hero, token(hero, id), pile);
}

/** Its `memo` is what it has taken from each player. */
const possesses = (stat: string): Behaviour<Foe> => ({
  applied(_, __, { power, target, amount }, held) {
    if (power.id === stat && isHero(target) && amount < 0) held.memo += forPlayer(target, -amount);
  },
  died({ fight }, _, __, { memo }) {
    for (const hero of livingHeroes(fight)) addAmount(hero, stat, countOf(hero, memo));
  },
});

export const threatPowers: Powers<Foe> = {
  TERRITORIAL: { zh: '领地意识', turnEnd: grow },
  HIGH_VOLTAGE: { zh: '高电压', turnEnd: grow },
  ENRAGE: {
    zh: '激怒',
    afterPlay(me, n, { card }) {
      if (card?.type === 'skill') grow(me, n);
    },
  },
  // It grows after the whole attack, once for each hit that wounded anyone.
  SUCK: {
    zh: '吮吸',
    dealt(_, __, hit, held) {
      const hero = woundedBy(hit);
      if (hero) held.memo += forPlayer(hero, 1);
    },
    attackDone(me, n, _, held) {
      grow(me, n * Math.max(...me.fight.heroes.map((hero) => countOf(hero, held.memo))));
      held.memo = 0;
    },
  },
  RAVENOUS: {
    zh: '饥饿',
    creatureDied(me, n, dead) {
      if (!isFoe(dead)) return;
      stun(me);
      grow(me, n);
    },
  },
  CRAB_RAGE: {
    zh: '蟹之怒',
    creatureDied(me, _, dead, held) {
      if (!isFoe(dead)) return;
      grow(me, 6);
      gainBlock(me, 99);
      removeHeld(me, held);
    },
  },
  VENGEFUL: {
    hidden: true,
    creatureDied(me, _, dead) {
      if (isFoe(dead) && me.move.id === 'BURN_BRIGHT_FOR_ME_MOVE' && !me.acted) forceMove(me, 'ENRAGE_MOVE');
    },
  },
  BACK_ATTACK_LEFT: { name: 'Back Attack', zh: '后方攻击' },
  BACK_ATTACK_RIGHT: { name: 'Back Attack', zh: '后方攻击' },
  HATCH: { zh: '孵化', fades: 'oneATurn' },
  BATTLEWORN_DUMMY_TIME_LIMIT: {
    name: 'Time Limit',
    zh: '时间限制',
    fades: 'oneATurn',
    turnEnd(me, n) {
      if (n === 1) escape(me);
    },
  },
  POSSESS_STRENGTH: { zh: '抢夺力量', ...possesses('STRENGTH') },
  POSSESS_SPEED: { zh: '抢夺速度', ...possesses('DEXTERITY') },
  PAPER_CUTS: {
    zh: '纸伤难愈',
    dealt(_, n, hit) {
      const hero = woundedBy(hit);
      if (hero) gainMaxHp(hero, -n);
    },
  },
  PAINFUL_STABS: {
    zh: '疼痛戳刺',
    outlivesDeath: true,
    dealt: (_, n, hit) => addStatuses(woundedBy(hit), 'WOUND', n, 'discard'),
  },
  PERSONAL_HIVE: {
    zh: '人体蜂房',
    damaged(_, n, { attack, source }) {
      if (attack) addStatuses(heroBehind(source), 'DAZED', n, 'draw');
    },
  },
  GALVANIC: {
    zh: '流电',
    afterPlay(_, n, { hero, card }) {
      if (card?.type === 'power') damage(hero, n);
    },
  },
  VITAL_SPARK: {
    zh: '活力火花',
    afterPlay(_, n, { hero, card }) {
      if (card?.type === 'skill') applyPower(hero, 'TAINTED', n);
    },
  },
  // Its `memo` is the number of cards played since the last Wither.
  WITHERING_PRESENCE: {
    zh: '凋萎存在',
    instanced: true,
    afterPlay(me, n, { hero }, held) {
      if (hero !== playerOf(me, held) || ++held.memo < n) return;
      held.memo = 0;
      addWithers(hero, 1, me.memo, 'hand');
    },
  },
  SANDPIT: {
    zh: '沙坑',
    instanced: true,
    afterPlay(me, _, { hero, card }, held) {
      if (card?.def.id === 'FRANTIC_ESCAPE' && hero === playerOf(me, held)) held.amount++;
    },
    turnStarted(me, n, _, held) {
      if (me.hp <= 0) return;
      const hero = playerOf(me, held);
      shift(me, held, -1);
      if (n === 1 && hero.hp > 0) kill(hero, true);
    },
  },
};
