import type { Relic } from '#shared/snapshot';
import { tokenCard } from './cards/tokens';
import { newFighter, newTally, type Fight, type FightCard, type Foe, type Setting } from './fight';
import { readCard } from './read-card';
import { readRelic } from './read-relic';
import { ruleOf } from './rulebook';

export interface FightOptions extends Partial<Pick<Setting, 'game' | 'maxEnergy' | 'untold' | 'dealer'>> {
  hp: number;
  maxHp: number;
  /** Co-op players are given the same array. */
  enemies: Foe[];
  deck?: readonly FightCard[];
  relics?: readonly Pick<Relic, 'id' | 'text' | 'counter'>[];
  potions?: Fight['potions'];
}

const tokens = new Map<string, FightCard>();

function token(id: string, upgraded: boolean): FightCard {
  const key = upgraded ? `${id}+` : id;
  const card = tokens.get(key) ?? readCard(tokenCard(id, upgraded));
  tokens.set(key, card);
  return card;
}

export function newFoe(about: { key: string; id: string; name: string }, hp: number): Foe {
  return newFighter(hp, hp, { key: about.key, id: about.id, name: about.name, hittable: true, slack: 0 });
}

/** A fight before its first draw: see `startFight`. */
export function newFight(options: FightOptions): Fight {
  const { game = 'sts2', maxEnergy = 3, untold = 'nothing', dealer } = options;
  const player = newFighter(options.hp, options.maxHp, undefined);
  player.traits = (options.relics ?? [])
    .map((relic) => ({ rule: readRelic(relic, game), amount: Math.max(0, relic.counter ?? 0) }))
    .sort((a, b) => Number(b.rule.early ?? false) - Number(a.rule.early ?? false));
  return {
    setting: {
      game,
      maxEnergy,
      untold,
      dealer,
      names: new Map(),
      rule: (id) => ruleOf(game, id),
      token,
    },
    turn: 1,
    playersTurn: true,
    resolving: false,
    player,
    enemies: options.enemies,
    osty: undefined,
    energy: 0,
    stars: 0,
    orbs: [],
    orbSlots: 0,
    hand: [],
    draw: options.deck ?? [],
    discard: [],
    exhaust: [],
    potions: options.potions ?? [],
    tally: newTally(),
    doubts: [],
    reveal: undefined,
    atChoice: undefined,
    choice: undefined,
    reinforcements: false,
  };
}
