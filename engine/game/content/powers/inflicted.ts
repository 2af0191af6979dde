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
    debuff: true,
    fades: 'oneATurn',
    takeScale: (_, __, { card }) => (isBlade(card) ? 2 : 1),
  },
  // Vulnerable and Weak look for it.
  DEBILITATE: { zh: '摧残', debuff: true, fades: 'oneATurn' },
  FLANKING: { zh: '夹击', ...helpsPartner },
  HANG: { zh: '吊杀', debuff: true, takeScale: (_, n, { card }) => (card?.def.id === 'HANG' ? n : 1) },
  KNOCKDOWN: { zh: '击倒', ...helpsPartner },
  OBLIVION: {
    zh: '湮灭',
    debuff: true,
    playersDone: expires,
    afterPlay(me, n, { hero }, held) {
      if (isApplier(hero, held)) applyPower(me, 'DOOM', n, hero);
    },
  },
  SIC_EM: {
    name: "Sic 'Em",
    zh: '紧追不放',
    debuff: true,
    fades: 'turnEnd',
    attacked(_, n, { source }) {
      if (isOsty(source)) summon(source.owner, n);
    },
  },
  STRANGLE: {
    zh: '紧勒',
    debuff: true,
    fades: 'turnEnd',
    afterPlay(me, n, { hero }, held) {
      if (isApplier(hero, held)) loseHp(me, n);
    },
  },
  TAG_TEAM: {
    zh: '多人组队',
    debuff: true,
    instanced: true,
    replays(me, n, { hero, card }, held) {
      if (!isAttack(card) || isApplier(hero, held)) return 0;
      removeHeld(me, held);
      return n;
    },
  },
};
