import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { EventOption, Snapshot } from '#shared/snapshot';
import { asOption, firstMove, health, movesOf, toDecision } from './board';
import { ancients, eventTerms } from './ratings/events';
import { plainId } from './ratings/ids';
import { goldPrice, hpPrice } from './ratings/prices';
import { rateRelic } from './ratings/relics';

/** Locked options are hidden, and so are those that kill while there is another. */
export function decideEvent(board: Board): Decision | undefined {
  const { snapshot } = board;
  const offered = movesOf(board, 'eventOption').flatMap((move, place) => {
    const option = snapshot.event?.options.find(({ id }) => id === move.action.option);
    return option?.locked
      ? []
      : [{ option: asOption(move), score: option ? rate(option, place, snapshot) : 0 }];
  });
  const leave = firstMove(board, 'proceed');
  if (leave) offered.push({ option: asOption(leave), score: 0 });
  const survivable = offered.filter(({ score }) => score > -Infinity);
  return toDecision(survivable.length > 0 ? survivable : offered.slice(0, 1));
}

function rate(option: EventOption, place: number, snapshot: Snapshot): number {
  if (option.kills) return -Infinity;
  if (option.proceeds) return 0;
  const event = plainId(snapshot.event?.id ?? '');
  const id = plainId(option.id.split('.').at(-1)!);
  if (ancients.includes(event)) return rateRelic({ id });
  const terms = eventTerms[event]?.[id];
  // Of options that we know nothing of, the first tends to be bold and the last safe.
  if (!terms) return health(snapshot) < 0.5 ? -1 + place / 10 : 1 - place / 10;

  const [gain, hp = 0, gold = 0] = terms;
  const { hp: current = 50, maxHp = 75 } = snapshot.run ?? {};
  if (hp === Infinity) return -Infinity;
  const change = Math.min(-hp, maxHp - current);
  const lowest = Math.max(0, Math.min(current, current + change)) / maxHp;
  return gain + change * hpPrice(lowest) - gold * goldPrice - (hp >= current ? 1000 : 0);
}
