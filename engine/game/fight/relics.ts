// A player's relics stay the same for a whole fight, so which of them has which hook is worked out once.
import type { OwnedRelic } from '../player';
import { TypeBit } from './card';
import type { Creature } from './creature';
import { copyHeld, Held, type Hook, hookNames, On } from './hooks';
import { mapped } from './lists';

/** One relic's hook, and the next relic that has it too. */
export interface Listener {
  readonly hook: Hook<Creature, unknown, unknown>;
  readonly place: number;
  /** The types of card whose plays it hears of, as bits. */
  readonly minds: number;
  readonly next: Listener | undefined;
}

function mindedBy({ def: { trait, minds } }: OwnedRelic): number {
  if (!trait.hooks[On.beforePlay.index] && !trait.hooks[On.afterPlay.index]) return 0;
  return minds ? TypeBit[minds] : ~0;
}

export class RelicIndex {
  declare readonly events: number;
  declare readonly modifiers: number;
  declare readonly asks: boolean;
  /** What any of them `minds`. */
  declare readonly minds: number;
  /** The relics as a fight starts, for `copyRelics`. */
  declare readonly atStart: readonly Held[];
  /** The places of those that two fights can't share. */
  declare readonly stateful: readonly number[];
  /** By id. */
  declare readonly places: ReadonlyMap<string, number>;
  /** By a hook's index: the first relic that has it. */
  declare readonly listeners: readonly (Listener | undefined)[];

  constructor(relics: readonly OwnedRelic[]) {
    const traits = relics.map(({ def }) => def.trait);
    const chain = (_: string, index: number): Listener | undefined =>
      traits.reduceRight<Listener | undefined>((next, { hooks }, place) => {
        const hook = hooks[index];
        return hook ? { hook, place, minds: mindedBy(relics[place]!), next } : next;
      }, undefined);
    this.events = traits.reduce((bits, { events }) => bits | events, 0);
    this.modifiers = traits.reduce((bits, { modifiers }) => bits | modifiers, 0);
    this.asks = traits.some(({ asks }) => asks);
    this.minds = relics.reduce((bits, relic) => bits | mindedBy(relic), 0);
    this.atStart = mapped(relics, ({ def, counter }) => new Held(def.trait, counter), undefined);
    this.stateful = [...traits.keys()].filter((place) => !traits[place]!.stateless);
    this.places = new Map(traits.map(({ id }) => [id, traits.findIndex((other) => other.id === id)]));
    this.listeners = hookNames.map(chain);
  }
}

export const NO_RELICS = new RelicIndex([]);

/** For another fight. Those without a state are shared. */
export function copyRelics(relics: readonly Held[], { stateful }: RelicIndex): readonly Held[] {
  if (stateful.length === 0) return relics;
  const copies = relics.slice();
  for (let at = 0; at < stateful.length; at++) copies[stateful[at]!] = copyHeld(relics[stateful[at]!]!);
  return copies;
}

/** The relic at this place, shared with no other fight. */
export function relicToChange(me: Creature, place: number): Held {
  if (me.relics[place]!.trait.stateless) me.relics = me.relics.with(place, copyHeld(me.relics[place]!));
  return me.relics[place]!;
}

const indexes = new WeakMap<readonly OwnedRelic[], RelicIndex>();

/** Gives a creature with no traits its relics. */
export function wearRelics(me: Creature, relics: readonly OwnedRelic[]): void {
  let index = indexes.get(relics);
  if (index === undefined) indexes.set(relics, (index = new RelicIndex(relics)));
  me.relics = copyRelics(index.atStart, index);
  me.relicIndex = index;
  me.events = index.events;
  me.modifiers = index.modifiers;
  if (index.asks) me.fight.mayAsk = true;
}

/** Undefined if it has melted. */
export function relicOf({ relics, relicIndex }: Creature, id: string): Held | undefined {
  const place = relicIndex.places.get(id);
  return place === undefined || relics[place]!.gone ? undefined : relics[place];
}

export function hasRelic(creature: Creature | undefined, id: string): boolean {
  return creature !== undefined && relicOf(creature, id) !== undefined;
}
