// The events that belong to no one act.
import { canEdit, editable, potionsOf } from '../belongings';
import { drawRelic, tradableRelics } from '../relic-bag';
import {
  POTION,
  RELIC,
  addCard,
  cardReward,
  chooseCards,
  damage,
  downgrade,
  enchant,
  gainGold,
  gainMaxHp,
  gainRelic,
  losePotion,
  loseRelic,
  oneOf,
  option,
  page,
  pay,
  randomRelic,
  remove,
  rewards,
  times,
  transform,
  type Outcome,
  type RunOption,
} from '../outcomes';
import { hasGold, hasHp, type EventDefs, type EventPage, type EventVisit } from './event';

const DOLLS = ['DAUGHTER_OF_THE_WIND', 'MR_STRUGGLES', 'BING_BONG'];
const dolls =
  (count: number): EventPage =>
  ({ run }) =>
    run.random.sample(DOLLS, count).map((id) => option(id, gainRelic(id)));

/** The bridge names the card that will fall: at first no basic card, and then a new one of another kind than the last. */
function bridge({ run, player, step, shown }: EventVisit): RunOption[] {
  const { deck } = player;
  const removable = editable(player, remove(1));
  const last = deck.find((_, place) => place === shown.at(-1));
  const fitting = removable.filter((place) =>
    last
      ? deck[place]!.def.id !== last.def.id && !shown.includes(place)
      : deck[place]!.def.rarity !== 'basic',
  );
  const at = run.random.pick(fitting.length > 0 ? fitting : removable);
  const holdOn = step < 7 ? `HOLD_ON_${step}` : 'HOLD_ON_LOOP';
  return [
    option('OVERCOME', { ...remove(1, 'first'), at }),
    option(holdOn, damage(3 + step), page('HOLD_ON', step + 1, [...shown, at ?? 0])),
  ];
}

/** Each of the first three potions buys an upgraded card of its rarity. A common one never buys a Power. */
function potionTrades({ run, player }: EventVisit): RunOption[] {
  return potionsOf(player)
    .slice(0, 3)
    .map((potion) => {
      const rarity =
        potion.rarity === 'event' ? 'rare' : potion.rarity === 'token' ? 'common' : potion.rarity;
      const type = run.random.pick(
        rarity === 'common' ? (['attack', 'skill'] as const) : (['attack', 'skill', 'power'] as const),
      )!;
      return option('POTION', losePotion(potion.id), rewards(cardReward({ rarity, type, upgraded: true })));
    });
}

const forRandomPotion = ({ run, player }: EventVisit, id: string, gain: Outcome): RunOption[] =>
  run.random.sample(potionsOf(player), 1).map((potion) => option(id, losePotion(potion.id), gain));

const SPEND_KEY = remove(1, 'first', { id: 'LANTERN_KEY' });
const LOCKS = [
  option('UNLOCK_CAGE', SPEND_KEY, gainRelic('HISTORY_COURSE')),
  option('UNLOCK_CHEST', SPEND_KEY, rewards(POTION, POTION, RELIC, RELIC)),
];

