/** A number, or its value before and after the upgrade. */
export type Upgradable<Value> = Value | [Value, Value];

export type CardRow = [
  rarity: 'Basic' | 'Common' | 'Uncommon' | 'Rare' | 'Token' | 'Status' | 'Curse',
  type: 'Attack' | 'Skill' | 'Power' | 'Status' | 'Curse',
  target: 'AnyEnemy' | 'AllEnemies' | 'RandomEnemy' | 'Self' | 'None',
  /** -1 on a card that can't be played. */
  cost: Upgradable<number> | 'X',
  vars: Record<string, Upgradable<number>>,
  ...keywords: string[],
];

const strike: CardRow = ['Basic', 'Attack', 'AnyEnemy', 1, { Damage: [6, 9] }];
const defend: CardRow = ['Basic', 'Skill', 'Self', 1, { Block: [5, 8] }];

/** The real game's ids and numbers, by colour. What a card does with them is in `rules/`. */
export const cardTable: Record<string, Record<string, CardRow>> = {
  ironclad: {
    STRIKE_IRONCLAD: strike,
    DEFEND_IRONCLAD: defend,
    BASH: ['Basic', 'Attack', 'AnyEnemy', 2, { Damage: [8, 10], VulnerablePower: [2, 3] }],
    ANGER: ['Common', 'Attack', 'AnyEnemy', 0, { Damage: [6, 8] }],
    BLOOD_WALL: ['Common', 'Skill', 'Self', 2, { HpLoss: 2, Block: [16, 20] }],
    BLOODLETTING: ['Common', 'Skill', 'Self', 0, { HpLoss: 3, Energy: [2, 3] }],
    BREAKTHROUGH: ['Common', 'Attack', 'AllEnemies', 1, { HpLoss: 1, Damage: [9, 13] }],
    IRON_WAVE: ['Common', 'Attack', 'AnyEnemy', 1, { Block: [5, 7], Damage: [5, 7] }],
    POMMEL_STRIKE: ['Common', 'Attack', 'AnyEnemy', 1, { Damage: [9, 10], Cards: [1, 2] }],
    SHRUG_IT_OFF: ['Common', 'Skill', 'Self', 1, { Block: [8, 11], Cards: 1 }],
    SWORD_BOOMERANG: ['Common', 'Attack', 'RandomEnemy', 1, { Damage: 3, Repeat: [3, 4] }],
    THUNDERCLAP: ['Common', 'Attack', 'AllEnemies', 1, { Damage: [4, 7], VulnerablePower: 1 }],
    TWIN_STRIKE: ['Common', 'Attack', 'AnyEnemy', 1, { Damage: [5, 7] }],
    BLUDGEON: ['Uncommon', 'Attack', 'AnyEnemy', 3, { Damage: [32, 42] }],
    FLAME_BARRIER: ['Uncommon', 'Skill', 'Self', 2, { Block: [12, 16], DamageBack: [4, 6] }],
    HEMOKINESIS: ['Uncommon', 'Attack', 'AnyEnemy', 1, { HpLoss: 2, Damage: [15, 20] }],
    INFLAME: ['Uncommon', 'Power', 'Self', 1, { StrengthPower: [2, 3] }],
    STONE_ARMOR: ['Uncommon', 'Power', 'Self', 1, { PlatingPower: [4, 6] }],
    TAUNT: ['Uncommon', 'Skill', 'AnyEnemy', 1, { Block: [7, 8], VulnerablePower: [1, 2] }],
    UPPERCUT: ['Uncommon', 'Attack', 'AnyEnemy', 2, { Damage: 13, Power: [1, 2] }],
    WHIRLWIND: ['Uncommon', 'Attack', 'AllEnemies', 'X', { Damage: [5, 8] }],
    BARRICADE: ['Rare', 'Power', 'Self', [3, 2], {}],
    DEMON_FORM: ['Rare', 'Power', 'Self', 3, { StrengthPower: [2, 3] }],
    IMPERVIOUS: ['Rare', 'Skill', 'Self', 2, { Block: [30, 40] }, 'Exhaust'],
    OFFERING: ['Rare', 'Skill', 'Self', 0, { HpLoss: 6, Energy: 2, Cards: [3, 5] }, 'Exhaust'],
  },
  silent: {
    STRIKE_SILENT: strike,
    DEFEND_SILENT: defend,
    NEUTRALIZE: ['Basic', 'Attack', 'AnyEnemy', 0, { Damage: [3, 4], WeakPower: [1, 2] }],
    SURVIVOR: ['Basic', 'Skill', 'Self', 1, { Block: [8, 11] }],
    BACKFLIP: ['Common', 'Skill', 'Self', 1, { Block: [5, 8], Cards: 2 }],
    BLADE_DANCE: ['Common', 'Skill', 'Self', 1, { Cards: [3, 4] }, 'Exhaust'],
    CLOAK_AND_DAGGER: ['Common', 'Skill', 'Self', 1, { Block: 6, Cards: [1, 2] }],
    DAGGER_SPRAY: ['Common', 'Attack', 'AllEnemies', 1, { Damage: [4, 6] }],
    DAGGER_THROW: ['Common', 'Attack', 'AnyEnemy', 1, { Damage: [9, 12] }],
    DEADLY_POISON: ['Common', 'Skill', 'AnyEnemy', 1, { PoisonPower: [5, 7] }],
    DEFLECT: ['Common', 'Skill', 'Self', 0, { Block: [4, 7] }],
    POISONED_STAB: ['Common', 'Attack', 'AnyEnemy', 1, { Damage: [6, 8], PoisonPower: [3, 4] }],
    PREPARED: ['Common', 'Skill', 'Self', 0, { Cards: [1, 2] }],
    SLICE: ['Common', 'Attack', 'AnyEnemy', 0, { Damage: [6, 9] }],
    SUCKER_PUNCH: ['Common', 'Attack', 'AnyEnemy', 1, { Damage: [8, 10], WeakPower: [1, 2] }],
    ACCURACY: ['Uncommon', 'Power', 'Self', 1, { AccuracyPower: [4, 6] }],
    BACKSTAB: ['Uncommon', 'Attack', 'AnyEnemy', 0, { Damage: [11, 15] }, 'Innate', 'Exhaust'],
    DASH: ['Uncommon', 'Attack', 'AnyEnemy', 2, { Block: [10, 13], Damage: [10, 13] }],
    FOOTWORK: ['Uncommon', 'Power', 'Self', 1, { DexterityPower: [2, 3] }],
    LEG_SWEEP: ['Uncommon', 'Skill', 'AnyEnemy', 2, { WeakPower: [2, 3], Block: [11, 14] }],
    NOXIOUS_FUMES: ['Uncommon', 'Power', 'Self', 1, { PoisonPerTurn: [2, 3] }],
    PREDATOR: ['Uncommon', 'Attack', 'AnyEnemy', 2, { Damage: [15, 20] }],
    ADRENALINE: ['Rare', 'Skill', 'Self', 0, { Energy: [1, 2], Cards: 2 }, 'Exhaust'],
    ENVENOM: ['Rare', 'Power', 'Self', 2, { EnvenomPower: [1, 2] }],
  },
  colorless: {
    SHIV: ['Token', 'Attack', 'AnyEnemy', 0, { Damage: [4, 6] }, 'Exhaust'],
    SLIMED: ['Status', 'Status', 'None', 1, { Cards: 1 }, 'Exhaust'],
    WOUND: ['Status', 'Status', 'None', -1, {}, 'Unplayable'],
    INJURY: ['Curse', 'Curse', 'None', -1, {}, 'Unplayable'],
    ASCENDERS_BANE: ['Curse', 'Curse', 'None', -1, {}, 'Unplayable', 'Ethereal', 'Eternal'],
  },
};
