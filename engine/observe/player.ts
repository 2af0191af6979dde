import type { Card as ShownCard, Relic, Run, Snapshot } from '#shared/snapshot';
import { characters } from '../game';
import type { Card, PotionDef } from '../game/fight';
import { type CharacterDef, characterIds, type Player } from '../game/player';
import type { GameId } from './rulebooks';
import { restingCard } from './things/calibrate';
import { readCard } from './things/cards';
import { observePotion } from './things/potions';
import { isMelted, observeRelic } from './things/relics';
import { interning } from './things/standing';

const USUAL_SLOTS = 3;

/** For a card outside the hand, whose numbers have none of the player's modifiers. */
export function observeCard(card: ShownCard, game: GameId = 'sts2'): Card {
  return restingCard(readCard(card, game));
}

export const isKnownCharacter = (id: string): boolean => characterIds.some((known) => known === id);

const strangers = interning<CharacterDef>();

/** One that we don't know starts as the Ironclad does, and has no pool of cards. */
export function characterOf(id = 'IRONCLAD', name = id): CharacterDef {
  const known = characterIds.find((one) => one === id);
  return known
    ? characters[known]
    : strangers([id, name], () => ({ ...characters.IRONCLAD, id, name, zh: name }));
}

export const workingRelics = (run: Run | undefined): Relic[] =>
  (run?.relics ?? []).filter((relic) => !isMelted(relic));

function beltOf({ potions = [], potionSlots = USUAL_SLOTS }: Run, game: GameId): (PotionDef | undefined)[] {
  const belt = Array.from<PotionDef | undefined>({ length: Math.max(potionSlots, potions.length) });
  for (const potion of potions) {
    const { slot = belt.length } = potion;
    belt[slot < belt.length && !belt[slot] ? slot : belt.indexOf(undefined)] = observePotion(potion, game);
  }
  return belt;
}

/** Undefined outside a run. The deck has the order of the Snapshot's, and is empty if the mod doesn't list it. */
export function observePlayer({ game, run, combat }: Snapshot): Player | undefined {
  if (!run && !combat) return undefined;
  const character = characterOf(run?.character, run?.characterName);
  const maxHp = combat?.player.maxHp ?? run?.maxHp ?? character.hp;
  return {
    character,
    hp: combat?.player.hp ?? run?.hp ?? maxHp,
    maxHp,
    gold: run?.gold ?? 0,
    deck: (run?.deck ?? []).map((card) => observeCard(card, game)),
    relics: workingRelics(run).map((relic) => observeRelic(relic, game)),
    potions: beltOf(run ?? {}, game),
  };
}
