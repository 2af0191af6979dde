import type { ArenaConditions } from '#shared/contract/arena';
import { t } from '#shared/text';
import type { Core } from '../core/feature';
import type { Model } from '../models/model';
import { digest } from '../mods/keys';
import { sameConditions } from './conditions';
import { type EntrantResults, TACTICIAN } from './results';

/** No model is the tactician alone. */
export type Entrant = Model | undefined;

/** A model is another entrant once a setting changes its answers, and the same one under a new name. */
export function entrantId(entrant: Entrant): string {
  return entrant ? digest(entrant.setup ?? entrant.id) : TACTICIAN;
}

/** How an entrant is described in the stored results. */
export function describeEntrant(
  entrant: Entrant,
  { redactor, settings }: Core,
): Pick<EntrantResults, 'id' | 'name' | 'endpoint' | 'thinking'> {
  const id = entrantId(entrant);
  if (!entrant) return { id, name: TACTICIAN };
  const saved = settings.get().models.models.find((model) => model.id === entrant.id);
  return {
    id,
    name: redactor.redact(entrant.name),
    endpoint: entrant.endpointName && redactor.redact(entrant.endpointName),
    thinking: saved?.thinking ?? 'auto',
  };
}

/** Each name with whatever tells it from the same name elsewhere in the list. */
export function withDistinctNames(entrants: EntrantResults[]): EntrantResults[] {
  const named = entrants.map((entrant) => {
    if (entrant.id === TACTICIAN) return t('arena.tactician');
    const namesakes = entrants.filter(({ name }) => name === entrant.name);
    const differs = (field: 'endpoint' | 'thinking'): boolean =>
      namesakes.some((other) => other[field] !== entrant[field]);
    const { name, endpoint, thinking } = entrant;
    const level = thinking && (thinking !== 'auto' || differs('thinking')) && t(`arena.thinking.${thinking}`);
    return [name, differs('endpoint') && endpoint, level].filter(Boolean).join(' · ');
  });
  return entrants.map((entrant, at) => {
    const name = named[at] ?? entrant.name;
    const before = named.slice(0, at).filter((other) => other === name).length;
    return { ...entrant, name: before > 0 ? `${name} (${before + 1})` : name };
  });
}

/** Results that can be compared with each other. The last begun come first. */
export function byConditions(
  entrants: EntrantResults[],
): { conditions: ArenaConditions; entrants: EntrantResults[] }[] {
  const latestFirst = entrants.toReversed().map(({ conditions }) => conditions);
  return latestFirst
    .filter((conditions, at) => latestFirst.findIndex((other) => sameConditions(other, conditions)) === at)
    .map((conditions) => ({
      conditions,
      entrants: withDistinctNames(entrants.filter((each) => sameConditions(each.conditions, conditions))),
    }));
}
