import { uniqBy } from 'es-toolkit';
import type { Decision } from '#shared/decision';
import { type Action, actionKey, type Board } from '#shared/move';
import type { Card, Combat, Enemy, Potion, Power, Run, Snapshot } from '#shared/snapshot';
import { actorOf, legalActions } from '#engine/game/fight/index';
import { Random } from '#engine/game/random';
import { observeFight } from '#engine/observe/index';
import type { PlanContext } from '#engine/tactician/context';
import { decide } from '#engine/tactician/decide';
import { newMemory } from '#engine/tactician/memory';

/** Small made-up boards for the tactician's tests. */

export function card(id: string, cost: number, vars: Record<string, number>, rest: Partial<Card> = {}): Card {
  const attacks = 'Damage' in vars;
  return {
    key: id,
    id,
    name: id,
    cost,
    type: attacks ? 'attack' : 'skill',
    target: attacks ? 'enemy' : 'self',
    rarity: 'common',
    keywords: [],
    vars: Object.fromEntries(Object.entries(vars).map(([name, base]) => [name, { base }])),
    ...rest,
  };
}

export const strike = card('STRIKE_IRONCLAD', 1, { Damage: 6 }, { name: 'Strike', rarity: 'basic' });
export const defend = card('DEFEND_IRONCLAD', 1, { Block: 5 }, { name: 'Defend', rarity: 'basic' });
export const bash = card('BASH', 2, { Damage: 8, VulnerablePower: 2 }, { name: 'Bash', rarity: 'basic' });
export const inflame = card('INFLAME', 1, { StrengthPower: 2 }, { type: 'power' });
export const pommel = card('POMMEL_STRIKE', 1, { Damage: 9, Cards: 1 });
export const starterDeck: Card[] = [...Array<Card>(5).fill(strike), ...Array<Card>(4).fill(defend), bash];

export function potion(id: string, target: Potion['target'] = 'self'): Potion {
  return { id, name: id, target };
}

export function enemy(key: string, hp: number, damage: number, powers: Power[] = []): Enemy {
  const intents: Enemy['intents'] = [damage > 0 ? { kind: 'attack', damage, hits: 1 } : { kind: 'buff' }];
  return { key, id: key, name: key, alive: true, hp, maxHp: Math.max(hp, 30), block: 0, powers, intents };
}

export function boardOf(snapshot: Omit<Snapshot, 'game'>, actions: Action[]): Board {
  const run: Run = {
    act: 1,
    floor: 3,
    hp: 70,
    maxHp: 80,
    gold: 99,
    deck: starterDeck,
    potions: [],
    potionSlots: 3,
  };
  return {
    snapshot: { game: 'sts2', ...snapshot, run: { ...run, ...snapshot.run } },
    moves: actions.map((action) => ({ action, label: actionKey(action), request: null })),
  };
}

interface FightSetup
  extends Partial<Pick<Snapshot, 'run' | 'partners'>>, Pick<Combat, 'hand' | 'enemies' | 'kind'> {
  hp?: number;
  energy?: number;
}

export function fightBoard({ hand, enemies, kind, hp = 70, energy = 3, run, partners }: FightSetup): Board {
  const combat: Combat = {
    turn: 2,
    kind,
    player: { hp, maxHp: 80, block: 0, energy, powers: [] },
    hand,
    enemies,
    draw: { count: 10 },
    discard: { count: 0 },
    exhaust: { count: 0 },
    playedThisTurn: { cards: 0, attacks: 0, skills: 0 },
  };
  return withMoves(boardOf({ screen: 'combat', combat, run, partners }, []).snapshot);
}

/** Gives a fight the Moves that the rules allow. */
export function withMoves(snapshot: Snapshot): Board {
  const observed = observeFight(snapshot)!;
  const fight = observed.sample(Random.from(0));
  const actions = legalActions(fight).filter((action) => actorOf(action) === 0);
  return boardOf(
    snapshot,
    uniqBy(
      actions.map((action) => observed.actionOf(fight, action)),
      actionKey,
    ),
  );
}

export function contextOf(context: Partial<PlanContext> = {}): PlanContext {
  return { memory: newMemory(), orders: [], effort: 'quick', ...context };
}

export function decisionOn(board: Board, context?: Partial<PlanContext>): Decision {
  const decision = decide(board, contextOf(context));
  if (!decision) throw new Error('The tactician found nothing to do');
  return decision;
}
