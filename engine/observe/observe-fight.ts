import type { UnknownContent } from '#shared/insight';
import type { Action } from '#shared/move';
import type { Card as ShownCard, Snapshot } from '#shared/snapshot';
import type { Card, Fight, FightAction, Foe, PotionDef } from '../game/fight';
import { type Naming, titled } from '../game/names';
import type { Random } from '../game/random';
import { actionOf, enemyKeyOf, fightActionOf } from './fight/actions';
import { type KnownBesides, readBoard, sampleBoard } from './fight/board';
import { hidesMove } from './fight/enemies';
import { observeCard } from './player';
import { isChinese } from './text/words';
import { isUnknown } from './things/standing';
import { unknownIn } from './unknown';

/** A real fight, as the worlds that it may be. Hero 0 is the Snapshot's character, and hero 1 their partner. */
export interface ObservedFight {
  /** Hands and enemies have the same order in every sample, and enemies the same `uid`. */
  sample(random: Random): Fight;
  /** For a sample, or a state reached from it. */
  actionOf(fight: Fight, action: FightAction): Action;
  /** Undefined if that player has no such card or potion, or its target is gone. It may still be illegal. */
  fightActionOf(fight: Fight, action: Action, hero?: number): FightAction | undefined;
  /** In the game's language. */
  nameOf(thing: Card | PotionDef | Foe): string;
  /** Undefined for one that has joined since the Snapshot. */
  enemyKeyOf(foe: Foe): string | undefined;
  /** The very card of a sample's hand, or else the card as it would be in a pile. */
  cardOf(card: ShownCard): Card;
  readonly unknown: readonly UnknownContent[];
  isUnknown(thing: Card | PotionDef): boolean;
  /** False for an unknown enemy, and for one whose intent fits none of its moves. */
  onPattern(foe: Foe): boolean;
  /** Its intent is missing or tells too little, so its move is a guess even where samples agree. */
  hidesMove(foe: Foe): boolean;
}

/** Undefined outside a fight. On a selection, it is the board as it stands. */
export function observeFight(snapshot: Snapshot, known: KnownBesides = {}): ObservedFight | undefined {
  const board = readBoard(snapshot, known);
  if (!board) return undefined;
  const { game, run, combat } = snapshot;
  const { hand, draw, discard, exhaust, enemies } = combat!;
  const cards = [
    hand,
    draw.cards,
    discard.cards,
    exhaust.cards,
    run?.deck,
    known.partner?.combat?.hand,
  ].flatMap((pile) => pile ?? []);
  const inChinese = [...enemies, ...cards].some(({ name }) => isChinese(name));
  const ownName = ({ id, name, zh }: Naming & { id: string }): string =>
    (inChinese && zh) || name || titled(id);
  const shownAs = (foe: Foe): (typeof board.enemies)[number] | undefined =>
    board.enemies.find((one) => one.foe.uid === foe.uid);

  function nameOfCard({ def, upgraded }: Card): string {
    const shown = cards.find((card) => observeCard(card, game).def.id === def.id);
    return (shown?.name.replace(/\+\d*$/, '') ?? ownName(def)) + (upgraded ? '+' : '');
  }

  return {
    sample: (random) => sampleBoard(board, random),
    actionOf: (fight, action) => actionOf(board, fight, action),
    fightActionOf: (fight, action, hero) => fightActionOf(board, fight, action, hero),
    nameOf(thing) {
      if ('uid' in thing) return shownAs(thing)?.enemy.name ?? ownName(thing.def);
      if ('def' in thing) return nameOfCard(thing);
      return run?.potions?.find(({ id }) => id === thing.id)?.name ?? ownName(thing);
    },
    enemyKeyOf: (foe) => enemyKeyOf(board, foe),
    cardOf: (card) =>
      board.fight.hero.hand[hand.findIndex(({ key, text }) => key === card.key && text === card.text)] ??
      observeCard(card, game),
    unknown: unknownIn(snapshot),
    isUnknown,
    hidesMove: ({ uid }) => board.enemies.some((one) => one.foe.uid === uid && hidesMove(one)),
    onPattern: (foe) => ['pattern', 'move', undefined].includes(shownAs(foe)?.fit),
  };
}
