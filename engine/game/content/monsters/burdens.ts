// Debuffs that enemies give the players.
import {
  addAmount,
  type Behaviour,
  type CardPlay,
  changeCards,
  changed,
  type Creature,
  damage,
  downgrade,
  type Foe,
  has,
  type Held,
  type Hero,
  isFoe,
  itsAmount,
  Keyword,
  livingFoes,
  removeHeld,
  upgrade,
} from '../../fight';
import { cardsStarted } from '../cards/kinds';
import type { Powers } from '../records';

const isMonster = (creature: Creature, id: string): boolean => isFoe(creature) && creature.def.id === id;

/** It ends with the monster that cast it. */
const castBy = (id: string): Behaviour => ({
  debuff: true,
  creatureDied(me, _, dead, held) {
    if (isMonster(dead, id)) removeHeld(me, held);
  },
});

/** The `memo` of Surrounded. */
export const Facing = { right: 0, left: 1 } as const;

function face(held: Held, foe: Foe | undefined): void {
  if (foe) held.memo = has(foe, 'BACK_ATTACK_LEFT') ? Facing.left : Facing.right;
}

const faceTarget = (_: Hero, __: number, { target }: CardPlay, held: Held): void => face(held, target);

function shiftStats(me: Hero, change: number): void {
  addAmount(me, 'STRENGTH', change);
  addAmount(me, 'DEXTERITY', change);
}

/** Marks the cards that Dampen must upgrade again. The game doesn't show it. */
const DAMPENED = 'DAMPENED';

/** Beetle Juice gives Shrink to an enemy too. A negative amount never runs out. */
export const shrink: Powers = {
  SHRINK: {
    zh: '缩小',
    text: ['Attacks deal 30% less damage.', '攻击造成的伤害降低30%。'],
    ...castBy('SHRINKER_BEETLE'),
    stays: true,
    dealScale: () => 0.7,
    turnEnd(me, n, _, held) {
      if (n > 0 && --held.amount === 0) removeHeld(me, held);
    },
  },
};

export const burdenPowers: Powers<Hero> = {
  CONSTRICT: {
    zh: '紧缠',
    text: [
      'You take {Amount} damage as each turn ends, until the Strangler dies.',
      '每回合结束时你受到{Amount}点伤害，直到施加者死亡。',
    ],
    ...castBy('SLITHERING_STRANGLER'),
    turnEnd: (me, n) => damage(me, n),
  },
  HEX: {
    zh: '恶咒',
    text: ['Your cards are Ethereal until the Spectral Knight dies.', '你的牌都带有虚无，直到施加者死亡。'],
    ...castBy('SPECTRAL_KNIGHT'),
    grants: () => Keyword.ethereal,
  },
  TAINTED: {
    zh: '污染',
    text: [
      'Each attack hit deals {Amount} more to you this turn.',
      '本回合你每次受到的攻击伤害增加{Amount}点。',
    ],
    debuff: true,
    fades: 'roundEnd',
    takeBonus: itsAmount,
  },
  TANGLED: {
    zh: '缠结',
    text: ['Your Attacks cost {Amount} more this turn.', '本回合你的攻击牌耗能增加{Amount}点。'],
    debuff: true,
    fades: 'turnEnd',
    costBonus: (_, n, { type }) => (type === 'attack' ? n : 0),
  },
  RINGING: {
    zh: '昏眩',
    text: ['Only one card can be played this turn.', '本回合只能打出一张牌。'],
    debuff: true,
    fades: 'turnEnd',
    forbids: (me) => cardsStarted(me) > 0,
  },
  SMOGGY: {
    zh: '烟雾弥漫',
    text: ['Only one Skill can be played in each turn.', '每回合只能打出一张技能牌。'],
    debuff: true,
    forbids: (me, _, { type }) => type === 'skill' && me.tally.skills > 0,
  },
  // Its `memo` is what it has taken in this turn.
  TENDER: {
    zh: '柔嫩',
    text: [
      'Each card that you play costs you {Amount} Strength and Dexterity for the turn.',
      '你每打出一张牌，本回合的力量和敏捷就各降低{Amount}点。',
    ],
    debuff: true,
    afterPlay(me, n, _, held) {
      held.memo += n;
      shiftStats(me, -n);
    },
    turnEnd(me, _, __, held) {
      shiftStats(me, held.memo);
      held.memo = 0;
    },
  },
  // Its `memo` is 1 once a Bound card has been played in this turn.
  CHAINS_OF_BINDING: {
    name: 'Chains of Binding',
    zh: '魂缚锁链',
    text: [
      'Of the first {Amount} cards that you draw in a turn, only one can be played.',
      '每回合最先抽到的{Amount}张牌中，只能打出一张。',
    ],
    debuff: true,
    drew({ hand, tally, done }, n, card) {
      // An earlier hook may have changed the card that was drawn, or played it.
      const drawn = hand.at(-1);
      if (!done && tally.dealtCards + tally.drawn <= n && drawn?.def === card.def)
        hand[hand.length - 1] = changed(drawn, { affliction: 'BOUND' });
    },
    beforePlay(_, __, { card }, held) {
      if (card?.affliction === 'BOUND') held.memo = 1;
    },
    forbids: (_, __, { affliction }, { memo }) => memo === 1 && affliction === 'BOUND',
    turnEnd(me, _, __, held) {
      held.memo = 0;
      changeCards(me, (card) =>
        card.affliction === 'BOUND' ? changed(card, { affliction: undefined }) : card,
      );
    },
  },
  DAMPEN: {
    zh: '抑制',
    text: ['Your cards lose their upgrades until the Magi Knight dies.', '你的牌失去升级，直到施加者死亡。'],
    debuff: true,
    stacked: (me) =>
      changeCards(me, (card) => (card.upgraded ? changed(downgrade(card), { affliction: DAMPENED }) : card)),
    creatureDied(me, _, dead, held) {
      if (!isMonster(dead, 'MAGI_KNIGHT')) return;
      // The card that killed it is in no pile yet, so the power waits for it.
      if (me.playing) held.memo = 1;
      else removeHeld(me, held);
    },
    cardDone(me, _, __, held) {
      if (held.memo === 1 && !me.playing) removeHeld(me, held);
    },
    removed: (me) =>
      changeCards(me, (card) =>
        card.affliction === DAMPENED ? changed(upgrade(card), { affliction: undefined }) : card,
      ),
  },
  SURROUNDED: {
    zh: '遭到包围',
    text: [
      'The enemy behind you deals 50% more. You turn to face the one that you aim at.',
      '你背后的敌人伤害提高50%。你会转向自己选为目标的敌人。',
    ],
    debuff: true,
    beforePlay: faceTarget,
    usedPotion: faceTarget,
    creatureDied(me, _, dead, held) {
      if (isFoe(dead)) face(held, livingFoes(me.fight)[0]);
    },
    takeScale: (_, __, { source }, { memo }) =>
      has(source, memo === Facing.left ? 'BACK_ATTACK_RIGHT' : 'BACK_ATTACK_LEFT') ? 1.5 : 1,
  },
};
