// What the tactician makes of an offer outside a fight, in the chance of winning the run.
import type { ChoiceKind } from '#shared/review';
import { newPlayer } from '../game';
import { canUpgrade, type Card, upgrade } from '../game/fight';
import type { Player } from '../game/player';
import { RunModel, runChance } from '../tactician/run/chance';
import type { Standpoint } from '../tactician/run/standpoint';

const REST_SHARE = 0.3;
/** How far the model of a run is taken to be off between two choices, in the logarithm of the odds. */
const MODEL_ERROR = 0.06;

export interface WeighedOffer<Item> {
  /** `null` is a skip. */
  favourite: Item | null;
  /** Of winning the run with the favourite. */
  chance: number;
  cost: number;
  error: number;
}

/** It changes whenever the tactician's learned values do. */
export const judgeMark = (): number => runChance(newPlayer('IRONCLAD'), { ascension: 5, act: 1, floor: 1 });

function upgraded(player: Player, id: string): Player | undefined {
  const at = player.deck.findIndex((card) => card.def.id === id && canUpgrade(card));
  return at < 0 ? undefined : { ...player, deck: player.deck.with(at, upgrade(player.deck[at]!)) };
}

function afterResting(model: RunModel, player: Player, option: string): number | undefined {
  const { hp, maxHp, deck } = player;
  if (option === 'HEAL') {
    const heal = Math.floor(REST_SHARE * maxHp) + model.prospect(player).hauls.sleep.heal;
    return model.chance({ ...player, hp: Math.min(maxHp, hp + heal) });
  }
  if (option !== 'SMITH') return undefined;
  const ids = new Set(deck.map(({ def }) => def.id));
  return Math.max(...[...ids].map((id) => model.chance(upgraded(player, id) ?? player)));
}

function chanceAfter({ player, model }: Standpoint, kind: ChoiceKind, id: string, card: () => Card | undefined): number | undefined {
  switch (kind) {
    case 'card': {
      const gained = card();
      return gained && model.chance({ ...player, deck: [...player.deck, gained] });
    }
    case 'upgrade':
      return model.chance(upgraded(player, id) ?? player);
    case 'rest':
      return afterResting(model, player, id);
    default:
      return undefined;
  }
}

/** Undefined if any part of the offer can't be valued. */
export function weighOffer<Item extends { id: string }>(
  standpoint: Standpoint,
  kind: ChoiceKind,
  offered: readonly Item[],
  taken: Item | null,
  cardOf: (item: Item) => Card | undefined,
): WeighedOffer<Item> | undefined {
  const { player, model } = standpoint;
  // A file lists the picked card first, so no tie may be settled by the order.
  const items = offered.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const values: { item: Item | null; chance: number }[] = [];
  for (const item of items) {
    const chance = chanceAfter(standpoint, kind, item.id, () => cardOf(item));
    if (chance === undefined) return undefined;
    values.push({ item, chance });
  }
  if (kind === 'card') values.push({ item: null, chance: model.chance(player) });
  const own = values.find(({ item }) => item === taken) ?? values.find(({ item }) => item?.id === taken?.id);
  if (!own) return undefined;
  const { item: favourite, chance } = values.reduce((best, value) => (value.chance > best.chance ? value : best));
  return { favourite, chance, cost: chance - own.chance, error: MODEL_ERROR * chance * (1 - chance) };
}
