import type { Foe, Hero } from '../../fight';
import type { Monsters, Powers } from '../records';
import { burdenPowers, shrink } from './burdens';
import { defencePowers } from './defences';
import { eventMonsters } from './event-monsters';
import { gloryMonsters } from './glory';
import { hiveMonsters } from './hive';
import { overgrowthMonsters } from './overgrowth';
import { revivalPowers } from './revivals';
import { theftPowers } from './thefts';
import { threatPowers } from './threats';
import { underdocksMonsters } from './underdocks';

export { encounters } from './encounters';

export const monsters: Monsters[] = [
  overgrowthMonsters,
  underdocksMonsters,
  hiveMonsters,
  gloryMonsters,
  eventMonsters,
];
export const monsterPowers: (Powers<Foe> | Powers<Hero>)[] = [
  defencePowers,
  threatPowers,
  revivalPowers,
  theftPowers,
  burdenPowers,
  shrink,
];
