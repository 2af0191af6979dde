// The events of Glory.
import { canEdit } from '../belongings';
import {
  POTION,
  addCard,
  cardReward,
  copy,
  damage,
  downgrade,
  enchant,
  gainGold,
  gainRelic,
  heal,
  healShare,
  oneOf,
  option,
  page,
  randomRelic,
  rewards,
  times,
  transform,
  upgrade,
  type Outcome,
  type RunOption,
} from '../outcomes';
import { hasHp, type EventDefs, type EventPage } from './event';

const dummy = (setting: number, won: Outcome): RunOption =>
  option(`SETTING_${setting}`, {
    kind: 'fight',
    encounter: `BATTLEWORN_DUMMY_EVENT_V${setting}_ENCOUNTER`,
    hallwayRewards: false,
    won: [won],
  });

/** Two of the riders that Mad Science can have with one card type. */
const riders =
  (...ids: string[]): EventPage =>
  ({ run }) =>
    run.random.sample(ids, 2).map((id) => option(id, addCard(`MAD_SCIENCE_${id}`)));

const ACCEPT_TRIAL = option('ACCEPT', oneOf([page('MERCHANT'), page('NOBLE'), page('NONDESCRIPT')]));

export const GLORY_EVENTS: EventDefs = {
  BATTLEWORN_DUMMY: {
    name: ['Battleworn Dummy', '战痕累累的训练假人'],
    acts: ['GLORY'],
    shared: true,
    pages: { INITIAL: [dummy(1, rewards(POTION)), dummy(2, upgrade(2, 'random')), dummy(3, randomRelic())] },
  },
  GRAVE_OF_THE_FORGOTTEN: {
    name: ['Grave of the Forgotten', '遗忘之墓'],
    acts: ['GLORY'],
    needs: (player) => canEdit(player, enchant('SOULS_POWER')),
    pages: {
      INITIAL: [
        option('CONFRONT', addCard('DECAY'), enchant('SOULS_POWER')),
        option('ACCEPT', gainRelic('FORGOTTEN_SOUL')),
      ],
    },
  },
  HUNGRY_FOR_MUSHROOMS: {
    name: ['Hungry for Mushrooms', '蘑菇饥渴'],
    acts: ['GLORY'],
    pages: { INITIAL: ['BIG_MUSHROOM', 'FRAGRANT_MUSHROOM'].map((id) => option(id, gainRelic(id))) },
  },
  REFLECTIONS: {
    name: ['Reflections snoitcelfeR', '镜中倒影  影倒中镜'],
    acts: ['GLORY'],
    pages: {
      INITIAL: [
        option('TOUCH_A_MIRROR', downgrade(2, 'random'), upgrade(4, 'random')),
        option('SHATTER', copy('all'), addCard('BAD_LUCK')),
      ],
    },
  },
  ROUND_TEA_PARTY: {
    name: ['The Round Tea Party', '圆桌茶会'],
    acts: ['GLORY'],
    needs: hasHp(12),
    pages: {
      INITIAL: [
        option('ENJOY_TEA', gainRelic('ROYAL_POISON'), healShare(1)),
        option('PICK_FIGHT', page('PICK_FIGHT')),
      ],
      PICK_FIGHT: [option('CONTINUE_FIGHT', damage(11), randomRelic())],
    },
  },
  TINKER_TIME: {
    name: ['Tinker Time', '打造时间'],
    acts: ['GLORY'],
    pages: {
      INITIAL: [option('CHOOSE_CARD_TYPE', page('CHOOSE_CARD_TYPE'))],
      CHOOSE_CARD_TYPE: ({ run }) =>
        run.random.sample(['ATTACK', 'SKILL', 'POWER'], 2).map((type) => option(type, page(type))),
      ATTACK: riders('SAPPING', 'VIOLENCE', 'CHOKING'),
      SKILL: riders('ENERGIZED', 'WISDOM', 'CHAOS'),
      POWER: riders('EXPERTISE', 'CURIOUS', 'IMPROVEMENT'),
    },
  },
  TRIAL: {
    name: ['The Trial', '审判'],
    acts: ['GLORY'],
    pages: {
      INITIAL: [ACCEPT_TRIAL, option('REJECT', page('REJECT'))],
      REJECT: [ACCEPT_TRIAL, option('DOUBLE_DOWN', { kind: 'die' })],
      MERCHANT: [
        option('GUILTY', addCard('REGRET'), randomRelic(), randomRelic()),
        option('INNOCENT', addCard('SHAME'), upgrade(2)),
      ],
      NOBLE: [option('GUILTY', heal(10)), option('INNOCENT', addCard('REGRET'), gainGold(300))],
      NONDESCRIPT: [
        option('GUILTY', addCard('DOUBT'), rewards(...times(2, cardReward({ upgraded: false })))),
        option('INNOCENT', addCard('DOUBT'), transform(2)),
      ],
    },
  },
};
