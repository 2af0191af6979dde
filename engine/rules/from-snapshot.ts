import type { Card, Combat, Creature, Enemy, Orb, Pile, Relic, Snapshot } from '#shared/snapshot';
import { baseOf, calibrate } from './calibrate';
import { gamble } from './cards/recipe';
import { modifiedDamage, newHit, roundDown } from './damage';
import {
  doubt,
  handLimit,
  limited,
  newFighter,
  type Fight,
  type FightCard,
  type Fighter,
  type FightOrb,
  type Foe,
  type Setting,
} from './fight';
import { newFight } from './new-fight';
import { freshOrb } from './orbs';
import { unseenCard } from './piles';
import { canPlay } from './play';
import { readCard, readPotion } from './read-card';
import { isMelted, mayBeMelted } from './read-relic';
import { bearsOnFight } from './rulebook';
import { findSpentBonuses, presumeTurnStart } from './turn-so-far';
import { amountOf, has, setAmount, traitOf } from './traits';
import { facing, facingOf } from './traits/burdens';

/** Undefined outside a fight. */
export function fightFrom({ game, combat, run }: Snapshot): Fight | undefined {
  if (!combat) return undefined;
  const { player, playedThisTurn } = combat;
  const piles = readPiles(combat, game);
  const relics = (run?.relics ?? []).filter((relic) => !isMelted(relic));
  const fight = newFight({
    game,
    hp: player.hp,
    maxHp: player.maxHp,
    maxEnergy: run?.maxEnergy,
    untold: untoldIn(combat, piles.discard, run?.maxEnergy),
    enemies: [],
    relics,
    potions: run?.potions?.map((potion) => readPotion(potion, game)),
  });
  fight.turn = combat.turn;
  fight.energy = player.energy;
  fight.stars = player.stars ?? 0;
  Object.assign(fight, piles);
  Object.assign(fight.tally, playedThisTurn);
  for (const relic of relics) checkRelic(fight, relic);
  dress(fight, fight.player, player);
  presumeTurnStart(fight);
  const [osty] = (player.pets ?? []).filter(({ id }) => id === 'OSTY');
  if (osty) fight.osty = newFighter(osty.hp, osty.maxHp, undefined);
  if (!player.pets && run?.character === 'NECROBINDER') {
    fight.osty = newFighter(1, 1, undefined);
    doubt(fight, 'hidden', { id: 'OSTY' });
  }
  if (!player.powers) doubt(fight, 'hidden', { id: 'POWERS' });
  fight.orbs = (player.orbs ?? []).map((orb) => readOrb(fight, orb));
  fight.orbSlots = player.orbSlots ?? fight.orbs.length;
  fight.enemies = combat.enemies.map((enemy) => readFoe(fight, enemy));
  fight.reinforcements = fight.enemies.every((foe) => foe.hp <= 0);
  findFacing(fight);
  fight.enemies = fight.enemies.map((foe) => aimed(fight, foe));
  readHand(fight, combat, run?.deck ?? []);
  return fight;
}

function untoldIn(
  { playedThisTurn, player }: Combat,
  discard: readonly FightCard[],
  maxEnergy = 0,
): Setting['untold'] {
  if (!playedThisTurn) return 'eventsAndPlays';
  // The mod counts only the cards played through it: none that a person or another card played.
  if (playedThisTurn.cards > 0) return discard.some(playsUncounted) ? 'eventsAndPlays' : 'events';
  return player.energy < maxEnergy ? 'eventsAndPlays' : 'nothing';
}

function playsUncounted({ keywords, effects }: FightCard): boolean {
  return (
    keywords.includes('sly') || keywords.includes('replay') || effects.some(({ run }) => run === gamble.run)
  );
}

function checkRelic(fight: Fight, relic: Relic): void {
  const rule = traitOf(fight.player, relic.id)?.rule;
  fight.setting.names.set(relic.id, relic.name);
  if (!rule?.modelled) doubt(fight, 'relic', relic);
  else if (mayBeMelted(relic) && bearsOnFight(relic.id, fight.setting.game)) doubt(fight, 'hidden', relic);
  if (rule?.uncounted && relic.counter === undefined)
    setAmount(fight, fight.player, relic.id, rule.uncounted(fight));
}

function dress(fight: Fight, fighter: Fighter, creature: Creature): void {
  fighter.block = creature.block;
  for (const power of creature.powers ?? []) {
    const rule = fight.setting.rule(power.id);
    fight.setting.names.set(power.id, power.name);
    if (!rule.modelled && fighter.hp > 0) doubt(fight, 'power', power);
    const amount = rule.reads?.(fight, fighter, power) ?? power.amount ?? 1;
    fighter.traits = [...fighter.traits, { rule, amount }];
  }
}

