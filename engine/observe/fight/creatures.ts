// Players, their pets and their powers, as a Snapshot shows them.
import type { Combat, Creature as ShownCreature, Orb as ShownOrb, Partner, Snapshot } from '#shared/snapshot';
import {
  addHero,
  attach,
  type Creature,
  type Fight,
  freshOrbs,
  type Hero,
  isFoe,
  Mod,
  type Orb,
  orbIds,
  Osty,
  sum,
} from '../../game/fight';
import { characterOf, isKnownCharacter, observePlayer, workingRelics } from '../player';
import type { GameId } from '../rulebooks';
import { readPower } from '../things/powers';
import type { Circumstances, Memos } from './memos';

/** Gives it the HP, Block and powers shown. */
export function dress(shown: ShownCreature, game: GameId, memos: Memos, now: Circumstances): void {
  const { me } = now;
  Object.assign(me, { hp: shown.hp, maxHp: shown.maxHp, block: shown.block } satisfies Partial<Creature>);
  for (const power of shown.powers ?? [])
    memos.notePower(
      attach(me, readPower(power, game, isFoe(me) ? me.def.id : undefined), power.amount ?? 1),
      power,
      now,
    );
}

export function freshOrb({ id }: ShownOrb): Orb | undefined {
  const known = orbIds.find((one) => `${one}_ORB` === id);
  return known && freshOrbs[known];
}

/** The game shows an orb's numbers with Focus. */
function readOrb(hero: Hero, shown: ShownOrb): Orb {
  // An unknown orb takes up its slot, and does nothing.
  const fresh = freshOrb(shown) ?? { id: 'PLASMA', passive: 0, evoke: 0 };
  const focus = fresh.id === 'PLASMA' ? 0 : sum(hero, Mod.orbBonus, fresh);
  const unfocused = (value: number, usual: number): number =>
    value > 0 && usual > 0 ? value - focus : Math.min(usual, -focus);
  const evoke = fresh.id === 'DARK' ? shown.evoke : unfocused(shown.evoke, fresh.evoke);
  return { id: fresh.id, passive: unfocused(shown.passive, fresh.passive), evoke };
}

/** Adds a player with their relics, potions and resources, and neither powers nor cards. */
export function addObservedHero(fight: Fight, snapshot: Snapshot, { player, turn, endedTurn }: Combat): Hero {
  const hero = addHero(fight, observePlayer(snapshot)!);
  hero.turn = Math.max(1, turn);
  hero.done ||= endedTurn ?? false;
  hero.energy = player.energy;
  hero.stars = player.stars ?? 0;
  return hero;
}

export function equip(
  hero: Hero,
  { game, run }: Snapshot,
  { player }: Combat,
  memos: Memos,
  now: Circumstances,
): void {
  const { fight, relics } = hero;
  dress(player, game, memos, now);
  workingRelics(run).forEach((relic, at) => {
    fight.setting.rulebook.relics.find(relic.id)?.resume?.(hero, relics[at]!);
    memos.noteRelic(relics[at]!, relic, now);
  });
  // Some mods count relics and powers in, and some don't.
  const { maxEnergy = hero.maxEnergy } = run ?? {};
  hero.maxEnergy = Math.max(
    Math.min(hero.maxEnergy, maxEnergy),
    maxEnergy - sum(hero, Mod.energyBonus, undefined),
  );
  hero.orbs = (player.orbs ?? []).map((orb) => readOrb(hero, orb));
  hero.orbSlots = player.orbSlots ?? Math.max(hero.orbSlots, hero.orbs.length);
  const unseen = !player.pets && run?.character === 'NECROBINDER' ? { hp: 1, maxHp: 1 } : undefined;
  const osty = player.pets?.find(({ id }) => id === 'OSTY') ?? unseen;
  if (osty)
    hero.osty = Object.assign(new Osty(fight, fight.nextUid++, hero), { hp: osty.hp, maxHp: osty.maxHp });
}

/** All that a player's own Snapshot tells of their partner: neither a hand nor a deck. */
export function partnerSnapshot({ game, combat }: Snapshot, partner: Partner): Snapshot {
  const { hp, maxHp, block, powers, energy = 0, endedTurn, alive } = partner;
  const character = characterOf(partner.character);
  return {
    game,
    screen: 'combat',
    run: {
      character: character.id,
      relics: isKnownCharacter(character.id) ? [{ id: character.relic, name: '' }] : [],
    },
    combat: {
      turn: combat!.turn,
      player: { hp: alive ? hp : 0, maxHp, block, powers, energy, pets: [] },
      hand: [],
      enemies: [],
      draw: {},
      discard: { count: 0 },
      exhaust: { count: 0 },
      endedTurn,
    },
  };
}
