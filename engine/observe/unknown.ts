import type { UnknownContent } from '#shared/insight';
import type { Card, Named, Potion, Power, Relic, Snapshot } from '#shared/snapshot';
import { EVENTS } from '../game/run';
import { freshOrb } from './fight/creatures';
import { isKnownCharacter, observeCard, workingRelics } from './player';
import { rulebookOf } from './rulebooks';
import { observePotion } from './things/potions';
import { readPower } from './things/powers';
import { observeRelic } from './things/relics';
import { isUnknown } from './things/standing';

/** What a reward, a chest or a shop holds. */
function offerIn({ combat, cards = [], bundles = [], relics = [], rewards = [], shop }: Snapshot): {
  cards: Card[];
  relics: Relic[];
  potions: Potion[];
} {
  if (combat) return { cards: [], relics: [], potions: [] };
  const wares: readonly { key: string; card?: Card; relic?: Relic; potion?: Potion }[] = [
    ...rewards,
    ...(shop?.items ?? []),
  ];
  return {
    cards: [...cards, ...bundles.flat(), ...wares.flatMap(({ card }) => card ?? [])],
    relics: [...relics, ...wares.flatMap(({ relic }) => relic ?? [])],
    potions: wares.flatMap(({ potion }) => potion ?? []),
  };
}

/** Each once. The first game's enemies, events and characters aren't listed, as we know none of them by name. */
export function unknownIn(snapshot: Snapshot): UnknownContent[] {
  const { game, run, combat, event } = snapshot;
  const offer = offerIn(snapshot);
  const { monsters, enchantments } = rulebookOf(game);
  const living = combat?.enemies.filter(({ alive }) => alive) ?? [];
  const piles = combat ? [combat.hand, combat.draw.cards, combat.discard.cards] : [run?.deck, offer.cards];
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
    relic: [...workingRelics(run), ...offer.relics].filter((relic) =>
      isUnknown(observeRelic(relic, game).def),
    ),
    potion: [...(run?.potions ?? []), ...offer.potions].filter((potion) =>
      isUnknown(observePotion(potion, game)),
    ),
    event: isSequel && !combat && event?.id && !Object.hasOwn(EVENTS, event.id) ? [event] : [],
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
