import type { UnknownContent } from '#shared/insight';
import type { Named, Power, Snapshot } from '#shared/snapshot';
import { freshOrb } from './fight/creatures';
import { isKnownCharacter, observeCard, workingRelics } from './player';
import { rulebookOf } from './rulebooks';
import { observePotion } from './things/potions';
import { readPower } from './things/powers';
import { observeRelic } from './things/relics';
import { isUnknown } from './things/standing';

/** Each once. The first game's enemies and characters aren't listed, as we know none of them by name. */
export function unknownIn({ game, run, combat }: Snapshot): UnknownContent[] {
  const { monsters, enchantments } = rulebookOf(game);
  const living = combat?.enemies.filter(({ alive }) => alive) ?? [];
  const piles = combat ? [combat.hand, combat.draw.cards, combat.discard.cards] : [run?.deck];
  const cards = piles.flatMap((pile) => pile ?? []);
  const unknownPowers = (powers: readonly Power[] = [], enemy?: string): Power[] =>
    powers.filter((power) => isUnknown(readPower(power, game, enemy)));
  const { character, characterName } = run ?? {};
  const isSequel = game === 'sts2';
  const found: Record<UnknownContent['kind'], readonly Named[]> = {
    character:
      isSequel && character && !isKnownCharacter(character)
        ? [{ id: character, name: characterName ?? character }]
        : [],
    enemy: living.filter(({ id }) => isSequel && !monsters.find(id)),
    power: [
      ...unknownPowers(combat?.player.powers),
      ...living.flatMap(({ id, powers }) => unknownPowers(powers, id)),
    ],
    orb: combat?.player.orbs?.filter((orb) => !freshOrb(orb)) ?? [],
    relic: workingRelics(run).filter((relic) => isUnknown(observeRelic(relic, game).def)),
    potion: run?.potions?.filter((potion) => isUnknown(observePotion(potion, game))) ?? [],
    card: cards.filter((card) => isUnknown(observeCard(card, game))),
    enchantment: cards
      .flatMap(({ enchantment }) => enchantment ?? [])
      .filter(({ id }) => !enchantments.find(id)),
  };
  return Object.entries(found).flatMap(([kind, things]) =>
    things
      .filter(({ id }, at) => things.findIndex((other) => other.id === id) === at)
      .map(({ id, name }) => ({ kind: kind as UnknownContent['kind'], id, name })),
  );
}
