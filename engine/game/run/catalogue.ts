// The content that chance draws from, sorted once into pools.
import { rulebook } from '../content';
import type { ActId, CardDef, CardPool, CardRarity, EncounterDef, PotionDef, RelicRarity } from '../fight';
import { characterIds, type CharacterId, type Player } from '../player';

export const CARD_RARITIES = ['common', 'uncommon', 'rare'] as const;

export type PotionRarity = PotionDef['rarity'];

function remembered<Key extends readonly unknown[], Value>(
  find: (...key: Key) => Value,
): (...key: Key) => Value {
  const found = new Map<string, Value>();
  return (...key) => {
    const name = key.join();
    if (!found.has(name)) found.set(name, find(...key));
    return found.get(name)!;
  };
}

export const cardPool = remembered((pool: CardPool, rarity: CardRarity, coop: boolean): readonly CardDef[] =>
  rulebook.cards.all.filter(
    (def) => def.pool === pool && def.rarity === rarity && !(coop ? def.soloOnly : def.coopOnly),
  ),
);

/** The relics that anyone can find, with those of `character`. */
export const relicPool = remembered((character: string | undefined, rarity: RelicRarity): readonly string[] =>
  rulebook.relics.all
    .filter((def) => def.rarity === rarity && (!def.pool || def.pool === character))
    .map(({ id }) => id),
);

export const potionPool = remembered((character: string, rarity: PotionRarity): readonly string[] =>
  rulebook.potions.all
    .filter((def) => def.rarity === rarity && (!def.pool || def.pool === character))
    .map(({ id }) => id),
);

export const encounterPool = remembered((act: ActId, tier: EncounterDef['tier']): readonly string[] =>
  rulebook.encounters.all.filter((def) => def.act === act && def.tier === tier).map(({ id }) => id),
);

/** A character whom the simulator doesn't know is offered colourless cards. */
export const ownPool = ({ character }: Player): CardPool =>
  characterIds.find((id) => id === character.id) ?? 'colorless';

export const otherCharacters = ({ character }: Player): CharacterId[] =>
  characterIds.filter((id) => id !== character.id);
