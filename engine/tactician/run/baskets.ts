// What to buy in one visit to a shop.
import { sumBy } from 'es-toolkit';
import { hasPotionRoom } from '../../game/run/belongings';
import type { Appraisal, Appraiser } from './appraiser';
import { logistic, logitOf } from './odds';

export interface PricedWare {
  /** Breaks ties. */
  name: string;
  price: number;
  /** A visit holds only so many of a kind. */
  kind: 'potion' | 'pick' | 'goods';
  /** If it were free. */
  appraisal: Appraisal;
  /** What an order adds to its log odds. */
  lean?: number;
}

export interface Basket<Ware> {
  wares: readonly Ware[];
  chance: number;
  lean: number;
}

/** Bounds the search to 2^9 baskets. */
const MOST_COMBINED = 9;
const GOLD_STEP = 50;

/** The best basket around each ware, and the empty one, the best first. The wares' gains are taken to add up. */
export function bestBaskets<Ware extends PricedWare>(
  appraiser: Appraiser,
  shelf: readonly Ware[],
  gold = appraiser.player.gold,
): Basket<Ware>[] {
  const { player } = appraiser;
  const purses: number[] = [];
  const purse = (steps: number): number =>
    (purses[steps] ??= logitOf(
      appraiser.of({ ...player, gold: Math.max(0, player.gold - steps * GOLD_STEP) }).chance,
    ));
  const paying = (price: number): number => {
    const steps = Math.floor(price / GOLD_STEP);
    return purse(steps) + (price / GOLD_STEP - steps) * (purse(steps + 1) - purse(steps));
  };
  const gains = new Map(
    shelf.map((ware) => [ware, logitOf(ware.appraisal.chance) + (ware.lean ?? 0) - purse(0)]),
  );
  const yieldOf = (ware: Ware): number => gains.get(ware)! / (ware.price + 1);
  const wares = shelf
    .filter(({ price, kind }) => price <= gold && (kind !== 'potion' || hasPotionRoom(player)))
    .sort((a, b) => yieldOf(b) - yieldOf(a) || (a.name < b.name ? -1 : 1));
  const room = { potion: player.potions.filter((slot) => !slot).length, pick: 1, goods: Infinity };

  interface Draft {
    wares: Ware[];
    price: number;
    gain: number;
  }
  const adding = (draft: Draft, ware: Ware): Draft[] =>
    draft.price + ware.price <= gold &&
    draft.wares.filter(({ kind }) => kind === ware.kind).length < room[ware.kind]
      ? [
          {
            wares: [...draft.wares, ware],
            price: draft.price + ware.price,
            gain: draft.gain + gains.get(ware)!,
          },
        ]
      : [];
  const good = wares.filter((ware) => gains.get(ware)! > 0).slice(0, MOST_COMBINED);
  const drafts: Draft[] = [{ wares: [], price: 0, gain: 0 }];
  for (const ware of good) drafts.push(...drafts.flatMap((draft) => adding(draft, ware)));
  const worth = ({ gain, price }: Draft): number => gain + paying(price);
  const bestOf = (some: readonly Draft[]): Draft => some.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const around = wares.map((ware) =>
    bestOf(
      good.includes(ware)
        ? drafts.filter((draft) => draft.wares.includes(ware))
        : drafts.flatMap((draft) => adding(draft, ware)),
    ),
  );
  return [...new Set([drafts[0]!, ...around])]
    .sort((a, b) => worth(b) - worth(a))
    .map((draft) => {
      const lean = sumBy(draft.wares, (ware) => ware.lean ?? 0);
      return { wares: draft.wares, lean, chance: logistic(worth(draft) - lean) };
    });
}
