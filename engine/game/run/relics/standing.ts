// What relics keep doing outside fights, for as long as they are held.
import type { CardType } from '#shared/snapshot';
import { upgrade as upgraded, type Card, type FightKind } from '../../fight';
import type { Player } from '../../player';
import { counterOf, editable, enchanted, setCounter } from '../belongings';
import {
  cardReward,
  charge,
  copy,
  gainGold,
  gainMaxHp,
  heal,
  loseRelic,
  option,
  POTION,
  randomRelic,
  RELIC,
  remove,
  rewards,
  times,
  upgrade,
  type CardSource,
  type Outcome,
  type Prize,
  type RunOption,
} from '../outcomes';
import type { Climber, Run } from '../state';

/** The holder, and the relic whose rule is being asked. */
export interface Holding {
  readonly run: Run;
  readonly climber: Climber;
  readonly player: Player;
  readonly id: string;
}

/** A rule that gives nothing has no effect this time. */
type Reaction<Detail = void, Result = Outcome> = (
  holding: Holding,
  detail: Detail,
) => readonly Result[] | false;

export interface StandingRules {
  readonly enterRoom?: Reaction;
  readonly afterFight?: Reaction<FightKind>;
  /** Further rewards of a fight. */
  readonly prizes?: Reaction<FightKind, Prize>;
  readonly afterRest?: Reaction;
  readonly restOption?: Reaction<void, RunOption>;
  readonly cardAdded?: Reaction<Card>;
  readonly goldGained?: Reaction;
  /** Changes a card that is offered, or is added to the deck. */
  readonly newCard?: (card: Card) => Card;
  /** Changes the cards of a card reward. */
  readonly rewardCards?: (holding: Holding, cards: Card[], source: CardSource) => Card[];
  readonly goldFactor?: number;
  readonly priceFactor?: number;
}

/** Counts one more on the relic, and tells whether that completes a round of `count`. */
export function every(count: number, { player, id }: Pick<Holding, 'player' | 'id'>): boolean {
  const counter = (counterOf(player, id) + 1) % count;
  setCounter(player, id, counter);
  return counter === 0;
}

/** Counts one more on the relic, unless it has reached `count`. */
function firstFew(count: number, { player, id }: Holding): boolean {
  const counter = counterOf(player, id);
  if (counter < count) setCounter(player, id, counter + 1);
  return counter < count;
}

/** Dream Catcher's cards have a fight's odds, but follow no fight. */
export const isFightReward = (run: Run, { odds }: CardSource): boolean =>
  odds !== undefined && run.room !== 'rest';

const egg = (type: CardType): StandingRules => ({
  newCard: (card) => (card.def.type === type ? upgraded(card) : card),
});

const teaSet: StandingRules = {
  enterRoom: ({ run, player, id }) => run.room === 'rest' && counterOf(player, id) === 0 && [charge(id, 1)],
};

const withGlam = (cards: Card[]): Card[] => cards.map((card) => enchanted(card, 'GLAM', 1));

