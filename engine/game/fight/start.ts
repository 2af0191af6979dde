import type { Player } from '../player';
import { Random } from '../random';
import { fightAction, Kind } from './action';
import { apply } from './apply';
import { type Foe, Hero } from './creature';
import { Fight, type Selector, type Setting } from './fight';
import { awaken, placeFoe } from './foes';
import { mapped } from './lists';
import type { Spawn } from './monster';
import { admit } from './piles';
import { wearRelics } from './relics';
import type { EncounterDef, Rulebook } from './rulebook';

export interface FightSetup {
  players: readonly Player[];
  encounter: EncounterDef;
  /** From 1. */
  act: number;
  ascension: number;
  /** It seeds the fight's own generators. */
  random: Random;
  selector?: Selector;
  /** Changes the fight once everyone is in place, before anything has happened. */
  prepare?: (fight: Fight) => void;
}

/** A fight with nobody in it. */
export function emptyFight(setting: Setting, random: Random): Fight {
  return new Fight(setting, new Random(random.next()), new Random(random.next()), new Random(random.next()));
}

/** Adds a player as they start a fight, with no card in any pile. */
export function addHero(fight: Fight, player: Player): Hero {
  const hero = new Hero(fight, fight.heroes.length, player.character);
  fight.placeHero(hero);
  hero.hp = player.hp;
  hero.maxHp = player.maxHp;
  hero.done = player.hp <= 0;
  hero.gold = player.gold;
  hero.deck = player.deck;
  hero.potions = player.potions;
  hero.orbSlots = player.character.orbSlots;
  wearRelics(hero, player.relics);
  return hero;
}

function stackDeck(hero: Hero): void {
  const { deck } = hero;
  hero.draw = hero.fight.shuffles.shuffle(deck.slice());
  for (let at = 0; at < deck.length; at++) admit(hero, deck[at]!);
}

const placeSpawn = (spawn: Spawn, fight: Fight): Foe => placeFoe(fight, spawn);

/** Sets a fight up and plays it to the first decision. */
export function startFight(rulebook: Rulebook, setup: FightSetup): Fight {
  const { players, encounter, act, ascension } = setup;
  const kind = encounter.tier === 'elite' || encounter.tier === 'boss' ? encounter.tier : 'monster';
  const fight = emptyFight({ rulebook, encounter, kind, act, ascension }, setup.random);
  fight.selector = setup.selector;
  stackDeck(addHero(fight, players[0]!));
  if (players.length > 1) stackDeck(addHero(fight, players[1]!));
  const spawns = typeof encounter.foes === 'function' ? encounter.foes(fight.random) : encounter.foes;
  const foes = mapped(spawns, placeSpawn, fight);
  for (let at = 0; at < foes.length; at++) awaken(foes[at]!, spawns[at]!);
  encounter.starts?.(fight);
  setup.prepare?.(fight);
  apply(fight, fightAction(Kind.start, 0));
  return fight;
}

/** What a player takes out of the fight. `hero.spoils` has the rewards that it added. */
export function playerAfter(hero: Hero, player: Player): Player {
  const { hp, maxHp, gold, deck, potions } = hero;
  const relics = player.relics.map((relic, at) =>
    hero.relics[at]!.amount === relic.counter ? relic : { ...relic, counter: hero.relics[at]!.amount },
  );
  return { ...player, hp, maxHp, gold, deck, potions, relics };
}
