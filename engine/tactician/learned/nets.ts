import { deckNames } from './deck-inputs';
import { fightNames } from './fight-inputs';
import { Net, type SavedNet } from './net';
import weights from './weights.json';

export interface Nets {
  fight: Net;
  deck: Net;
}

export function loadNets(saved: Record<keyof Nets, SavedNet>): Nets {
  return { fight: Net.load(fightNames.names, saved.fight), deck: Net.load(deckNames.names, saved.deck) };
}

let shipped: Nets | undefined;

/** What `npm run train` learned. */
export function shippedNets(): Nets {
  return (shipped ??= loadNets(weights));
}
