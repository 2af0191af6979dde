import { attack, intentDamage } from './damage';
import { newPlay } from './effect';
import { doubt, newTally, outcomeOf, type Fight, type FightCard, type Fighter, type Foe } from './fight';
import { foreseeMove } from './enemy-moves';
import { triggerPassive } from './orbs';
import { dealHand, exhaustFromHand, shuffled } from './piles';
import { runEffects } from './resolve';
import type { Behaviour } from './rule';
import { addAmount, fire, has, remove } from './traits';

/** Shuffles the draw pile, triggers what starts a fight and deals the first hand. */
export function startFight(fight: Fight): void {
  const cards = shuffled(fight.draw, fight.setting.dealer);
  const isInnate = (card: FightCard): boolean => card.keywords.includes('innate');
  fight.draw = [...cards.filter((card) => !isInnate(card)), ...cards.filter(isInnate)];
  fight.turn = 0;
  startPlayerTurn(fight);
  fire(fight, fight.player, 'fightStart', undefined);
}

/** Ends the player's turn, lets the enemies attack as they intend, and starts the next turn. */
export function endTurn(fight: Fight): void {
  playRound([fight], (foe) => foreseeMove(fight, foe));
  if (fight.reinforcements) doubt(fight, 'hidden', { id: 'REINFORCEMENTS' });
}

/**
 * The same for players who share one `enemies` array: each is attacked.
 * `act` does the rest of an enemy's move, after its attack.
 */
export function playRound(fights: readonly Fight[], act: (foe: Foe) => void): void {
  const going = (): Fight[] => fights.filter((fight) => !outcomeOf(fight));
  for (const fight of going()) endPlayerTurn(fight);
  const [lead] = going();
  if (!lead) return;
  const living = (): Foe[] => lead.enemies.filter((foe) => foe.hp > 0);
  for (const foe of living()) startSide(lead, foe);
  for (const foe of living()) fire(lead, foe, 'turnStart', undefined);
  for (const foe of lead.enemies.slice()) {
    if (foe.hp <= 0) {
      if (going().length > 0) fire(lead, foe, 'missedTurn', undefined);
      continue;
    }
    if (foe.stunned) continue;
    for (const fight of going()) enemyAttacks(fight, foe);
    if (foe.hp > 0 && going().length > 0) act(foe);
  }
  if (going().length === 0) return;
  for (const foe of living()) endSide(lead, foe);
  for (const foe of lead.enemies) {
    endRound(lead, foe);
    foe.stunned = false;
    foe.lost = 0;
  }
  for (const fight of going()) {
    endRound(fight, fight.player);
    startPlayerTurn(fight);
  }
}

function endPlayerTurn(fight: Fight): void {
  const { player } = fight;
  for (const card of fight.draw) if (card.keywords.includes('lurks')) doubt(fight, 'random', card);
  for (const card of fight.exhaust) if (card.keywords.includes('haunts')) doubt(fight, 'hidden', card);
  fire(fight, player, 'turnClosing', undefined);
  fire(fight, player, 'turnEnding', undefined);
  triggerOrbs(fight, false);
  if (outcomeOf(fight)) return;
  const hexed = has(player, 'HEX_POWER');
  const hand = fight.hand;
  exhaustFromHand(
    fight,
    hand.filter((card) => card.held.length === 0 && (hexed || card.keywords.includes('ethereal'))),
  );
  for (const card of hand) {
    if (card.held.length > 0)
      runEffects(fight, card.held, { ...newPlay(card, undefined, undefined), moved: hand.length });
  }
  const keepsAll =
    has(player, 'RETAIN_HAND_POWER') ||
    has(player, 'RUNIC_PYRAMID') ||
    (fight.turn === 1 && has(player, 'RINGING_TRIANGLE'));
  const stays = (card: FightCard): boolean =>
    card.held.length === 0 && (keepsAll || card.keywords.includes('retain'));
  fight.discard = [...fight.discard, ...fight.hand.filter((card) => !stays(card))];
  fight.hand = fight.hand.filter(stays);
  endSide(fight, player);
  fight.playersTurn = false;
  player.lost = 0;
}

/** Plasma works as the turn starts, and every other orb as it ends. */
function triggerOrbs(fight: Fight, starting: boolean): void {
  fight.orbs.forEach((orb, index) => {
    if ((orb.id === 'PLASMA_ORB') !== starting) return;
    triggerPassive(fight, index);
    if (index === 0 && has(fight.player, 'GOLD_PLATED_CABLES')) triggerPassive(fight, index);
  });
}

function enemyAttacks(fight: Fight, foe: Foe): void {
  const { slack } = foe.info;
  if (slack > 0 && intentDamage(fight, foe) !== intentDamage(fight, foe, foe.damage + slack)) {
    doubt(fight, 'intent', foe.info);
  }
  for (let left = foe.hits; left > 0 && foe.hp > 0 && fight.player.hp > 0; left--) {
    attack(fight, foe, fight.player, foe.damage);
  }
}

function startSide(fight: Fight, fighter: Fighter): void {
  let kept = 0;
  for (const { rule, amount } of fighter.traits) {
    kept = Math.max(kept, rule.keepsBlock?.(fight, fighter, amount, undefined) ?? 0);
  }
  fighter.block = Math.min(fighter.block, kept);
  fighter.lost = 0;
}

function endSide(fight: Fight, fighter: Fighter): void {
  if (fighter.info) fire(fight, fighter, 'turnEnding', undefined);
  fire(fight, fighter, 'turnEnd', undefined);
  fade(fight, fighter, 'turnEnd', 'oneATurn');
}

function endRound(fight: Fight, fighter: Fighter): void {
  fire(fight, fighter, 'roundEnd', undefined);
  fade(fight, fighter, 'roundEnd', 'oneARound');
}

function fade(fight: Fight, fighter: Fighter, wholly: Behaviour['fades'], byOne: Behaviour['fades']): void {
  for (const { rule, amount } of fighter.traits) {
    if (rule.fades === wholly) remove(fighter, rule.id);
    else if (rule.fades === byOne && amount > 0) addAmount(fight, fighter, rule.id, -1);
  }
}

function startPlayerTurn(fight: Fight): void {
  const { player } = fight;
  fight.turn++;
  fight.playersTurn = true;
  startSide(fight, player);
  let energy = fight.setting.maxEnergy + (has(player, 'ICE_CREAM') ? fight.energy : 0);
  let cards = 5;
  for (const { rule, amount } of player.traits) {
    energy += rule.energyBonus?.(fight, player, amount, undefined) ?? 0;
    cards += rule.drawBonus?.(fight, player, amount, undefined) ?? 0;
  }
  fight.energy = Math.max(0, energy);
  fight.tally = newTally();
  // A prediction ends here, so what the new turn reveals is no reason to plan again.
  const { reveal } = fight;
  dealHand(fight, cards);
  fire(fight, player, 'turnStart', undefined);
  triggerOrbs(fight, true);
  fight.reveal = reveal;
}

/** What relics do once the fight is won, such as Burning Blood's healing. */
export function collectVictory(fight: Fight): void {
  fire(fight, fight.player, 'victory', undefined);
}
