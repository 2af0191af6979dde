import { type Creature, type Foe, type Hero, isFoe, isHero, isOsty } from './creature';
import { fire, fireEach, first } from './dispatch';
import { judge, livingFoes, livingHeroes } from './fight';
import { Mod, On, Quality } from './hooks';
import { without } from './lists';
import { removeHeld } from './powers';
import { setPotion } from './resources';

function drinksToSurvive(hero: Hero): boolean {
  const slot = hero.potions.findIndex((potion) => potion?.revives !== undefined);
  if (slot < 0) return false;
  hero.hp = Math.max(1, Math.floor(hero.maxHp * hero.potions[slot]!.revives!));
  setPotion(hero, slot, undefined);
  return true;
}

/** Nothing saves a creature from a `certain` death. */
export function kill(me: Creature, certain = false): void {
  const { fight } = me;
  if (isFoe(me) && me.gone) return;
  if (isOsty(me) && me.hp > 0) fire(me.owner, On.ostyLost, me.hp);
  me.hp = 0;
  if (!certain && ((isHero(me) && drinksToSurvive(me)) || first(me, Mod.survives, undefined)))
    return fire(me, On.hpChanged, undefined);
  fire(me, On.died, undefined);
  if (me.hp > 0) return;
  fireEach(livingHeroes(fight), On.creatureDied, me);
  if (fight.foeEvents & On.creatureDied.bit) fireEach(livingFoes(fight), On.creatureDied, me);
  me.block = 0;
  if (isFoe(me)) bury(me);
  else if (isHero(me)) me.done = true;
  judge(fight);
}

function bury(foe: Foe): void {
  foe.fight.slain++;
  if (foe.qualities & Quality.lingers) linger(foe);
  else dismiss(foe);
}

function linger(foe: Foe): void {
  const keepsBuffs = foe.powers.some(({ trait }) => trait.keepsBuffs);
  for (const held of foe.powers) {
    const { lingers, outlivesDeath, minion, debuff, lent } = held.trait;
    if (keepsBuffs && (!debuff || lent)) continue;
    if (!lingers && !outlivesDeath && !minion) removeHeld(foe, held);
  }
}

/** Takes an enemy out of the fight, and triggers nothing. */
export function dismiss(foe: Foe): void {
  foe.gone = true;
  foe.hp = 0;
  foe.fight.foes = without(foe.fight.foes, foe);
}

export function escape(foe: Foe): void {
  if (foe.gone) return;
  dismiss(foe);
  foe.fight.escaped++;
  judge(foe.fight);
}

/** Whether killing it now would count for Feed and its like. */
export function isFatal({ qualities, fight }: Foe): boolean {
  if (qualities & Quality.minion) return false;
  const mayReturn = (qualities & (Quality.lingers | Quality.holdsFight)) === Quality.lingers;
  return !mayReturn || livingFoes(fight).length === 1;
}
