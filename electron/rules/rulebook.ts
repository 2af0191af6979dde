import type { Snapshot } from '#shared/snapshot';
import type { Behaviour, Behaviours, Rule } from './rule';
import { commonPowers } from './traits/common';

function entries(kind: Rule['kind'], behaviours: Behaviours): [string, Rule][] {
  return Object.entries(behaviours).map(([name, behaviour]: [string, Behaviour]) => {
    const id = kind === 'power' ? `${name}_POWER` : name;
    return [id, { id, kind, modelled: true, ...behaviour }];
  });
}

const rules = new Map(entries('power', commonPowers));

export function ruleOf(_game: Snapshot['game'], id: string, kind: Rule['kind'] = 'power'): Rule {
  return rules.get(id) ?? { id, kind, modelled: false };
}
