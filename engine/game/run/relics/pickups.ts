// What relics do when they are picked up.
import type { CardType } from '#shared/snapshot';
import type { CharacterId, Player } from '../../player';
import { CARD_RARITIES, cardPool, otherCharacters, ownPool } from '../catalogue';
import { goldenPath } from '../map';
import {
  addCard,
  addRandomCard,
  cardReward,
  chooseCards,
  copy,
  damage,
  editDeck,
  enchant,
  gainGold,
  gainMaxHp,
  gainRelic,
  healShare,
  loseMaxHp,
  POTION,
  randomRelic,
  RELIC,
  remove,
  rewards,
  times,
  transform,
  upgrade,
  type CardFilter,
  type Outcome,
} from '../outcomes';
import type { Run } from '../state';
import { ANCIENT_FORMS, NEOW_BARGAINS, NEOW_GIFTS, REFINED_STARTERS, suitsParty } from './ancient-pools';

type Pickup = readonly Outcome[] | ((player: Player, run: Run, colour?: CharacterId) => readonly Outcome[]);

const STRIKE: CardFilter = { basic: true, tag: 'strike' };
const DEFEND: CardFilter = { basic: true, tag: 'defend' };
const upgradeTwo = (type: CardType): Pickup => [upgrade(2, 'random', { type })];
const potionSlots = (count: number): Outcome => ({ kind: 'gainPotionSlots', count });

