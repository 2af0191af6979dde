import type { CardType, Intent, RoomKind, TargetKind } from '#shared/snapshot';

/** Reads one of the game's enums, whatever its case and underscores. */
function enumReader<Value>(table: Record<string, Value>, fallback: Value) {
  const values = new Map(Object.entries(table));
  return (name: string | null | undefined): Value =>
    values.get(name?.toLowerCase().replaceAll('_', '') ?? '') ?? fallback;
}

export const cardType = enumReader<CardType>(
  { attack: 'attack', skill: 'skill', power: 'power', status: 'status', curse: 'curse' },
  'other',
);

export const targetKind = enumReader<TargetKind>(
  {
    none: 'none',
    self: 'self',
    anyenemy: 'enemy',
    allenemies: 'allEnemies',
    randomenemy: 'randomEnemy',
    anyplayer: 'player',
    anyally: 'ally',
  },
  'other',
);

export const intentKind = enumReader<Intent['kind']>(
  {
    attack: 'attack',
    deathblow: 'attack',
    defend: 'defend',
    buff: 'buff',
    debuff: 'debuff',
    debuffstrong: 'debuff',
    carddebuff: 'debuff',
    statuscard: 'status',
    summon: 'summon',
    heal: 'heal',
    escape: 'escape',
    sleep: 'sleep',
    stun: 'stun',
  },
  'unknown',
);

export const roomKind = enumReader<RoomKind>(
  {
    monster: 'monster',
    elite: 'elite',
    boss: 'boss',
    restsite: 'rest',
    rest: 'rest',
    shop: 'shop',
    treasure: 'treasure',
    ancient: 'ancient',
  },
  'unknown',
);
