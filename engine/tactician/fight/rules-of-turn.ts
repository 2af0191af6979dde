// What the game allows now, what the player ordered, and what the simulator doesn't know, as tolls on plays.
import { actionKey, type Board } from '#shared/move';
import type { Order } from '#shared/orders';
import {
  actorOf,
  type Card,
  costOf,
  type Fight,
  has,
  Kind,
  kindOf,
  legalActions,
  livingFoes,
} from '../../game/fight';
import { movesOf } from '../board';
import { orderOf } from '../context';
import type { TurnRules } from '../search/turn-search';
import { isCard, PARTNER, type PlannedPlay, playOf } from './plays';
import type { Situation } from './situation';

// In HP. Only the fear of death outweighs the toll on a broken order.
export const BROKEN_ORDER = 60;
/** The partner may play otherwise, so what can be done without them is. */
export const PARTNER_PLAY = 0.3;
/** A guess at what an unknown card or potion does beyond its numbers. */
const UNKNOWN = { card: 0.7, energy: 1.5, potion: 6 };

const givesVulnerable = ({ effects }: Card): boolean =>
  effects.some(({ id, to }) => id === 'VULNERABLE' && to !== 'self');

function breaksOrder(
  fight: Fight,
  { thing, target }: PlannedPlay,
  order: Order,
  { observed }: Situation,
): boolean {
  const foes = livingFoes(fight);
  const aimedAt = foes.find(({ uid }) => uid === target);
  if (!aimedAt) return false;
  const foeOf = (key: string): unknown => foes.find((foe) => observed.enemyKeyOf(foe) === key);
  switch (order.kind) {
    case 'target':
      return (foeOf(order.enemy) ?? aimedAt) !== aimedAt;
    case 'killOrder':
      return (order.enemies.map(({ enemy }) => foeOf(enemy)).find(Boolean) ?? aimedAt) !== aimedAt;
    case 'spare':
      return foes.length > 1 && foeOf(order.enemy) === aimedAt;
    case 'vulnerableFirst': {
      const { hero } = fight;
      if (!isCard(thing) || thing.type !== 'attack' || givesVulnerable(thing) || has(aimedAt, 'VULNERABLE'))
        return false;
      return hero.hand.some((card) => givesVulnerable(card) && costOf(hero, card) <= hero.energy);
    }
    default:
      return false;
  }
}

/** The plays that the simulator would allow now, but the game doesn't. */
function barredPlays(board: Board, { observed, sample }: Situation): PlannedPlay[] {
  const root = sample();
  const offered = new Set(
    [...movesOf(board, 'playCard'), ...movesOf(board, 'usePotion')].map(({ action }) =>
      observed.fightActionOf(root, action),
    ),
  );
  const named = new Set(
    [...offered].flatMap((action) =>
      action === undefined ? [] : actionKey(observed.actionOf(root, action)),
    ),
  );
  return legalActions(root)
    .filter((action) => actorOf(action) !== PARTNER && kindOf(action) !== Kind.endTurn)
    .filter((action) => !named.has(actionKey(observed.actionOf(root, action))))
    .map((action) => playOf(root, action));
}

/** `desperate` spends the potions that were to be held. */
export function rulesOfTurn(board: Board, situation: Situation, desperate = false): Omit<TurnRules, 'width'> {
  const { observed, context } = situation;
  const barred = barredPlays(board, situation);
  const holdsPotions = !desperate && orderOf(context, 'holdPotions') !== undefined;
  return {
    tollOf(fight, action) {
      if (actorOf(action) === PARTNER) return kindOf(action) === Kind.card ? PARTNER_PLAY : Infinity;
      const play = playOf(fight, action);
      const { thing, target } = play;
      if (barred.some((other) => other.thing === thing && other.target === target)) return Infinity;
      if (holdsPotions && !isCard(thing)) return Infinity;
      const broken = context.orders.some((order) => breaksOrder(fight, play, order, situation))
        ? BROKEN_ORDER
        : 0;
      if (!observed.isUnknown(thing)) return broken;
      if (!isCard(thing)) return broken - UNKNOWN.potion;
      const isBlank = thing.effects.length === 0 && thing.type !== 'status' && thing.type !== 'curse';
      // Only early in a turn, so that no loop of such cards can pay.
      return (
        broken - (isBlank && fight.hero.tally.cards < 10 ? UNKNOWN.card + UNKNOWN.energy * thing.cost : 0)
      );
    },
    reveals: (fight, action, noticed) =>
      actorOf(action) !== PARTNER && (noticed || observed.isUnknown(playOf(fight, action).thing)),
  };
}
