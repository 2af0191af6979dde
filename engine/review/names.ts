// Names in the player's language. An id that the simulator doesn't know is shown in title case.
import type { ChoiceKind } from '#shared/review';
import type { Named } from '#shared/snapshot';
import { currentLanguage, t } from '#shared/text';
import { characters, rulebook } from '../game';
import { type Naming, titled } from '../game/names';
import { characterIds } from '../game/player';
import { EVENTS } from '../game/run';
import { inLanguage, nameOf } from '../game/words';

const named = (id: string, record: Naming | undefined): Named => ({
  id,
  name: nameOf({ id, name: record?.name, zh: record?.zh }, currentLanguage()),
});

export function namedCard(id: string, upgraded = false): Named {
  return { id, name: named(id, rulebook.cards.find(id)).name + (upgraded ? '+' : '') };
}

export const namedRelic = (id: string): Named => named(id, rulebook.relics.find(id));

export function namedCharacter(id: string): Named {
  const known = characterIds.find((one) => one === id);
  return named(id, known && characters[known]);
}

/** An encounter or an event. */
export function namedRoom(id: string): Named {
  if (Object.hasOwn(EVENTS, id)) return { id, name: inLanguage(EVENTS[id]!.name, currentLanguage()) };
  const plain = id.replace(/_(WEAK|NORMAL|ELITE|BOSS|EVENT_ENCOUNTER)$/, '');
  return { id, name: named(plain, rulebook.encounters.find(id)).name };
}

const REST_OPTIONS = ['HEAL', 'SMITH', 'MEND', 'DIG', 'LIFT', 'CLONE', 'HATCH', 'COOK', 'KINDLE'] as const;

export function namedOffer(kind: ChoiceKind, id: string, upgraded?: boolean): Named {
  if (kind === 'ancient') return namedRelic(id);
  if (kind !== 'rest') return namedCard(id, upgraded);
  const known = REST_OPTIONS.find((option) => option === id);
  return { id, name: known ? t(`review.rest.${known}`) : titled(id) };
}
