import type { Card } from '#shared/snapshot';

type Token = Pick<Card, 'name' | 'cost' | 'target' | 'keywords'> & {
  /** Each var's value, plain and upgraded. */
  numbers?: Record<string, [number, number]>;
};

const tokens: Record<string, Token> = {
  BURN: { name: 'Burn', numbers: { Damage: [2, 4] } },
  DAZED: { name: 'Dazed', keywords: ['ethereal'] },
  DEBRIS: { name: 'Debris', cost: 1, keywords: ['exhaust'] },
  FUEL: { name: 'Fuel', cost: 0, keywords: ['exhaust'], numbers: { Energy: [1, 1], Cards: [1, 2] } },
  GIANT_ROCK: { name: 'Giant Rock', cost: 1, target: 'enemy', numbers: { Damage: [16, 20] } },
  SHIV: { name: 'Shiv', cost: 0, target: 'enemy', keywords: ['exhaust'], numbers: { Damage: [4, 6] } },
  SLIMED: { name: 'Slimed', cost: 1, keywords: ['exhaust'], numbers: { Cards: [1, 1] } },
  SOUL: { name: 'Soul', cost: 0, keywords: ['exhaust'], numbers: { Cards: [2, 3] } },
  SOVEREIGN_BLADE: {
    name: 'Sovereign Blade',
    cost: 2,
    target: 'enemy',
    keywords: ['retain'],
    numbers: { Damage: [10, 10], Repeat: [1, 1] },
  },
  VOID: { name: 'Void', keywords: ['ethereal'] },
  WOUND: { name: 'Wound' },
};

/** A card that effects make. No state shows its numbers before it exists. */
export function tokenCard(id: string, upgraded: boolean): Card {
  const { numbers = {}, name, ...token } = tokens[id] ?? { name: id };
  const plus = upgraded ? '+' : '';
  const vars = Object.entries(numbers).map(([key, [plain, better]]) => [
    key,
    { base: upgraded ? better : plain },
  ]);
  return {
    ...token,
    key: `new:${id}${plus}`,
    id,
    name: name + plus,
    upgraded,
    vars: Object.fromEntries(vars),
  };
}
