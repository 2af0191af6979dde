// The events of the Underdocks.
import { canEdit, hasPotionRoom } from '../belongings';
import {
  POTION,
  RELIC,
  addCard,
  addRandomCard,
  damage,
  enchant,
  gainGold,
  gainMaxHp,
  gainRelic,
  heal,
  healShare,
  loseMaxHp,
  oneOf,
  option,
  page,
  pay,
  remove,
  rewards,
  times,
  transform,
  upgrade,
  type Outcome,
  type RunOption,
} from '../outcomes';
import { hasGold, hasHp, type EventDefs, type EventVisit } from './event';

/** The dish now passing on the conveyor. `step` dishes have been taken before it. */
function dish({ run, player, step, shown }: EventVisit): RunOption {
  const next = (id: string): Outcome => page('GRAB_SOMETHING_OFF_THE_BELT', step + 1, [id]);
  const bought = (id: string, outcome: Outcome): RunOption => option(id, pay(40), outcome, next(id));
  if (step % 5 === 4) return bought('SEAPUNK_SALAD', addCard('FEEDING_FRENZY'));
  const menu = [
    ...times(6, bought('CAVIAR', gainMaxHp(4))),
    ...times(player.hp < player.maxHp ? 6 : 0, bought('CLAM_ROLL', heal(10))),
    ...times(3, bought('SPICY_SNAPPY', upgrade(1, 'random'))),
    ...times(3, bought('JELLY_LIVER', transform(1))),
    ...times(3, bought('FRIED_EEL', addRandomCard({ pool: 'colorless' }))),
    ...times(hasPotionRoom(player) ? 3 : 0, bought('SUSPICIOUS_CONDIMENT', rewards(POTION))),
    ...times(step > 0 ? 1 : 0, option('GOLDEN_FYSH', gainGold(75), next('GOLDEN_FYSH'))),
  ];
  return run.random.pick(menu.filter(({ id }) => !shown.includes(id)))!;
}

const FORGOTTEN_RELICS = ['DARKSTONE_PERIAPT', 'DREAM_CATCHER', 'HAND_DRILL', 'MAW_BANK', 'THE_BOOT'];
const FORGOTTEN_CARDS =
  'CALTROPS CLASH DISTRACTION DUAL_WIELD ENTRENCH HELLO_WORLD OUTMANEUVER REBOUND RIP_AND_TEAR STACK'.split(
    ' ',
  );

export const UNDERDOCKS_EVENTS: EventDefs = {
  ABYSSAL_BATHS: {
    name: ['Abyssal Baths', '深渊浴场'],
    acts: ['UNDERDOCKS'],
    pages: {
      INITIAL: [option('IMMERSE', gainMaxHp(2), damage(3), page('ALL', 1)), option('ABSTAIN', heal(10))],
      ALL: ({ step }) => [
        option('LINGER', gainMaxHp(2), damage(3 + step), page('ALL', step + 1)),
        option('EXIT_BATHS'),
      ],
    },
  },
  DOORS_OF_LIGHT_AND_DARK: {
    name: ['Doors of Light and Dark', '光与暗的门扉'],
    acts: ['UNDERDOCKS'],
    pages: { INITIAL: [option('LIGHT', upgrade(2, 'random')), option('DARK', remove(1))] },
  },
  DROWNING_BEACON: {
    name: ['Drowning Beacon', '淹水灯塔'],
    acts: ['UNDERDOCKS'],
    pages: {
      INITIAL: [
        option('BOTTLE', rewards({ kind: 'potion', id: 'GLOWWATER_POTION' })),
        option('CLIMB', loseMaxHp(13), gainRelic('FRESNEL_LENS')),
      ],
    },
  },
  ENDLESS_CONVEYOR: {
    name: ['Endless Conveyor', '无尽传送带'],
    acts: ['UNDERDOCKS'],
    needs: hasGold(120),
    pages: {
      INITIAL: (visit) => [dish(visit), option('OBSERVE_CHEF', upgrade(1, 'random'))],
      GRAB_SOMETHING_OFF_THE_BELT: (visit) => [dish(visit), option('LEAVE')],
    },
  },
  PUNCH_OFF: {
    name: ['Punch Off', '重拳出击'],
    acts: ['UNDERDOCKS'],
    shared: true,
    needs: (_, run) => run.floor >= 6,
    pages: {
      INITIAL: [
        option('NAB', addCard('INJURY'), rewards(RELIC)),
        option('I_CAN_TAKE_THEM', page('I_CAN_TAKE_THEM')),
      ],
      I_CAN_TAKE_THEM: [
        option('FIGHT', {
          kind: 'fight',
          encounter: 'PUNCH_OFF_EVENT_ENCOUNTER',
          hallwayRewards: true,
          prizes: [RELIC, POTION],
        }),
      ],
    },
  },
  SPIRALING_WHIRLPOOL: {
    name: ['Spiraling Whirlpool', '螺旋漩涡'],
    acts: ['UNDERDOCKS'],
    needs: (player) => canEdit(player, enchant('SPIRAL')),
    pages: { INITIAL: [option('OBSERVE', enchant('SPIRAL')), option('DRINK', healShare(0.33))] },
  },
  SUNKEN_TREASURY: {
    name: ['Sunken Treasury', '淹水金库'],
    acts: ['UNDERDOCKS'],
    pages: {
      INITIAL: [
        option('FIRST_CHEST', gainGold([52, 67])),
        option('SECOND_CHEST', gainGold([303, 363]), addCard('GREED')),
      ],
    },
  },
  TRASH_HEAP: {
    name: ['Trash Heap', '垃圾堆'],
    acts: ['UNDERDOCKS'],
    needs: hasHp(6),
    pages: {
      INITIAL: [
        option('DIVE_IN', damage(8), oneOf(FORGOTTEN_RELICS.map((id) => gainRelic(id)))),
        option('GRAB', gainGold(100), oneOf(FORGOTTEN_CARDS.map((id) => addCard(id)))),
      ],
    },
  },
  WATERLOGGED_SCRIPTORIUM: {
    name: ['Waterlogged Scriptorium', '水漫缮写室'],
    acts: ['UNDERDOCKS'],
    needs: hasGold(55),
    pages: {
      INITIAL: [
        option('BLOODY_INK', gainMaxHp(6)),
        option('TENTACLE_QUILL', pay(55), enchant('STEADY')),
        option('PRICKLY_SPONGE', pay(99), enchant('STEADY', 1, 2)),
      ],
    },
  },
};
