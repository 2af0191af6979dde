import {
  addBlock,
  attack,
  damage,
  gainBlock,
  heal,
  loseHp,
  modifiedBlock,
  modifiedDamage,
  newHit,
  roundDown,
} from './damage';
import { newPlay, type Effect, type Op, type Play } from './effect';
import {
  canBeHit,
  doubt,
  limited,
  numbersOf,
  outcomeOf,
  randomFoe,
  replan,
  type Choice,
  type Fight,
  type FightCard,
  type Fighter,
  type Foe,
  type Playable,
} from './fight';
import { changeOrbSlots, channel, evoke } from './orbs';
import { addCard, createCard, drawCards, exhaustCard, exhaustFromHand, unseenCard, without } from './piles';
import { forge, gainEnergy, gainMaxHp, gainStars, ostyIsAlive, summon } from './resources';
import { applyPower, fire, has } from './traits';

/** These do their work once for each of the amount. */
const repeating: Op[] = ['channel', 'evoke', 'create', 'fetch'];

export function runEffects(fight: Fight, effects: readonly Effect[], play: Play): void {
  for (const effect of effects) {
    if (fight.player.hp <= 0) return;
    if (effect.when && !effect.when(fight, play)) continue;
    let { amount, times } = effect;
    if (effect.per) {
      const extra = effect.per.each * effect.per.count(fight, play);
      if (effect.per.adds === 'amount') amount += extra;
      else times += extra;
    }
    if (effect.op === 'ostyAttack' && ostyIsAlive(fight)) fight.tally.ostyAttacks++;
    times = limited(fight, times, play.source);
    if (repeating.includes(effect.op)) amount = limited(fight, amount, play.source);
    for (; times > 0 && fight.player.hp > 0; times--) runAimed(fight, effect, amount, play);
  }
}

export function hitsAll({ player }: Fight, { id }: Playable): boolean {
  return id === 'SHIV'
    ? has(player, 'FAN_OF_KNIVES_POWER')
    : id === 'SOVEREIGN_BLADE' && has(player, 'SEEKING_EDGE_POWER');
}

function runAimed(fight: Fight, effect: Effect, amount: number, play: Play): void {
  switch (effect.op === 'attack' && hitsAll(fight, play.source) ? 'all' : effect.aim) {
    case 'self':
      return runOn(fight, fight.player, effect, amount, play);
    case 'target':
      return play.target && runOn(fight, play.target, effect, amount, play);
    case 'all':
      for (const foe of fight.enemies) if (canBeHit(foe)) runOn(fight, foe, effect, amount, play);
      return;
    case 'random': {
      const foe = randomFoe(fight, play.source);
      return foe && runOn(fight, foe, effect, amount, play);
    }
    case 'ally': {
      const given = effect.op === 'block' ? cardBlock(fight, effect, amount, play) : amount;
      if (effect.op === 'block') fight.tally.blockGiven += given;
      const partner = fight.setting.dealer?.partner?.();
      return partner && runOn(partner, partner.player, effect, given, { ...play, card: undefined });
    }
  }
}

function runOn(fight: Fight, target: Fighter, effect: Effect, amount: number, play: Play): void {
  if (target.hp <= 0) return;
  switch (effect.op) {
    case 'attack':
      return strike(fight, fight.player, target, effect, amount, play);
    case 'ostyAttack':
      return fight.osty && strike(fight, fight.osty, target, effect, amount, play);
    case 'damage':
      return damage(fight, target, amount);
    case 'loseHp':
      return loseHp(fight, target, amount);
    case 'block':
      return play.card
        ? addBlock(fight, target, cardBlock(fight, effect, amount, play))
        : gainBlock(fight, target, amount);
    case 'power':
      return applyPower(fight, target, effect.id ?? '', amount);
    case 'draw':
      return drawCards(fight, amount);
    case 'energy':
      return gainEnergy(fight, amount);
    case 'stars':
      return gainStars(fight, amount);
    case 'heal':
      return heal(target, amount);
    case 'healPercent':
      return heal(target, roundDown((target.maxHp * amount) / 100));
    case 'maxHp':
      return gainMaxHp(fight, amount);
    case 'channel':
      return channel(fight, effect.id, amount);
    case 'evoke':
      return evoke(fight, amount);
    case 'orbSlots':
      return changeOrbSlots(fight, amount);
    case 'summon':
      return summon(fight, amount);
    case 'forge':
      return forge(fight, amount);
    case 'create':
      return createCard(fight, madeCard(fight, effect.id, play), effect.pile ?? 'hand', amount);
    case 'discard':
    case 'exhaust':
      return chooseFromHand(fight, effect.op, amount);
    case 'exhaustRandom':
      return exhaustRandom(fight, fight.hand);
    case 'fetch':
      for (let left = amount; left > 0; left--) addCard(fight, unseenCard, 'hand');
      return;
    case 'choose':
      return openSelection(fight);
    case 'later':
      return;
    case 'mayTrigger':
    case 'special':
      return effect.run?.(fight, play, amount);
  }
}

/** The id is a token's, with `+` if upgraded, or `COPY`. Without one, the card is a random one. */
function madeCard(fight: Fight, id: string | undefined, play: Play): FightCard {
  if (id === undefined) return unseenCard;
  if (id === 'COPY') return play.card ?? unseenCard;
  return id.endsWith('+') ? fight.setting.token(id.slice(0, -1), true) : fight.setting.token(id, false);
}

