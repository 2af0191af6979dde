// The events of the Hive.
import { canEdit } from '../belongings';
import { CARD_RARITIES, otherCharacters } from '../catalogue';
import {
  addCard,
  addRandomCard,
  cardReward,
  damage,
  enchant,
  gainGold,
  gainRelic,
  heal,
  option,
  page,
  pay,
  remove,
  rewards,
  upgrade,
} from '../outcomes';
import { hasGold, hasHp, type EventDefs } from './event';

const TWO_STRIKES = remove(2, 'choose', { basic: true, tag: 'strike' });
const TWO_DEFENDS = remove(2, 'choose', { basic: true, tag: 'defend' });

export const HIVE_EVENTS: EventDefs = {
  AMALGAMATOR: {
    name: ['Amalgamator', '熔合者'],
    acts: ['HIVE'],
    needs: (player) => canEdit(player, TWO_STRIKES) && canEdit(player, TWO_DEFENDS),
    pages: {
      INITIAL: [
        option('COMBINE_STRIKES', TWO_STRIKES, addCard('ULTIMATE_STRIKE')),
        option('COMBINE_DEFENDS', TWO_DEFENDS, addCard('ULTIMATE_DEFEND')),
      ],
    },
  },
  BUGSLAYER: {
    name: ['Bugslayer', '害虫杀手'],
    acts: ['HIVE'],
    pages: {
      INITIAL: [option('EXTERMINATION', addCard('EXTERMINATE')), option('SQUASH', addCard('SQUASH'))],
    },
  },
  COLORFUL_PHILOSOPHERS: {
    name: ['Colorful Philosophers', '色彩哲学家'],
    acts: ['HIVE'],
    pages: {
      INITIAL: ({ run, player }) =>
        run.random
          .sample(otherCharacters(player), 3)
          .map((pool) =>
            option(pool, rewards(...CARD_RARITIES.map((rarity) => cardReward({ pool, rarity })))),
          ),
    },
  },
  COLOSSAL_FLOWER: {
    name: ['Colossal Flower', '巨大花卉'],
    acts: ['HIVE'],
    needs: hasHp(19),
    pages: {
      INITIAL: [
        option('EXTRACT_CURRENT_PRIZE_1', gainGold(35)),
        option('REACH_DEEPER_1', damage(5), page('REACH_DEEPER_1')),
      ],
      REACH_DEEPER_1: [
        option('EXTRACT_CURRENT_PRIZE_2', gainGold(75)),
        option('REACH_DEEPER_2', damage(6), page('REACH_DEEPER_2')),
      ],
      REACH_DEEPER_2: [
        option('EXTRACT_INSTEAD', gainGold(135)),
        option('POLLINOUS_CORE', damage(7), gainRelic('POLLINOUS_CORE')),
      ],
    },
  },
  FIELD_OF_MAN_SIZED_HOLES: {
    name: ['Field of Man-Sized Holes', '人形洞穴之地'],
    acts: ['HIVE'],
    needs: (player) => canEdit(player, enchant('PERFECT_FIT')),
    pages: {
      INITIAL: [
        option('RESIST', remove(2), addCard('NORMALITY')),
        option('ENTER_YOUR_HOLE', enchant('PERFECT_FIT')),
      ],
    },
  },
  INFESTED_AUTOMATON: {
    name: ['Infested Automaton', '被寄生的自动机械'],
    acts: ['HIVE'],
    pages: {
      INITIAL: [
        option('STUDY', addRandomCard({ type: 'power' })),
        option('TOUCH_CORE', addRandomCard({ cost: 0 })),
      ],
    },
  },
  LOST_WISP: {
    name: ['The Lost Wisp', '迷失鬼火'],
    acts: ['HIVE'],
    pages: {
      INITIAL: [
        option('CLAIM', addCard('DECAY'), gainRelic('LOST_WISP')),
        option('SEARCH', gainGold([45, 75])),
      ],
    },
  },
  SPIRIT_GRAFTER: {
    name: ['Spirit Grafter', '灵魂嫁接者'],
    acts: ['HIVE'],
    pages: {
      INITIAL: [
        option('LET_IT_IN', heal(25), addCard('METAMORPHOSIS')),
        option('REJECTION', upgrade(1), damage(10)),
      ],
    },
  },
  THE_LANTERN_KEY: {
    name: ['The Lantern Key', '灯火钥匙'],
    acts: ['HIVE'],
    shared: true,
    pages: {
      INITIAL: [option('RETURN_THE_KEY', gainGold(100)), option('KEEP_THE_KEY', page('KEEP_THE_KEY'))],
      KEEP_THE_KEY: [
        option('FIGHT', {
          kind: 'fight',
          encounter: 'MYSTERIOUS_KNIGHT_EVENT_ENCOUNTER',
          hallwayRewards: true,
          prizes: [{ kind: 'card', id: 'LANTERN_KEY' }],
        }),
      ],
    },
  },
  ZEN_WEAVER: {
    name: ['Zen Weaver', '修禅织网者'],
    acts: ['HIVE'],
    needs: hasGold(125),
    pages: {
      INITIAL: [
        option('BREATHING_TECHNIQUES', pay(50), addCard('ENLIGHTENMENT', 2)),
        option('EMOTIONAL_AWARENESS', pay(125), remove(1)),
        option('ARACHNID_ACUPUNCTURE', pay(250), remove(2)),
      ],
    },
  },
};
