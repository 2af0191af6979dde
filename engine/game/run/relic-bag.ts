// Which relic comes next. Each leaves the player's bag when it is shown, taken or not.
import type { RelicRarity } from '../fight';
import type { Player } from '../player';
import { owns } from './belongings';
import { relicPool } from './catalogue';
import { PICKUPS } from './relics/pickups';
import type { Climber, Run } from './state';

/** These pay off over many floors, so they stop appearing at act 3's chest. */
const EARLY = new Set(
  `AMETHYST_AUBERGINE BOOK_OF_FIVE_RINGS BOWLER_HAT DRAGON_FRUIT FROZEN_EGG GIRYA JUZU_BRACELET LASTING_CANDY
  LUCKY_FYSH MEAL_TICKET MOLTEN_EGG OLD_COIN PLANISPHERE SHOVEL TOXIC_EGG WHITE_BEAST_STATUE
  WHITE_STAR`.split(/\s+/),
);
const NEVER_SOLD = new Set(['AMETHYST_AUBERGINE', 'BOWLER_HAT', 'LUCKY_FYSH', 'OLD_COIN', 'THE_COURIER']);
const TIERS: readonly RelicRarity[] = ['shop', 'common', 'uncommon', 'rare'];

function rollRarity(run: Run): RelicRarity {
  const roll = run.random.fraction();
  return roll < 0.5 ? 'common' : roll < 0.83 ? 'uncommon' : 'rare';
}

/** An empty tier gives way to the next, and the last to the Circlet. A chest holds no character's relics. */
export function drawRelic(
  run: Run,
  climber: Climber,
  rarity: RelicRarity = rollRarity(run),
  place?: 'shop' | 'chest',
): string {
  const takers = place === 'chest' ? run.climbers : [climber];
  const late = run.floor >= (run.climbers.length > 1 ? 38 : 41);
  const inBag = (id: string): boolean =>
    !(late && EARLY.has(id)) &&
    !(place === 'shop' && NEVER_SOLD.has(id)) &&
    !takers.some(({ relicsSeen, player }) => relicsSeen.includes(id) || owns(player, id));
  for (const tier of TIERS.slice(TIERS.indexOf(rarity))) {
    const left = relicPool(place === 'chest' ? undefined : climber.player.character.id, tier).filter(inBag);
    if (left.length === 0) continue;
    const id = run.random.pick(left)!;
    for (const taker of takers) taker.relicsSeen = [...taker.relicsSeen, id];
    return id;
  }
  return 'CIRCLET';
}

/** The relics that an event may ask for: ordinary ones that still have something to give. */
export const tradableRelics = (player: Player): string[] =>
  player.relics
    .filter(({ def }) => TIERS.includes(def.rarity) && !(def.id in PICKUPS))
    .filter(({ def, counter }) => def.id !== 'LIZARD_TAIL' || counter === 0)
    .map(({ def }) => def.id);
