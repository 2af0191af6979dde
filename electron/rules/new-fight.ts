import type { Snapshot } from '#shared/snapshot';
import { newFighter, newTally, type Fight, type FightCard, type Foe, type Setting } from './fight';
import { readCard } from './read-card';
import { ruleOf } from './rulebook';

export interface FightOptions extends Partial<Pick<Setting, 'game' | 'maxEnergy' | 'untold' | 'dealer'>> {
  hp: number;
  maxHp: number;
  /** Co-op players are given the same array. */
  enemies: Foe[];
  deck?: readonly FightCard[];
  relics?: readonly { id: string; counter?: number }[];
  potions?: Fight['potions'];
}

function token(game: Snapshot['game'], id: string, upgraded: boolean): FightCard {
  return readCard({ key: `new:${id}`, id, name: id, upgraded }, game);
}

export function newFoe(about: { key: string; id: string; name: string }, hp: number): Foe {
  return newFighter(hp, hp, { key: about.key, id: about.id, name: about.name, hittable: true, slack: 0 });
}

/** A fight before its first draw: see `startFight`. */
export function newFight(options: FightOptions): Fight {
  const { game = 'sts2', maxEnergy = 3, untold = 'nothing', dealer } = options;
  const player = newFighter(options.hp, options.maxHp, undefined);
  player.traits = (options.relics ?? []).map(({ id, counter }) => ({
    rule: ruleOf(game, id, 'relic'),
    amount: counter ?? 0,
  }));
  return {
    setting: {
      game,
      maxEnergy,
      untold,
      dealer,
      rule: (id) => ruleOf(game, id),
      token: (id, upgraded) => token(game, id, upgraded),
    },
    turn: 1,
    playersTurn: true,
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
    choice: undefined,
    reinforcements: false,
  };
}
