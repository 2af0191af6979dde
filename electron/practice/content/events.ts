import type { Hero } from '../run/run';
import { openBundles } from '../screens/bundles';
import { openCrystalSphere } from '../screens/crystal-sphere';
import { openRewards } from '../screens/rewards';
import { changeDeck } from '../screens/selection';
import { rollCards, rollPotions, rollRelics } from './loot';
import { gainRelic, relics } from './relics';

export interface EventChoice {
  id: string;
  /** What it costs. The choice is locked without the gold, and kills without the HP. */
  gold?: number;
  hp?: number;
  take(hero: Hero): void;
}

/** An event's choices. Of an inner list, one is offered at random. */
export type GameEvent = (EventChoice | EventChoice[])[];

/** Names a choice's words. A gift has its relic's. */
export function choiceKey(event: string, { id }: EventChoice): string {
  return id in relics ? id : `${event}.${id}`;
}

const gainGold = (amount: number) => (hero: Hero) => void (hero.player.gold += amount);

function gainRandomRelic(hero: Hero): void {
  for (const id of rollRelics([hero], hero.dice, 1)) gainRelic(hero, id);
}

function findPotions(hero: Hero, count: number): void {
  openRewards(
    hero,
    rollPotions(hero, count).map((id) => ({ type: 'Potion', id })),
  );
}

function gift(id: string, onPickup?: (hero: Hero) => void): EventChoice {
  return {
    id,
    take(hero) {
      gainRelic(hero, id);
      onPickup?.(hero);
    },
  };
}

export const neow: GameEvent = [
  [gift('GOLDEN_PEARL', gainGold(150)), gift('NUTRITIOUS_OYSTER'), gift('SMALL_CAPSULE', gainRandomRelic)],
  [
    gift('POMANDER', (hero) => changeDeck(hero, 'upgrade')),
    gift('PRECISE_SCISSORS', (hero) => changeDeck(hero, 'remove')),
    gift('NEW_LEAF', (hero) => changeDeck(hero, 'transform')),
  ],
  [
    gift('SCROLL_BOXES', (hero) => {
      hero.player.gold = 0;
      openBundles(hero, [rollCards(hero, 3), rollCards(hero, 3)]);
    }),
  ],
];

export const events: Record<string, GameEvent> = {
  AROMA_OF_CHAOS: [
    { id: 'LET_GO', take: (hero) => changeDeck(hero, 'transform') },
    { id: 'MAINTAIN_CONTROL', take: (hero) => changeDeck(hero, 'upgrade') },
  ],
  JUNGLE_MAZE_ADVENTURE: [
    { id: 'SOLO_QUEST', hp: 18, take: gainGold(150) },
    { id: 'JOIN_FORCES', take: gainGold(50) },
  ],
  MORPHIC_GROVE: [
    {
      id: 'GROUP',
      take(hero) {
        hero.player.gold = 0;
        changeDeck(hero, 'transform', 2);
      },
    },
    { id: 'LONER', take: (hero) => hero.changeMaxHp(5) },
  ],
  UNREST_SITE: [
    {
      id: 'REST',
      take(hero) {
        hero.heal(Infinity);
        hero.addCard('INJURY');
      },
    },
    {
      id: 'KILL',
      take(hero) {
        hero.changeMaxHp(-8);
        gainRandomRelic(hero);
      },
    },
  ],
  WHISPERING_HOLLOW: [
    { id: 'GOLD', gold: 35, take: (hero) => findPotions(hero, 2) },
    { id: 'HUG', hp: 9, take: (hero) => changeDeck(hero, 'transform') },
  ],
  WELLSPRING: [
    { id: 'BOTTLE', take: (hero) => findPotions(hero, 1) },
    { id: 'BATHE', hp: 7, take: (hero) => changeDeck(hero, 'remove', 2, 1) },
  ],
  CRYSTAL_SPHERE: [
    { id: 'UNCOVER_FUTURE', gold: 60, take: (hero) => divine(hero, 3) },
    {
      id: 'PAYMENT_PLAN',
      take(hero) {
        hero.addCard('INJURY');
        divine(hero, 6);
      },
    },
  ],
};

/** The sphere takes the event's place: leaving it leads to the map. */
function divine(hero: Hero, times: number): void {
  hero.close();
  openCrystalSphere(hero, times);
}
