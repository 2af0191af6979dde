import type { Card, Combat, Enemy, Power, Snapshot } from '#shared/snapshot';

export function powers(amounts: Record<string, number> = {}): Power[] {
  return Object.entries(amounts).map(([name, amount]) => ({ id: `${name}_POWER`, name, amount }));
}

/** A card as STS2MCP reports it, from text, or as the STS2 AI Agent mod does, from base numbers. */
export function card(id: string, face: string | Record<string, number> = {}, rest: Partial<Card> = {}): Card {
  const numbers =
    typeof face === 'string'
      ? { text: face }
      : { vars: Object.fromEntries(Object.entries(face).map(([name, base]) => [name, { base }])) };
  return { id, key: id, name: id, cost: 1, ...numbers, ...rest };
}

/** `attack` is the damage and the hits that its intent shows. */
export function enemy(
  hp: number,
  has?: Record<string, number>,
  attack?: [number, number?],
  rest: Partial<Enemy> = {},
): Enemy {
  const intents: Enemy['intents'] = [
    attack ? { kind: 'attack', damage: attack[0], hits: attack[1] } : { kind: 'defend' },
  ];
  return {
    id: 'FOE',
    key: '',
    name: 'Foe',
    hp,
    maxHp: hp,
    block: 0,
    alive: true,
    powers: powers(has),
    intents,
    ...rest,
  };
}

export interface Scene {
  hand?: Card[];
  enemies?: Enemy[];
  has?: Record<string, number>;
  player?: Partial<Combat['player']>;
  combat?: Partial<Combat>;
  run?: Snapshot['run'];
  relics?: Record<string, number | undefined>;
  game?: Snapshot['game'];
}

/** A fight at the start of a turn: 50 of 80 HP, 3 energy, and enemies whose keys are their indices. */
export function scene({
  hand = [],
  enemies = [enemy(50)],
  has,
  player,
  combat,
  run,
  relics = {},
  game = 'sts2',
}: Scene): Snapshot {
  return {
    game,
    screen: 'combat',
    run: { relics: Object.entries(relics).map(([id, counter]) => ({ id, name: id, counter })), ...run },
    combat: {
      turn: 2,
      player: { hp: 50, maxHp: 80, block: 0, energy: 3, powers: powers(has), ...player },
      hand,
      enemies: enemies.map((foe, index) => ({ ...foe, key: String(index) })),
      draw: { count: 10 },
      discard: { count: 0 },
      exhaust: { count: 0 },
      playedThisTurn: { cards: 0, attacks: 0, skills: 0 },
      ...combat,
    },
  };
}
