import type { Snapshot } from '#shared/snapshot';
import type { Behaviours, Rule } from './rule';
import { burdens } from './traits/burdens';
import { commonPowers } from './traits/common';
import { enemyPowers, marks } from './traits/enemy';
import { firstGamePowers, firstGameRelics, sharedIds } from './traits/first-game';
import { playerMarks, playerPowers } from './traits/player';
import { playPowers } from './traits/plays';
import { idleRelics, quietRelics } from './traits/quiet-relics';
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
  ...entries('relic', relics, quietRelics, idleRelics),
]);

const shared = new Set([
  ...sharedIds.powers.split(/\s+/).map((name) => name + suffixes.power),
  ...sharedIds.relics.split(/\s+/),
]);

const sts1 = new Map([
  ...[...sts2].filter(([id, { kind }]) => kind === 'mark' || shared.has(id)),
  ...entries('power', firstGamePowers),
  ...entries('relic', firstGameRelics),
]);

/** False for a relic that acts only outside fights or before their first move. True for an unknown one. */
export function bearsOnFight(id: string, game: Snapshot['game']): boolean {
  const rule = ruleOf(game, id, 'relic');
  const hooks = Object.entries(rule).filter(([, value]) => typeof value === 'function');
  if (hooks.length > 0)
    return hooks.some(([event]) => !['fightStart', 'victory', 'restated'].includes(event));
  return !rule.modelled || Object.hasOwn(quietRelics, id);
}

export function ruleOf(game: Snapshot['game'], id: string, kind: Rule['kind'] = 'power'): Rule {
  return (game === 'sts1' ? sts1 : sts2).get(id) ?? { id, kind, modelled: false };
}
