// What the tactician makes of an offer outside a fight, in the chance of winning the run.
import type { ChoiceKind } from '#shared/review';
import { newPlayer, rulebook } from '../game';
import { canUpgrade, type Card } from '../game/fight';
import type { Player } from '../game/player';
import type { Outcome } from '../game/run';
import { gainRelic, upgrade } from '../game/run/outcomes';
import type { Appraisal, Appraiser } from '../tactician/run/appraiser';
import { runChance } from '../tactician/run/chance';
import { withEdit } from '../tactician/run/edits';
import { appraiserAt } from '../tactician/run/scene';
import type { Standpoint } from '../tactician/run/standpoint';
import type { Judgement } from './verdict';

/** How often the luck in an ancient's relic is tried. */
const SAMPLES = 6;
/** How far the model of a run is taken to be off between two choices, in the logarithm of the odds. */
const MODEL_ERROR = 0.15;
const REST_OPTIONS = new Map<string, Outcome>([
  ['HEAL', { kind: 'rest' }],
  ['SMITH', upgrade(1)],
]);

type Worth = Pick<Appraisal, 'chance' | 'error'>;

export interface WeighedOffer<Item> extends Judgement {
  /** `null` is a skip. */
  favourite: Item | null;
}

/** It changes whenever the tactician's learned values do. */
export const judgeMark = (): number => runChance(newPlayer('IRONCLAD'), { ascension: 5, act: 1, floor: 1 });

export const withModelError = (error: number, chance: number): number =>
  Math.hypot(error, MODEL_ERROR * chance * (1 - chance));

/** Undefined if any part of the offer can't be valued. */
export function weighOffer<Item extends { id: string }>(
  standpoint: Standpoint,
  kind: ChoiceKind,
  offered: readonly Item[],
  taken: Item | null,
  cardOf: (item: Item) => Card | undefined,
): WeighedOffer<Item> | undefined {
  const { player, model } = standpoint;
  const worthOf = (changed: Player): Worth => ({ chance: model.chance(changed), error: 0 });
  let appraiser: Appraiser | undefined;
  const after = (outcome?: Outcome): Worth | undefined =>
    outcome && (appraiser ??= appraiserAt(player, model, SAMPLES)).after([outcome]);
  function worthWith(item: Item): Worth | undefined {
    switch (kind) {
      case 'card': {
        const card = cardOf(item);
        return card && worthOf({ ...player, deck: [...player.deck, card] });
      }
      case 'upgrade': {
        const card = player.deck.find((one) => one.def.id === item.id && canUpgrade(one));
        return worthOf(card ? withEdit(player, { does: 'upgrade' }, card) : player);
      }
      case 'rest':
        return after(REST_OPTIONS.get(item.id));
      case 'ancient':
        return after(rulebook.relics.find(item.id) && gainRelic(item.id));
      default:
        return undefined;
    }
  }

  if (kind === 'upgrade' && !(taken && cardOf(taken))) return undefined;
  const values: (Worth & { item: Item | null })[] = [];
  // A file lists the picked card first, so no tie may be settled by the order.
  for (const item of offered.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const worth = worthWith(item);
    if (!worth) return undefined;
    values.push({ item, ...worth });
  }
  if (kind === 'card') values.push({ item: null, ...worthOf(player) });
  const own = values.find(({ item }) => item === taken) ?? values.find(({ item }) => item?.id === taken?.id);
  if (!own) return undefined;
  const {
    item: favourite,
    chance,
    error,
  } = values.reduce((best, value) => (value.chance > best.chance ? value : best));
  return {
    favourite,
    chance,
    cost: chance - own.chance,
    error: withModelError(Math.hypot(error, own.error), chance),
  };
}