export const STANDING: Readonly<Record<string, StandingRules>> = {
  // On entering a room.
  ETERNAL_FEATHER: {
    enterRoom: ({ run, player }) => run.room === 'rest' && [heal(3 * Math.floor(player.deck.length / 5))],
  },
  FAKE_VENERABLE_TEA_SET: teaSet,
  MAW_BANK: { enterRoom: ({ player, id }) => counterOf(player, id) === 0 && [gainGold(12)] },
  MEAL_TICKET: { enterRoom: ({ run }) => run.room === 'shop' && [heal(15)] },
  PLANISPHERE: { enterRoom: ({ run }) => run.map[run.path.at(-1)!]!.kind === 'unknown' && [heal(5)] },
  VENERABLE_TEA_SET: teaSet,

  // After a fight. Each sees the HP that the fight left.
  BLACK_BLOOD: { afterFight: () => [heal(12)] },
  BURNING_BLOOD: { afterFight: () => [heal(6)] },
  CHOSEN_CHEESE: { afterFight: () => [gainMaxHp(1)] },
  FISHING_ROD: {
    afterFight: (holding, room) => room === 'monster' && every(3, holding) && [upgrade(1, 'random')],
  },
  LASTING_CANDY: { afterFight: ({ id }) => [charge(id, 1)] },
  MEAT_ON_THE_BONE: { afterFight: ({ player }) => player.hp <= player.maxHp / 2 && [heal(12)] },
  PAELS_TOOTH: {
    afterFight: ({ run, climber }) => {
      const [back, ...kept] = run.random.sample(climber.stored, climber.stored.length);
      climber.stored = kept;
      return back ? [{ kind: 'gainCard', card: upgraded(back) }] : [];
    },
  },
  PUMPKIN_CANDLE: {
    afterFight: ({ player, id }) => counterOf(player, id) > 0 && [charge(id, -1)],
    restOption: ({ id }) => [option('KINDLE', charge(id, 5))],
  },
  SWORD_OF_STONE: {
    afterFight: (holding, room) =>
      room === 'elite' &&
      every(5, holding) && [{ kind: 'replaceRelic', id: holding.id, by: 'SWORD_OF_JADE' }],
  },
  TOY_BOX: {
    afterFight: (holding) => every(3, holding) && holding.climber.wax.slice(0, 1).map((id) => loseRelic(id)),
  },
  WAR_HAMMER: { afterFight: (_, room) => room === 'elite' && [upgrade(4, 'random')] },

  // A fight's rewards.
  AMETHYST_AUBERGINE: { prizes: () => [{ kind: 'gold', amount: 15 }] },
  BLACK_STAR: { prizes: (_, room) => room === 'elite' && [RELIC] },
  LAVA_ROCK: { prizes: ({ run }, room) => room === 'boss' && run.act === 1 && [RELIC, RELIC] },
  PRAYER_WHEEL: { prizes: (_, room) => room === 'monster' && [cardReward({ odds: 'monster' })] },
  WHITE_STAR: { prizes: (_, room) => room === 'elite' && [cardReward({ odds: 'boss' })] },
  WONGOS_MYSTERY_TICKET: {
    prizes: (holding) =>
      firstFew(5, holding) && counterOf(holding.player, holding.id) === 5 && times(3, RELIC),
  },

  // Card rewards.
  GLITTER: { rewardCards: (_, cards) => withGlam(cards) },
  LAVA_LAMP: {
    // Its counter is set by a fight in which damage got past Block.
    rewardCards: ({ run, player, id }, cards, source) =>
      isFightReward(run, source) && counterOf(player, id) === 0 ? cards.map(upgraded) : cards,
  },
  SILKEN_TRESS: { rewardCards: (holding, cards) => (firstFew(1, holding) ? withGlam(cards) : cards) },
  SILVER_CRUCIBLE: { rewardCards: (holding, cards) => (firstFew(3, holding) ? cards.map(upgraded) : cards) },
  WING_CHARM: {
    rewardCards: ({ run }, cards) => {
      const [lucky] = run.random.sample(
        cards.filter((card) => !card.enchantment),
        1,
      );
      return cards.map((card) => (card === lucky ? enchanted(card, 'SWIFT', 1) : card));
    },
  },

  // Cards that join the deck.
  BOOK_OF_FIVE_RINGS: { cardAdded: (holding) => every(5, holding) && [heal(20)] },
  DARKSTONE_PERIAPT: { cardAdded: (_, card) => card.def.type === 'curse' && [gainMaxHp(6)] },
  FRESNEL_LENS: { newCard: (card) => enchanted(card, 'NIMBLE', 2) },
  FROZEN_EGG: egg('power'),
  LUCKY_FYSH: { cardAdded: () => [gainGold(15)] },
  MOLTEN_EGG: egg('attack'),
  TOXIC_EGG: egg('skill'),

  // Gold.
  BOWLER_HAT: { goldFactor: 1.25 },
  DRAGON_FRUIT: { goldGained: () => [gainMaxHp(1)] },
  ECTOPLASM: { goldFactor: 0 },
  MEMBERSHIP_CARD: { priceFactor: 0.5 },
  THE_COURIER: { priceFactor: 0.8 },

  // Rest sites.
  DREAM_CATCHER: { afterRest: () => [rewards(cardReward({ odds: 'monster' }))] },
  GIRYA: { restOption: ({ player, id }) => counterOf(player, id) < 3 && [option('LIFT', charge(id, 1))] },
  MEAT_CLEAVER: { restOption: () => [option('COOK', remove(2), gainMaxHp(5))] },
  PAELS_GROWTH: {
    restOption: ({ player }) => {
      const clone = copy('all', 'first', { enchantment: 'CLONE' });
      return editable(player, clone).length > 0 && [option('CLONE', clone)];
    },
  },
  REGAL_PILLOW: { afterRest: () => [heal(15)] },
  SHOVEL: { restOption: () => [option('DIG', randomRelic())] },
  STONE_HUMIDIFIER: { afterRest: () => [gainMaxHp(5)] },
  TINY_MAILBOX: { afterRest: () => [rewards(POTION, POTION)] },
};

/** What the player's relics make of one occasion, in the order in which they were picked up. */
export function askRelics<Result>(
  run: Run,
  climber: Climber,
  ask: (rules: StandingRules, holding: Holding) => readonly Result[] | false | undefined,
): Result[] {
  const { player } = climber;
  const results: Result[] = [];
  for (const { def } of player.relics) {
    const rules = STANDING[def.id];
    const given = rules && ask(rules, { run, climber, player, id: def.id });
    if (given) results.push(...given);
  }
  return results;
}

export const relicFactor = (player: Player, factor: 'goldFactor' | 'priceFactor'): number =>
  player.relics.reduce((product, { def }) => product * (STANDING[def.id]?.[factor] ?? 1), 1);

/** The card as the player's relics would have it join the deck. */
export const asNewCard = (player: Player, card: Card): Card =>
  player.relics.reduce((shaped, { def }) => STANDING[def.id]?.newCard?.(shaped) ?? shaped, card);
