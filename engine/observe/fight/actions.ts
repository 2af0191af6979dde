// Between the simulator's actions and those of a Move.
import type { Action } from '#shared/move';
import {
  actorOf,
  ALLY,
  type Card,
  type Fight,
  type FightAction,
  fightAction,
  type Foe,
  indexOf,
  Kind,
  kindOf,
  needsTarget,
  NO_TARGET,
  questionOf,
  targetOf,
} from '../../game/fight';
import { reportedId } from '../things/cards';
import type { FightBoard } from './board';

const plainKey = ({ def, upgraded }: Card): string => reportedId(def) + (upgraded ? '+' : '');

/** A card made or upgraded since the Snapshot has the key that an adapter would give it. */
const keyOf = (card: Card): string => card.key ?? plainKey(card);

function placeOf(cards: readonly Card[], key: string, taken: readonly number[] = []): number {
  const find = (test: (card: Card) => boolean): number =>
    cards.findIndex((card, at) => !taken.includes(at) && test(card));
  const exact = find((card) => keyOf(card) === key);
  return exact < 0 ? find((card) => plainKey(card) === key.split('~')[0]) : exact;
}

/** Undefined for one that has joined since the Snapshot. */
export function enemyKeyOf({ enemies }: FightBoard, { uid }: Foe): string | undefined {
  return enemies.find(({ foe }) => foe.uid === uid)?.enemy.key;
}

export function actionOf(board: FightBoard, fight: Fight, action: FightAction): Action {
  const hero = fight.heroes[actorOf(action)]!;
  const index = indexOf(action);
  const foe = fight.foes[targetOf(action)];
  const isForAlly =
    targetOf(action) === ALLY || (kindOf(action) === Kind.card && hero.hand[index]!.target === 'ally');
  const target = foe ? enemyKeyOf(board, foe) : isForAlly && hero.uid === 0 ? board.partner?.key : undefined;
  const aim = target === undefined ? {} : { target };
  switch (kindOf(action)) {
    case Kind.card:
      return { kind: 'playCard', card: keyOf(hero.hand[index]!), ...aim };
    case Kind.potion:
      return { kind: 'usePotion', potion: hero.potions[index]!.id, ...aim };
    case Kind.discardPotion:
      return { kind: 'discardPotion', potion: hero.potions[index]!.id };
    case Kind.pick:
      return { kind: 'selectCard', card: keyOf(questionOf(fight)!.cards[index]!) };
    case Kind.confirm:
      return { kind: 'confirm' };
    default:
      return { kind: 'endTurn' };
  }
}

/** Undefined if the player doesn't have that card or potion, or its target is gone. Whether it is legal isn't checked. */
export function fightActionOf(
  board: FightBoard,
  fight: Fight,
  action: Action,
  uid = 0,
): FightAction | undefined {
  const hero = fight.heroes[uid];
  const question = questionOf(fight);
  if (!hero) return undefined;
  if (question) {
    if (action.kind === 'confirm' || action.kind === 'skip') return fightAction(Kind.confirm, question.hero);
    const index =
      action.kind === 'selectCard' ? placeOf(question.cards, action.card, fight.suspension!.picked) : -1;
    return index < 0 ? undefined : fightAction(Kind.pick, question.hero, index);
  }
  const aimed = (kind: number, index: number, target: string | undefined): FightAction | undefined => {
    const place = fight.foes.findIndex(
      (foe) => foe.hp > 0 && (target === undefined || enemyKeyOf(board, foe) === target),
    );
    return place < 0 ? undefined : fightAction(kind, uid, index, place);
  };
  switch (action.kind) {
    case 'endTurn':
      return fightAction(Kind.endTurn, uid);
    case 'playCard': {
      const index = placeOf(hero.hand, action.card);
      if (index < 0) return undefined;
      return needsTarget(hero, hero.hand[index]!)
        ? aimed(Kind.card, index, action.target)
        : fightAction(Kind.card, uid, index);
    }
    case 'usePotion':
    case 'discardPotion': {
      const slot = hero.potions.findIndex((potion) => potion?.id === action.potion);
      if (slot < 0) return undefined;
      if (action.kind === 'discardPotion') return fightAction(Kind.discardPotion, uid, slot);
      if (hero.potions[slot]!.target === 'enemy') return aimed(Kind.potion, slot, action.target);
      const isGift = action.target !== undefined && (fight.heroes[1 - uid]?.hp ?? 0) > 0;
      return fightAction(Kind.potion, uid, slot, isGift ? ALLY : NO_TARGET);
    }
    default:
      return undefined;
  }
}
