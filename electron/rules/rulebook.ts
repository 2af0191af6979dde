import type { Snapshot } from '#shared/snapshot';
import type { Behaviours, Rule } from './rule';
import { burdens } from './traits/burdens';
import { commonPowers } from './traits/common';
import { enemyPowers, marks } from './traits/enemy';
import { playerMarks, playerPowers } from './traits/player';
import { playPowers } from './traits/plays';
import { quietRelics } from './traits/quiet-relics';
import { relics } from './traits/relics';

const suffixes = { power: '_POWER', mark: '_MARK', relic: '' };

function entries(kind: Rule['kind'], ...tables: Behaviours[]): [string, Rule][] {
  return tables.flatMap(Object.entries).map(([name, behaviour]) => {
    const id = name + suffixes[kind];
    return [id, { id, kind, modelled: true, ...behaviour }];
  });
}

const sts2 = new Map([
  ...entries('power', commonPowers, enemyPowers, burdens, playPowers, playerPowers),
  ...entries('mark', marks, playerMarks),
  ...entries('relic', relics, quietRelics),
]);

export function ruleOf(_game: Snapshot['game'], id: string, kind: Rule['kind'] = 'power'): Rule {
  return sts2.get(id) ?? { id, kind, modelled: false };
}
