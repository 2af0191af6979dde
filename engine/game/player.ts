import type { Card } from './fight/card';
import type { PotionDef, RelicDef } from './fight/rulebook';
import type { Naming } from './names';

export const characterIds = ['IRONCLAD', 'SILENT', 'DEFECT', 'REGENT', 'NECROBINDER'] as const;
export type CharacterId = (typeof characterIds)[number];

export interface CharacterDef extends Naming {
  id: string;
  hp: number;
  gold: number;
  orbSlots: number;
  deck: readonly string[];
  relic: string;
}

export interface OwnedRelic {
  readonly def: RelicDef;
  /** What it keeps from fight to fight. */
  readonly counter: number;
}

/** What a player carries from room to room. Its lists are replaced, never edited, so `{ ...player }` is a copy. */
export interface Player {
  readonly character: CharacterDef;
  hp: number;
  maxHp: number;
  gold: number;
  deck: readonly Card[];
  relics: readonly OwnedRelic[];
  /** One entry for each slot of the belt. */
  potions: readonly (PotionDef | undefined)[];
}