export const PICKUPS: Readonly<Record<string, Pickup>> = {
  // Found in fights, chests and shops.
  CAULDRON: [rewards(...times(5, POTION))],
  DOLLYS_MIRROR: [copy(1)],
  GNARLED_HAMMER: [enchant('SHARP', 3, 3, 'upTo')],
  KIFUDA: [enchant('ADROIT', 3, 3, 'upTo')],
  LEES_WAFFLE: [gainMaxHp(7), healShare(1)],
  MANGO: [gainMaxHp(14)],
  OLD_COIN: [gainGold(300)],
  ORRERY: [rewards(...times(5, cardReward()))],
  PEAR: [gainMaxHp(10)],
  POTION_BELT: [potionSlots(2)],
  PUNCH_DAGGER: [enchant('MOMENTUM', 5)],
  ROYAL_STAMP: [enchant('ROYALLY_APPROVED')],
  STRAWBERRY: [gainMaxHp(7)],
  WAR_PAINT: upgradeTwo('skill'),
  WHETSTONE: upgradeTwo('attack'),

  // From events.
  BIG_MUSHROOM: [gainMaxHp(20)],
  BYRDPIP: [editDeck({ does: 'transform', into: 'BYRD_SWOOP' }, 'all', 'first', { id: 'BYRDONIS_EGG' })],
  FAKE_LEES_WAFFLE: [healShare(0.1)],
  FAKE_MANGO: [gainMaxHp(3)],
  FRAGRANT_MUSHROOM: [damage(15), upgrade(2, 'random')],

  // From Neow.
  ARCANE_SCROLL: [addRandomCard({ rarity: 'rare' })],
  CURSED_PEARL: [addCard('GREED'), gainGold(333)],
  DOWSING_ROD: [addCard('DOWSING')],
  GOLDEN_PEARL: [gainGold(150)],
  HEFTY_TABLET: [chooseCards(0, 1, 3, { rarity: 'rare' }), addCard('INJURY')],
  KALEIDOSCOPE: [rewards(...times(2, cardReward({ pool: 'others' })))],
  LARGE_CAPSULE: ({ character }) => [
    ...times(2, randomRelic()),
    addCard(`STRIKE_${character.id}`),
    addCard(`DEFEND_${character.id}`),
  ],
  LEAD_PAPERWEIGHT: [chooseCards(0, 1, 2, { pool: 'colorless' })],
  LEAFY_POULTICE: [loseMaxHp(12), transform(1, 'first', STRIKE), transform(1, 'first', DEFEND)],
  LOST_COFFER: [rewards(cardReward(), POTION)],
  MASSIVE_SCROLL: [chooseCards(0, 1, 3, { pool: 'coop' })],
  NEOWS_BONES: (_, run) => {
    const others = [...NEOW_GIFTS.flat(), ...Object.keys(NEOW_BARGAINS)].filter(
      (id) => id !== 'NEOWS_BONES' && suitsParty(id, run.climbers.length),
    );
    return [
      ...run.random.sample(others, 2).map((id) => gainRelic(id)),
      { kind: 'addRandomCurses', count: 1 },
    ];
  },
  NEOWS_SACRIFICE: [{ kind: 'gainPotions', count: 1, id: 'AMBERGRIS' }, addCard('GUILTY')],
  NEOWS_TALISMAN: [upgrade(1, 'first', STRIKE), upgrade(1, 'first', DEFEND)],
  NEOWS_TORMENT: [addCard('NEOWS_FURY')],
  NEW_LEAF: [transform(1)],
  NUTRITIOUS_OYSTER: [gainMaxHp(11)],
  PHIAL_HOLSTER: [potionSlots(1), { kind: 'gainPotions', count: 2 }],
  POMANDER: [upgrade(1)],
  PRECARIOUS_SHEARS: [remove(2), damage(16)],
  PRECISE_SCISSORS: [remove(1)],
  SCROLL_BOXES: [
    {
      kind: 'choosePack',
      count: 2,
      sources: [{ rarity: 'common' }, { rarity: 'common' }, { rarity: 'uncommon' }],
    },
  ],
  SILKEN_TRESS: [{ kind: 'loseAllGold' }],
  SMALL_CAPSULE: [rewards(RELIC)],

  // From Orobas.
  ALCHEMICAL_COFFER: [potionSlots(4), { kind: 'gainPotions', count: 4 }],
  ARCHAIC_TOOTH: ({ deck }) => {
    const id = deck.find(({ def }) => def.id in ANCIENT_FORMS)?.def.id;
    return id
      ? [editDeck({ does: 'transform', into: ANCIENT_FORMS[id], keeps: true }, 1, 'first', { id })]
      : [];
  },
  ELECTRIC_SHRYMP: [enchant('IMBUED')],
  GLASS_EYE: [
    rewards(
      ...(['common', 'common', 'uncommon', 'uncommon', 'rare'] as const).map((rarity) =>
        cardReward({ rarity, upgraded: false }),
      ),
    ),
  ],
  SAND_CASTLE: [upgrade(6, 'random')],
  SEA_GLASS: (player, run, colour) => {
    const pool = colour ?? run.random.pick(otherCharacters(player))!;
    return [chooseCards(0, 15, 5, ...CARD_RARITIES.map((rarity) => ({ pool, rarity })))];
  },
  TOUCH_OF_OROBAS: ({ relics }) => {
    const id = relics.find(({ def }) => def.id in REFINED_STARTERS)?.def.id;
    return id ? [{ kind: 'replaceRelic', id, by: REFINED_STARTERS[id]! }] : [];
  },

  // From Pael.
  PAELS_CLAW: [enchant('GOOPY', 1, 'all')],
  PAELS_GROWTH: [enchant('CLONE', 4)],
  PAELS_HORN: [addCard('RELAX', 2)],
  PAELS_TOOTH: [editDeck({ does: 'store' }, 5)],

  // From Tezcatara.
  BIIIG_HUG: [remove(4)],
  GOLDEN_COMPASS: (_, run) => {
    if (run.path.at(-1) !== 0) return [];
    run.map = goldenPath(run.climbers.length > 1);
    // A partner may have voted for a room of the old map.
    for (const climber of run.climbers) if (climber.vote?.kind === 'travel') climber.vote = undefined;
    return [];
  },
  NUTRITIOUS_SOUP: [enchant('TEZCATARAS_EMBER', 1, 'all', 'first', STRIKE)],
  STORYBOOK: [addCard('BRIGHTEST_FLAME')],
  TOY_BOX: [rewards(...times(5, { kind: 'relic', wax: true } as const))],
  YUMMY_COOKIE: [upgrade(4)],

  // From Nonupeipe.
  BEAUTIFUL_BRACELET: [enchant('SWIFT', 2, 4, 'random')],
  FUR_COAT: (_, run) => {
    const fights = run.map.flatMap(({ kind }, node) =>
      kind === 'monster' || kind === 'elite' ? [node] : [],
    );
    run.marked = [...run.marked, ...run.random.sample(fights, 8)];
    return [];
  },
  JEWELRY_BOX: [addCard('APOTHEOSIS')],
  LOOMING_FRUIT: [gainMaxHp(31)],
  SIGNET_RING: [gainGold(888)],

  // From Tanx.
  CLAWS: [editDeck({ does: 'transform', into: 'MAUL', keeps: true }, 6, 'upTo')],
  TANXS_WHISTLE: [addCard('WHISTLE')],
  TRI_BOOMERANG: [enchant('INSTINCT', 1, 3)],

  // From Vakuu.
  BLOOD_SOAKED_ROSE: [addCard('ENTHRALLED')],
  DISTINGUISHED_CAPE: [{ kind: 'addRandomCurses', count: 2 }, addCard('APPARITION', 3)],
  PRESERVED_FOG: [remove(3), addCard('FOLLY')],
  SERE_TALON: [loseMaxHp(9), addCard('WISH', 3)],

  // From Darv.
  ASTROLABE: [editDeck({ does: 'transform', upgraded: true }, 3)],
  CALLING_BELL: [
    addCard('CURSE_OF_THE_BELL'),
    rewards(
      ...(['common', 'uncommon', 'rare'] as const).map((rarity) => ({ kind: 'relic', rarity }) as const),
    ),
  ],
  DUSTY_TOME: (player, run) => {
    const forms = Object.values(ANCIENT_FORMS);
    const tomes = cardPool(ownPool(player), 'ancient', false).filter(({ id }) => !forms.includes(id));
    return run.random.sample(tomes, 1).map(({ id }) => ({ kind: 'addCard', id, count: 1, upgraded: true }));
  },
  EMPTY_CAGE: [remove(2)],
  PANDORAS_BOX: [transform('all', 'first', { basic: true, tag: 'strikeOrDefend' })],
};
