import type { TargetKind } from '#shared/snapshot';
import type { Naming } from '../names';
import type { CharacterId } from '../player';
import type { Random } from '../random';
import type { CardDef, CardPool, EnchantmentDef } from './card-def';
import type { Hero } from './creature';
import type { Effect, Part, Vars } from './effect';
import type { Fight } from './fight';
import type { Behaviour, Held, Trait } from './hooks';
import type { MonsterDef, Spawn } from './monster';

export type RelicRarity = 'starter' | 'common' | 'uncommon' | 'rare' | 'shop' | 'event' | 'ancient';

export interface RelicRecipe extends Naming, Behaviour<Hero> {
  rarity: RelicRarity;
  /** Absent if any character can find it. */
  pool?: CharacterId;
  /**
   * Its counter when picked up, if the game shows one in a fight. The counter is `n` in its hooks, is the number
   * that a mod reports, and lasts from fight to fight.
   */
  counter?: number;
  /** Its `beforePlay` and `afterPlay` hear only of cards of this type. */
  minds?: 'attack' | 'skill' | 'power';
  /** Sets its `memo` to what the board implies, in a fight that was not played from its start. */
  resume?: (me: Hero, held: Held) => void;
  /** The one number that a patch is likely to change, and its hooks with another. */
  sizing?: { size: number; resized: (size: number) => Behaviour<Hero> };
}

export interface RelicDef extends RelicRecipe {
  readonly id: string;
  readonly trait: Trait;
}

export interface PotionRecipe extends Naming {
  rarity: 'common' | 'uncommon' | 'rare' | 'event' | 'token';
  pool?: CharacterId;
  /** Where its parts don't tell. One for the drinker is `player`: it can be thrown to a partner. */
  target?: TargetKind;
  vars?: Vars;
  does?: readonly Part[];
  /** It can be used outside a fight too. */
  anywhere?: true;
  /** No effect makes it at random in a fight. */
  notGenerated?: true;
  /** It can't be used, but gives back this share of max HP when its owner would die. */
  revives?: number;
}

export interface PotionDef extends PotionRecipe {
  readonly id: string;
  readonly target: TargetKind;
  readonly vars: Vars;
  readonly effects: readonly Effect[];
}

export type ActId = 'OVERGROWTH' | 'UNDERDOCKS' | 'HIVE' | 'GLORY';

export interface EncounterRecipe extends Naming {
  /** Absent for a fight that only an event starts. */
  act?: ActId;
  /** `weak` ones are an act's first fights. */
  tier: 'weak' | 'normal' | 'elite' | 'boss';
  /** Two with a tag in common don't follow each other. */
  tags?: readonly string[];
  foes: readonly Spawn[] | ((random: Random) => readonly Spawn[]);
  /** Once all have entered. */
  starts?: (fight: Fight) => void;
}

export interface EncounterDef extends EncounterRecipe {
  readonly id: string;
}

export function compileEncounter(id: string, recipe: EncounterRecipe): EncounterDef {
  const { name, zh, text, act, tier, tags, foes, starts } = recipe;
  return { id, name, zh, text, act, tier, tags, foes, starts };
}

/** Content by id. */
export class Catalogue<Def extends { readonly id: string }> {
  readonly all: readonly Def[];
  private readonly byId: Map<string, Def>;

  constructor(
    private readonly kind: string,
    defs: readonly Def[],
  ) {
    this.all = defs;
    this.byId = new Map(defs.map((def) => [def.id, def]));
    const twice = defs.find((def) => this.byId.get(def.id) !== def);
    if (twice) throw new Error(`The ${kind} ${twice.id} is defined twice`);
  }

  find(id: string): Def | undefined {
    return this.byId.get(id);
  }

  get(id: string): Def {
    const def = this.byId.get(id);
    if (def === undefined) throw new Error(`There is no ${this.kind} ${id}`);
    return def;
  }
}

/** All content of one game. The runtime reaches content only through this. */
export interface Rulebook {
  readonly cards: Catalogue<CardDef>;
  readonly pools: ReadonlyMap<CardPool, readonly CardDef[]>;
  readonly enchantments: Catalogue<EnchantmentDef>;
  readonly powers: Catalogue<Trait>;
  readonly relics: Catalogue<RelicDef>;
  readonly potions: Catalogue<PotionDef>;
  readonly monsters: Catalogue<MonsterDef>;
  readonly encounters: Catalogue<EncounterDef>;
}
