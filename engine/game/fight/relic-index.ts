// A player's relics stay the same for a whole fight, so which of them has which hook is worked out once.
import { hookNames, type Trait } from './hooks';

export class RelicIndex {
  readonly events: number;
  readonly modifiers: number;
  readonly asks: boolean;
  /** The places of those that a copy of a fight can't share. */
  readonly stateful: readonly number[];
  /** By id. */
  readonly places: ReadonlyMap<string, number>;
  /** By a hook's index: the places of those that have it. */
  readonly holders: readonly (readonly number[])[];

  constructor(relics: readonly Trait[]) {
    const placesOf = (test: (trait: Trait) => unknown): number[] => {
      const places: number[] = [];
      for (let at = 0; at < relics.length; at++) if (test(relics[at]!)) places.push(at);
      return places;
    };
    this.events = relics.reduce((bits, { events }) => bits | events, 0);
    this.modifiers = relics.reduce((bits, { modifiers }) => bits | modifiers, 0);
    this.asks = relics.some(({ asks }) => asks);
    this.places = new Map(relics.map(({ id }) => [id, relics.findIndex((other) => other.id === id)]));
    this.stateful = placesOf(({ stateless }) => !stateless);
    this.holders = hookNames.map((_, index) => placesOf(({ hooks }) => hooks[index]));
  }
}

export const NO_RELICS = new RelicIndex([]);