export const ANY_ACT_EVENTS: EventDefs = {
  BRAIN_LEECH: {
    name: ['Brain Leech', '脑蛭'],
    acts: [1, 2],
    pages: {
      INITIAL: [
        option('SHARE_KNOWLEDGE', chooseCards(1, 1, 5, {})),
        option('RIP', damage(5), rewards(cardReward({ pool: 'colorless', upgraded: false }))),
      ],
    },
  },
  CRYSTAL_SPHERE: {
    name: ['Crystal Sphere', '水晶球'],
    acts: [2, 3],
    needs: hasGold(100),
    pages: {
      INITIAL: [
        option('UNCOVER_FUTURE', pay([51, 99]), { kind: 'divine', times: 3 }),
        option('PAYMENT_PLAN', addCard('DEBT'), { kind: 'divine', times: 6 }),
      ],
    },
  },
  DOLL_ROOM: {
    name: ['Doll Room', '玩偶室'],
    acts: [2],
    pages: {
      INITIAL: [
        option('RANDOM', oneOf(DOLLS.map((id) => gainRelic(id)))),
        option('TAKE_SOME_TIME', damage(5), page('TAKE_SOME_TIME')),
        option('EXAMINE', damage(15), page('EXAMINE')),
      ],
      TAKE_SOME_TIME: dolls(2),
      EXAMINE: dolls(3),
    },
  },
  FAKE_MERCHANT: {
    name: ['The Merchant???', '商人？？？'],
    acts: [2, 3],
    needs: (player, run) =>
      run.climbers.length === 1 &&
      (player.gold >= 100 || potionsOf(player).some(({ id }) => id === 'FOUL_POTION')),
    opens: { kind: 'fakeShop' },
    pages: {},
  },
  POTION_COURIER: {
    name: ['Potion Courier', '药水快递员'],
    acts: [2, 3],
    pages: {
      INITIAL: [
        option('GRAB_POTIONS', rewards(...times(3, { kind: 'potion', id: 'FOUL_POTION' } as const))),
        option('RANSACK', rewards({ kind: 'potion', rarity: 'uncommon' })),
      ],
    },
  },
  RANWID_THE_ELDER: {
    name: ['Ranwid the Elder', '长者兰伟德'],
    acts: [2, 3],
    needs: (player) =>
      player.gold >= 100 && potionsOf(player).length > 0 && tradableRelics(player).length > 0,
    pages: {
      INITIAL: (visit) => [
        ...forRandomPotion(visit, 'POTION', randomRelic()),
        option('GOLD', pay(100), randomRelic()),
        ...visit.run.random
          .sample(tradableRelics(visit.player), 1)
          .map((id) => option('RELIC', loseRelic(id), randomRelic(), randomRelic())),
      ],
    },
  },
  RELIC_TRADER: {
    name: ['Relic Trader', '遗物交换商'],
    acts: [2, 3],
    needs: (player) => tradableRelics(player).length >= 5,
    pages: {
      INITIAL: ({ run, climber, player }) =>
        run.random
          .sample(tradableRelics(player), 3)
          .map((id, row) =>
            option(['TOP', 'MIDDLE', 'BOTTOM'][row]!, loseRelic(id), gainRelic(drawRelic(run, climber))),
          ),
    },
  },
  ROOM_FULL_OF_CHEESE: {
    name: ['Room Full of Cheese', '满屋芝士'],
    acts: [1, 2],
    pages: {
      INITIAL: [
        option('GORGE', chooseCards(2, 2, 8, { rarity: 'common' })),
        option('SEARCH', damage(14), gainRelic('CHOSEN_CHEESE')),
      ],
    },
  },
  SELF_HELP_BOOK: {
    name: ['Self-Help Book', '自助指南'],
    acts: [1, 2, 3],
    pages: {
      INITIAL: [
        option('READ_THE_BACK', enchant('SHARP', 2, 1, 'choose', { type: 'attack' })),
        option('READ_PASSAGE', enchant('NIMBLE', 2, 1, 'choose', { type: 'skill' })),
        option('READ_ENTIRE_BOOK', enchant('SWIFT', 2, 1, 'choose', { type: 'power' })),
      ],
    },
  },
  SLIPPERY_BRIDGE: {
    name: ['Slippery Bridge', '滑脚木桥'],
    acts: [1, 2, 3],
    needs: (player, run) => run.floor > 6 && canEdit(player, remove(1)),
    pages: { INITIAL: bridge, HOLD_ON: bridge },
  },
  STONE_OF_ALL_TIME: {
    name: ['Stone of All Time', '永恒之石'],
    acts: [2],
    needs: (player) => potionsOf(player).length > 0,
    pages: {
      INITIAL: (visit) => [
        ...forRandomPotion(visit, 'LIFT', gainMaxHp(10)),
        option('PUSH', damage(6), enchant('VIGOROUS', 8)),
      ],
    },
  },
  SYMBIOTE: {
    name: ['Symbiote', '共生体'],
    acts: [2, 3],
    pages: { INITIAL: [option('APPROACH', enchant('CORRUPTED')), option('KILL_WITH_FIRE', transform(1))] },
  },
  TEA_MASTER: {
    name: ['Tea Master', '茶艺大师'],
    acts: [1, 2],
    needs: hasGold(150),
    pages: {
      INITIAL: [
        option('BONE_TEA', pay(50), gainRelic('BONE_TEA')),
        option('EMBER_TEA', pay(150), gainRelic('EMBER_TEA')),
        option('TEA_OF_DISCOURTESY', gainRelic('TEA_OF_DISCOURTESY')),
      ],
    },
  },
  THE_FUTURE_OF_POTIONS: {
    name: ['The Future of Potions?', '药水的未来？'],
    acts: [1, 2, 3],
    needs: (player) => potionsOf(player).length >= 2,
    pages: { INITIAL: potionTrades },
  },
  THE_LEGENDS_WERE_TRUE: {
    name: ['The Legends Were True', '传说是真的'],
    acts: [1],
    needs: hasHp(10),
    pages: {
      INITIAL: [
        option('NAB_THE_MAP', addCard('SPOILS_MAP')),
        option('SLOWLY_FIND_AN_EXIT', damage(8), rewards(POTION)),
      ],
    },
  },
  THIS_OR_THAT: {
    name: ['This or That?', '这个还是那个？'],
    acts: [1, 2, 3],
    pages: {
      INITIAL: [
        option('PLAIN', damage(6), gainGold([41, 68])),
        option('ORNATE', randomRelic(), addCard('CLUMSY')),
      ],
    },
  },
  WAR_HISTORIAN_REPY: {
    name: ['War Historian, Repy', '战史学家 付袭'],
    // Only a Lantern Key leads here. A second key opens the other lock too.
    acts: [],
    shared: true,
    pages: {
      INITIAL: ({ player }) =>
        canEdit(player, { ...SPEND_KEY, count: 2 })
          ? LOCKS.map(({ id, outcomes }) => option(id, ...outcomes, page(id)))
          : LOCKS,
      UNLOCK_CAGE: LOCKS.slice(1),
      UNLOCK_CHEST: LOCKS.slice(0, 1),
    },
  },
  WELCOME_TO_WONGOS: {
    name: ["Welcome to Wongo's", '欢迎来到旺购百货'],
    acts: [2],
    needs: hasGold(100),
    pages: {
      INITIAL: ({ run, climber }) => [
        option('BARGAIN_BIN', pay(100), randomRelic('common')),
        option('FEATURED_ITEM', pay(200), gainRelic(drawRelic(run, climber, 'rare', 'shop'))),
        option('MYSTERY_BOX', pay(300), gainRelic('WONGOS_MYSTERY_TICKET')),
        option('LEAVE', downgrade(1, 'random')),
      ],
    },
  },
};
