import type { Board, Move } from '#shared/move';
import type { Card, Enemy, Named, Snapshot } from '#shared/snapshot';
import type { Question } from '../../models/model';
import { newMemory } from '#engine/tactician/memory';
import type { Planner } from '../planner';
import { buildQuestion } from './question';

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function sampleCard(n: number): Card {
  const attacks = n % 2 === 1;
  const amount = 5 + 2 * n;
  return {
    key: `card${n}`,
    id: `SAMPLE_CARD_${n}`,
    name: `${attacks ? 'Lunge' : 'Guard'} ${n}`,
    type: attacks ? 'attack' : 'skill',
    cost: n > 4 ? 2 : 1,
    target: attacks ? 'enemy' : 'self',
    playable: true,
    vars: { [attacks ? 'Damage' : 'Block']: { base: amount } },
    text: attacks ? `Deal ${amount} damage.` : `Gain ${amount} Block.`,
  };
}

function trinket(name: string, n: number): Named {
  const text = `At the start of every turn after turn ${n + 5}, if your hand holds ${n} or more cards, gain ${n} Block and draw 1 card.`;
  return { id: `SAMPLE_${name.toUpperCase()}_${n}`, name: `${name} ${n}`, text };
}

function sampleEnemy(n: number): Enemy {
  return {
    key: `enemy${n}`,
    id: 'SAMPLE_KNIGHT',
    name: 'Knight',
    alive: true,
    hp: 12 * n,
    maxHp: 90,
    block: 0,
    powers: [{ ...trinket('Oath', n), amount: n }],
    intents: [{ kind: 'attack', damage: 2 + n, hits: 2 }],
  };
}

/** A made-up fight as crowded as any late in a run: 10 cards, 5 enemies and 30 relics. */
export function sampleBoard(): Board {
  const hand = numbers(10).map(sampleCard);
  const enemies = numbers(5).map(sampleEnemy);
  const snapshot: Snapshot = {
    game: 'sts2',
    screen: 'combat',
    run: {
      characterName: 'Ironclad',
      act: 3,
      floor: 45,
      relics: numbers(30).map((n) => trinket('Charm', n)),
    },
    combat: {
      turn: 3,
      kind: 'elite',
      player: { hp: 61, maxHp: 90, block: 0, energy: 4, powers: [] },
      hand,
      enemies,
      draw: { count: 14 },
      discard: { count: 9 },
      exhaust: { count: 0 },
    },
  };
  const plays = hand.flatMap(({ key, name, target }) =>
    (target === 'enemy' ? enemies : [undefined]).map((enemy): Move => ({
      action: { kind: 'playCard', card: key, target: enemy?.key },
      label: name,
      request: null,
    })),
  );
  return { snapshot, moves: [...plays, { action: { kind: 'endTurn' }, label: 'End turn', request: null }] };
}

/** A decision of the largest size, for testing a model. */
export async function sampleQuestion(planner: Planner): Promise<Question> {
  const board = sampleBoard();
  const context = { memory: newMemory(), orders: [], effort: 'quick' as const };
  const decision = await planner.decide(board, context);
  return buildQuestion(board, decision!, context, { notes: '', talk: [] });
}
