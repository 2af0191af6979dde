import type { Card, Potion, Snapshot } from '#shared/snapshot';
import { block, dexterity, draw, energy, hit, poison, strength, vulnerable, weak } from './cards/recipe';
import type { Effect } from './effect';
import type { FightCard, FightPotion } from './fight';

const plainParts = [block, hit, weak, vulnerable, poison, strength, dexterity, energy, draw()];

/** Works out what a card does. Its numbers are taken to be free of the player's modifiers. */
export function readCard(card: Card, _game: Snapshot['game'] = 'sts2'): FightCard {
  const effects = plainParts.flatMap((part): Effect[] => {
    const amount = card.vars?.[part.amount]?.base;
    if (amount === undefined) return [];
    const aim = part.aim === 'target' && card.target === 'allEnemies' ? 'all' : part.aim;
    return [
      { op: part.op, id: part.id, aim, amount, times: part === hit ? (card.vars?.Repeat?.base ?? 1) : 1 },
    ];
  });
  return {
    key: card.key,
    id: card.id,
    name: card.name,
    type: card.type ?? 'other',
    upgraded: card.upgraded ?? false,
    cost: card.cost ?? 0,
    starCost: card.starCost ?? 0,
    target: card.target ?? 'none',
    keywords: [...(card.keywords ?? []), ...(card.cost === undefined ? ['unplayable'] : [])],
    effects,
    held: [],
    modelled: effects.length > 0,
    source: card,
  };
}

export function readPotion(potion: Potion, _game: Snapshot['game'] = 'sts2'): FightPotion {
  return { id: potion.id, name: potion.name, target: potion.target ?? 'none', effects: [], modelled: false };
}
