// Whom a power's rule was written for. On anyone else, as after a patch, it is an unknown power.
import { defencePowers } from '../../game/content/monsters/defences';
import { revivalPowers } from '../../game/content/monsters/revivals';
import { theftPowers } from '../../game/content/monsters/thefts';
import { threatPowers } from '../../game/content/monsters/threats';
import { commonPowers } from '../../game/content/powers/common';
import { inflictedPowers } from '../../game/content/powers/inflicted';
import type { Rulebook, Trait } from '../../game/fight';
import { earlierEnemyPowers } from '../earlier-rules';
import { firstGameCommonPowers, firstGameEnemyPowers } from '../first-game';

const idsIn = (...records: object[]): string[] => records.flatMap(Object.keys);

const ofEnemies = new Set(
  idsIn(
    defencePowers,
    revivalPowers,
    theftPowers,
    threatPowers,
    inflictedPowers,
    earlierEnemyPowers,
    firstGameEnemyPowers,
  ),
);
const ofEither = new Set([...idsIn(commonPowers, firstGameCommonPowers), 'DEMISE', 'SHRINK']);

/** The move that a power makes its holder take. */
const neededMoves: Readonly<Record<string, string>> = {
  ADAPTABLE: 'RESPAWN_MOVE',
  ILLUSION: 'REVIVE_MOVE',
  REATTACH: 'DEAD_MOVE',
  STEAM_ERUPTION: 'ABOUT_TO_BLOW_MOVE',
  STOCK: 'BOOT_UP_MOVE',
};

/** `enemy` is the id of the holder, and absent for a player. */
export function suitsHolder({ id, lent }: Trait, enemy: string | undefined, { monsters }: Rulebook): boolean {
  if (lent || ofEither.has(id)) return true;
  if (enemy === undefined) return !ofEnemies.has(id);
  const move = neededMoves[id];
  return ofEnemies.has(id) && (move === undefined || monsters.find(enemy)?.moves.has(move) === true);
}
