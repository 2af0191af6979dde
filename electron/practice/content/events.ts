import type { Hero } from '../run/run';
import { openBundles } from '../screens/bundles';
import { openCrystalSphere } from '../screens/crystal-sphere';
import { openRewards } from '../screens/rewards';
import { changeDeck } from '../screens/selection';
import { rollCards, rollPotions, rollRelics } from './loot';
import { gainRelic, relics } from './relics';

export interface EventChoice {
  id: string;
  title: string;
  text: string;
  /** What it costs. The choice is locked without the gold, and kills without the HP. */
  gold?: number;
  hp?: number;
  take(hero: Hero): void;
}

export interface GameEvent {
  title: string;
  text: string;
  choices: EventChoice[];
  /** An ancient offers one choice from each group. */
  offers?: EventChoice[][];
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
  const { name, text } = relics[id]!;
  return {
    id,
    title: name,
    text,
    take(hero) {
      gainRelic(hero, id);
      onPickup?.(hero);
    },
  };
}

const gifts = [
  [gift('GOLDEN_PEARL', gainGold(150)), gift('NUTRITIOUS_OYSTER'), gift('SMALL_CAPSULE', gainRandomRelic)],
  [
    gift('POMANDER', (hero) => changeDeck(hero, 'Upgrade')),
    gift('PRECISE_SCISSORS', (hero) => changeDeck(hero, 'Remove')),
    gift('NEW_LEAF', (hero) => changeDeck(hero, 'Transform')),
  ],
  [
    gift('SCROLL_BOXES', (hero) => {
      hero.player.gold = 0;
      openBundles(hero, [rollCards(hero, 3), rollCards(hero, 3)]);
    }),
  ],
];

export const neow: GameEvent = {
  title: 'Neow',
  text: 'This is only practice, but the old whale has laid out three gifts all the same.',
  choices: gifts.flat(),
  offers: gifts,
};

export const events: Record<string, GameEvent> = {
  AROMA_OF_CHAOS: {
    title: 'Aroma of Chaos',
    text: 'A flower here smells of something different with every breath.',
    choices: [
      {
        id: 'LET_GO',
        title: 'Breathe deeply',
        text: '[gold]Transform[/gold] a card.',
        take: (hero) => changeDeck(hero, 'Transform'),
      },
      {
        id: 'MAINTAIN_CONTROL',
        title: 'Hold your breath',
        text: '[gold]Upgrade[/gold] a card.',
        take: (hero) => changeDeck(hero, 'Upgrade'),
      },
    ],
  },
  JUNGLE_MAZE_ADVENTURE: {
    title: 'Jungle Maze Adventure',
    text: 'Two treasure hunters are arguing over a map of the thorns ahead.',
    choices: [
      {
        id: 'SOLO_QUEST',
        title: 'Race them to it',
        text: 'Gain [blue]150[/blue] Gold. Lose [red]18[/red] HP.',
        hp: 18,
        take: gainGold(150),
      },
      { id: 'JOIN_FORCES', title: 'Take a share', text: 'Gain [blue]50[/blue] Gold.', take: gainGold(50) },
    ],
  },
  MORPHIC_GROVE: {
    title: 'Morphic Grove',
    text: 'The trees change shape whenever you look away, and they like coins.',
    choices: [
      {
        id: 'GROUP',
        title: 'Empty your purse',
        text: 'Lose all your Gold. [gold]Transform[/gold] [blue]2[/blue] cards.',
        take(hero) {
          hero.player.gold = 0;
          changeDeck(hero, 'Transform', 2);
        },
      },
      {
        id: 'LONER',
        title: 'Pick a fruit',
        text: 'Gain [green]5[/green] Max HP.',
        take: (hero) => hero.changeMaxHp(5),
      },
    ],
  },
  UNREST_SITE: {
    title: 'Unrest Site',
    text: 'The campfire is warm, but the logs are watching you.',
    choices: [
      {
        id: 'REST',
        title: 'Sleep here',
        text: 'Heal to full HP. Add a [red]Curse[/red], Injury, to your deck.',
        take(hero) {
          hero.heal(Infinity);
          hero.addCard('INJURY');
        },
      },
      {
        id: 'KILL',
        title: 'Stamp it out',
        text: 'Lose [red]8[/red] Max HP. Obtain a random Relic.',
        take(hero) {
          hero.changeMaxHp(-8);
          gainRandomRelic(hero);
        },
      },
    ],
  },
  WHISPERING_HOLLOW: {
    title: 'Whispering Hollow',
    text: 'A hollow trunk mutters a list of prices.',
    choices: [
      {
        id: 'GOLD',
        title: 'Drop in some coins',
        text: 'Lose [red]35[/red] Gold. Obtain [blue]2[/blue] random Potions.',
        gold: 35,
        take: (hero) => findPotions(hero, 2),
      },
      {
        id: 'HUG',
        title: 'Reach inside',
        text: 'Lose [red]9[/red] HP. [gold]Transform[/gold] a card.',
        hp: 9,
        take: (hero) => changeDeck(hero, 'Transform'),
      },
    ],
  },
  WELLSPRING: {
    title: 'Wellspring',
    text: 'Clear water wells up between the roots.',
    choices: [
      {
        id: 'BOTTLE',
        title: 'Fill a flask',
        text: 'Obtain a random Potion.',
        take: (hero) => findPotions(hero, 1),
      },
      {
        id: 'BATHE',
        title: 'Wade in',
        text: 'Lose [red]7[/red] HP. [gold]Remove[/gold] up to [blue]2[/blue] cards.',
        hp: 7,
        take: (hero) => changeDeck(hero, 'Remove', 2, 1),
      },
    ],
  },
  CRYSTAL_SPHERE: {
    title: 'Crystal Sphere',
    text: 'A fortune teller lets you wipe the fog from her glass, and keep what you uncover.',
    choices: [
      {
        id: 'UNCOVER_FUTURE',
        title: 'Pay now',
        text: 'Lose [red]60[/red] Gold. Divine [blue]3[/blue] times.',
        gold: 60,
        take: (hero) => divine(hero, 3),
      },
      {
        id: 'PAYMENT_PLAN',
        title: 'Pay later',
        text: 'Add a [red]Curse[/red], Injury, to your deck. Divine [blue]6[/blue] times.',
        take(hero) {
          hero.addCard('INJURY');
          divine(hero, 6);
        },
      },
    ],
  },
};

/** The sphere takes the event's place: leaving it leads to the map. */
function divine(hero: Hero, times: number): void {
  hero.close();
  openCrystalSphere(hero, times);
}
