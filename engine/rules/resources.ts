import { heal } from './damage';
import { newFighter, type Fight } from './fight';
import { changeHand, createCard, withExtraDamage } from './piles';
import { fire, has } from './traits';

export function gainEnergy(fight: Fight, amount: number): void {
  if (amount > 0 && has(fight.player, 'NO_ENERGY_GAIN_POWER')) return;
  fight.energy = Math.max(0, fight.energy + amount);
}

/** Spends them if the amount is negative. */
export function gainStars(fight: Fight, amount: number): void {
  if (amount === 0) return;
  fight.stars += amount;
  if (amount > 0) fight.tally.starsGained += amount;
  fire(fight, fight.player, 'starsChanged', amount);
}

export function gainMaxHp(fight: Fight, amount: number): void {
  const { player } = fight;
  player.maxHp = Math.max(1, player.maxHp + amount);
  heal(player, Math.max(0, amount));
}

export function ostyIsAlive(fight: Fight): boolean {
  return fight.osty !== undefined && fight.osty.hp > 0;
}

export function summon(fight: Fight, amount: number): void {
  if (amount <= 0) return;
  if (fight.osty && fight.osty.hp > 0) {
    fight.osty.maxHp += amount;
    fight.osty.hp += amount;
  } else {
    fight.osty = newFighter(amount, amount, undefined);
  }
}

export function forge(fight: Fight, amount: number): void {
  const id = 'SOVEREIGN_BLADE';
  if (![fight.hand, fight.draw, fight.discard].some((pile) => pile.some((card) => card.id === id))) {
    createCard(fight, fight.setting.token(id, false), 'hand');
  }
  if (fight.hand.some((card) => card.id === id)) {
    changeHand(fight, (card) => (card.id === id ? withExtraDamage(card, amount) : card));
  }
}
