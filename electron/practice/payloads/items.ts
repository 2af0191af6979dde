import { currentLanguage } from '#shared/text';
import type { Creature, PotionDef } from '#engine/game/fight/index';
import { isDebuff, shownPowers } from '#engine/game/fight/index';
import { rulebook } from '#engine/game/index';
import { type Naming, titled } from '#engine/game/names';
import type { OwnedRelic } from '#engine/game/player';
import { nameOf, potionText, powerName, powerText, relicText, shownCounter } from '#engine/game/words/index';
import { indexed, type Payload } from '../frame';
import { TARGET_TYPES } from './cards';

export const localName = (record: Partial<Naming> & { id: string }): string =>
  nameOf(record, currentLanguage());

export function ownedRelicPayload({ def, counter }: OwnedRelic): Payload {
  return {
    relic_id: def.id,
    name: localName(def),
    description: relicText(def, currentLanguage()),
    stack: def.counter === undefined ? null : counter,
    is_melted: false,
  };
}

/** In a chest or a shop, a relic has no text. */
export function offeredRelicPayload(id: string): Payload {
  const def = rulebook.relics.get(id);
  return { relic_id: id, name: localName(def), rarity: titled(def.rarity) };
}

export function slotPayload(potion: PotionDef | undefined): Payload {
  return { potion_id: potion?.id ?? null, name: potion ? localName(potion) : null, occupied: !!potion };
}

export function potionFacts(
  potion: PotionDef,
): Record<'description' | 'rarity' | 'usage' | 'target_type', string> {
  return {
    description: potionText(potion, currentLanguage()),
    rarity: titled(potion.rarity),
    usage: potion.revives ? 'Automatic' : potion.anywhere ? 'AnyTime' : 'CombatOnly',
    target_type: TARGET_TYPES[potion.target],
  };
}

export function creaturePayload(creature: Creature): Payload {
  return {
    current_hp: creature.hp,
    max_hp: creature.maxHp,
    block: creature.block,
    powers: indexed(shownPowers(creature), (held) => ({
      power_id: `${held.trait.id}_POWER`,
      name: powerName(held.trait, currentLanguage()),
      amount: held.amount,
      display_amount: shownCounter(held, creature),
      is_debuff: isDebuff(held.trait, held.amount),
      description: powerText(held.trait, held.amount, currentLanguage()) ?? null,
    })),
  };
}