function strike(
  fight: Fight,
  source: Fighter,
  target: Fighter,
  effect: Effect,
  base: number,
  play: Play,
): void {
  if (source.hp <= 0) return;
  if (effect.slack) {
    const hit = newHit(source, target, true, play.card);
    const [least, most] = [base, base + effect.slack].map((n) => roundDown(modifiedDamage(fight, n, hit)));
    if (least !== most) doubt(fight, 'hidden', play.source);
  }
  const hit = attack(fight, source, target, base, play.card);
  play.hits++;
  play.dealt += hit.blocked + hit.lost;
  if (target.hp <= 0) play.kills++;
}

function cardBlock(fight: Fight, effect: Effect, base: number, play: Play): number {
  if (!play.card) return base;
  const block = roundDown(modifiedBlock(fight, base, play.card));
  if (effect.slack && block !== roundDown(modifiedBlock(fight, base + effect.slack, play.card))) {
    doubt(fight, 'hidden', play.source);
  }
  return block;
}

export function exhaustRandom(fight: Fight, candidates: readonly FightCard[]): void {
  const card = candidates[fight.setting.dealer?.random(candidates.length || 1) ?? 0];
  if (!card) return;
  if (candidates.some(({ key }) => key !== card.key)) replan(fight);
  exhaustFromHand(fight, [card]);
}

/** A rough order in which a player would part with cards. */
function keepValue(fight: Fight, card: FightCard): number {
  if (card.held.length > 0) return 0;
  if (card !== unseenCard && card.keywords.includes('unplayable')) return 1;
  if (card.cost !== 'X' && card.cost > fight.energy) return 2;
  if (card === unseenCard) return 3;
  return card.source?.rarity === 'basic' ? 4 : 5;
}

function openSelection(fight: Fight): void {
  if (outcomeOf(fight)) return;
  fight.reveal ??= 'choice';
  fight.atChoice ??= numbersOf(fight);
}

export function chooseFromHand(fight: Fight, purpose: Choice['purpose'], count: number): void {
  if (count >= fight.hand.length) return moveFromHand(fight, purpose, fight.hand);
  if (fight.setting.dealer) {
    fight.choice = { purpose, count, cards: fight.hand };
    return;
  }
  openSelection(fight);
  const sly = purpose === 'discard' && fight.hand.find((card) => card.keywords.includes('sly'));
  if (sly) doubt(fight, 'hidden', sly);
  const rank = (card: FightCard): number => (card === sly ? -1 : keepValue(fight, card));
  moveFromHand(fight, purpose, [...fight.hand].sort((a, b) => rank(a) - rank(b)).slice(0, count));
}

/** Answers `fight.choice`. */
export function resolveChoice(fight: Fight, cards: readonly FightCard[]): void {
  const { choice } = fight;
  fight.choice = undefined;
  if (choice) moveFromHand(fight, choice.purpose, cards);
}

export function moveFromHand(fight: Fight, purpose: Choice['purpose'], cards: readonly FightCard[]): void {
  if (purpose === 'exhaust') return exhaustFromHand(fight, cards);
  for (const card of cards) {
    fight.hand = without(fight.hand, card);
    if (!card.keywords.includes('sly')) fight.discard = [...fight.discard, card];
    fight.tally.discarded++;
    fire(fight, fight.player, 'discarded', card);
  }
  for (const card of cards) if (card.keywords.includes('sly')) autoPlay(fight, card);
}

/** Plays a card for nothing. It must have left its pile already. */
export function autoPlay(fight: Fight, card: FightCard, target?: Foe): void {
  const aimed = card.target === 'enemy' ? (target ?? randomFoe(fight, card)) : undefined;
  resolveCard(fight, card, newPlay(card, card, aimed));
}

/** Everything that follows paying for a card. */
export function resolveCard(fight: Fight, card: FightCard, play: Play): void {
  const { player, tally } = fight;
  if (!card.modelled) doubt(fight, 'card', card);
  if (card.unsure) doubt(fight, 'hidden', card);
  let plays = 1;
  for (const { rule, amount } of player.traits) plays += rule.replays?.(fight, player, amount, card) ?? 0;
  for (const keyword of card.keywords) if (keyword === 'replay') plays++;
  if (plays > 1 && card.keywords.includes('grows')) doubt(fight, 'hidden', card);
  tally.replays += plays - 1;
  for (; plays > 0 && !outcomeOf(fight); plays--) {
    const fighters = [player, ...fight.enemies];
    const before = fighters.map(({ traits }) => traits);
    fire(fight, player, 'beforePlay', play);
    fight.resolving = true;
    runEffects(fight, card.effects, play);
    fight.resolving = false;
    if (card.effects.some(({ op }) => op === 'block')) tally.cardBlocks++;
    tally.cards++;
    if (card.type === 'attack') tally.attacks++;
    else if (card.type === 'skill') tally.skills++;
    else if (card.type === 'power') tally.powers++;
    if (card.id === 'SHIV') tally.shivs++;
    if (card.keywords.includes('ethereal')) tally.ethereals++;
    fighters.forEach((fighter, index) => {
      for (const { rule, amount } of before[index] ?? []) {
        if (fighter.hp > 0) rule.afterPlay?.(fight, fighter, amount, play);
      }
      fire(fight, fighter, 'cardDone', undefined);
    });
  }
  if (card.type === 'power') return;
  if (exhaustsOnPlay(player, card)) exhaustCard(fight, card);
  else addCard(fight, card, card.keywords.includes('returns') ? 'hand' : 'discard');
}

function exhaustsOnPlay(player: Fighter, card: FightCard): boolean {
  if (card.keywords.includes('exhaust')) return true;
  if (card.type === 'skill' && has(player, 'CORRUPTION_POWER')) return true;
  return (card.type === 'skill' || card.type === 'attack') && has(player, 'HUNGER_POWER');
}
