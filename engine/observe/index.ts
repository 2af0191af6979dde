// From what a mod reports to the simulator's state.
export { actOf, encounterOf } from './encounter';
export { type EnemyForecast, enemyForecast, type ExpectedMove } from './enemy-forecast';
export type { FightSightings } from './fight/sighting';
export { type ObservedFight, observeFight } from './observe-fight';
export { observeCard, observePlayer } from './player';
export { predict } from './predict';
export { noteSighting } from './sightings';
export { observePotion } from './things/potions';
export { bearsOnFight, observeRelic } from './things/relics';
export { isUnknown } from './things/standing';
export { unknownIn } from './unknown';