function readOrb(fight: Fight, orb: Orb): FightOrb {
  const fresh = freshOrb(orb.id);
  fight.setting.names.set(orb.id, orb.name);
  if (!fresh || (orb.id === 'GLASS_ORB' && orb.evoke !== 2 * orb.passive)) doubt(fight, 'power', orb);
  const focus = orb.id === 'PLASMA_ORB' ? 0 : amountOf(fight.player, 'FOCUS_POWER');
  const unfocused = (shown: number, usual = 0): number =>
    shown > 0 ? shown - focus : Math.min(usual, -focus);
  const evoke = orb.id === 'DARK_ORB' ? orb.evoke : unfocused(orb.evoke, fresh?.evoke);
  return { id: orb.id, passive: unfocused(orb.passive, fresh?.passive), evoke };
}

function readFoe(fight: Fight, enemy: Enemy): Foe {
  const { key, id, name, intents, hittable = true } = enemy;
  const foe = newFighter(enemy.alive ? enemy.hp : 0, enemy.maxHp, {
    key,
    id,
    name,
    intents,
    hittable,
    slack: 0,
  });
  dress(fight, foe, enemy);
  const attack = intents?.find(({ kind }) => kind === 'attack');
  foe.damage = attack?.damage ?? 0;
  foe.hits = attack && foe.hp > 0 ? limited(fight, attack.hits ?? 1, enemy) : 0;
  return foe;
}

/** Turns the damage that an intent shows into its base. */
function aimed(fight: Fight, foe: Foe): Foe {
  if (foe.hits === 0) return foe;
  const { amount, slack } = baseOf(foe.damage, (base) =>
    modifiedDamage(fight, base, newHit(foe, fight.player, true)),
  );
  return { ...foe, damage: amount, info: { ...foe.info, slack } };
}

/** The attacks of the two claws that surround a player, at any ascension. */
const clawDamage: Record<string, number[]> = { CRUSHER: [4, 6, 7, 12, 14], ROCKET: [3, 4, 18, 20, 31, 35] };

/** Only one way of facing usually explains both intents. */
function findFacing(fight: Fight): void {
  const { player } = fight;
  if (!has(player, 'SURROUNDED_POWER')) return;
  const living = fight.enemies.filter((foe) => foe.hp > 0);
  if (living.length === 1) return setAmount(fight, player, 'SURROUNDED_POWER', facingOf(living[0]!));
  const fits = [facing.left, facing.right].filter((way) => {
    setAmount(fight, player, 'SURROUNDED_POWER', way);
    return fight.enemies.every((foe) => {
      const explains = (base: number): boolean =>
        roundDown(modifiedDamage(fight, base, newHit(foe, player, true))) === foe.damage;
      return foe.hits === 0 || clawDamage[foe.info.id]?.some(explains);
    });
  });
  setAmount(fight, player, 'SURROUNDED_POWER', fits.length === 1 && fits[0] ? fits[0] : facing.unknown);
}

function readPiles(combat: Combat, game: Snapshot['game']): Pick<Fight, 'draw' | 'discard' | 'exhaust'> {
  const readPile = ({ cards = [], count = cards.length }: Pile): FightCard[] => [
    ...cards.map((card) => readCard(card, game)),
    ...Array<FightCard>(Math.max(0, count - cards.length)).fill(unseenCard),
  ];
  return {
    draw: readPile({ count: combat.draw.cards?.length ?? handLimit, ...combat.draw }),
    discard: readPile(combat.discard),
    exhaust: readPile(combat.exhaust),
  };
}

function readHand(fight: Fight, combat: Combat, deck: readonly Card[]): void {
  const read = (card: Card): FightCard => readCard(card, fight.setting.game);
  fight.hand = combat.hand.map(read);
  const piles = [...fight.draw, ...fight.discard, ...fight.exhaust];
  const twins = fight.hand.map(({ name, upgraded }) => {
    const isTwin = (other: Pick<Card, 'name' | 'upgraded'>): boolean =>
      other.name === name && (other.upgraded ?? false) === upgraded;
    const inDeck = deck.find((card) => card.vars && isTwin(card));
    return inDeck ? read(inDeck) : piles.find(isTwin);
  });
  findSpentBonuses(fight, twins);
  fight.hand = fight.hand.map((card, index) => calibrate(fight, card, twins[index]));
  fight.hand = fight.hand.map((card) => agreeWithGame(fight, card));
}

/** The game may allow or forbid a card for a reason that the rules don't know. */
function agreeWithGame(fight: Fight, card: FightCard): FightCard {
  const allowed = card.source?.playable;
  if (allowed === undefined || allowed === canPlay(fight, card)) return card;
  return allowed
    ? { ...card, playableIf: undefined }
    : { ...card, keywords: [...card.keywords, 'unplayable'] };
}
