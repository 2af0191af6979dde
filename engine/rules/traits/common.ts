import { damage, gainBlock, heal, kill, loseHp } from '../damage';
import { doubt, type Fight, type Fighter } from '../fight';
import type { Behaviours } from '../rule';
import { addAmount, amountOf, has, remove } from '../traits';
import { addStrength, castBy, passive, temporary } from './helpers';

function vulnerableScale({ player }: Fight, me: Fighter): number {
  if (me === player) return 1.5;
  const extra = 0.5 + (has(player, 'PAPER_PHROG') ? 0.25 : 0) + amountOf(player, 'CRUELTY_POWER') / 100;
  return 1 + extra * (has(me, 'DEBILITATE_POWER') ? 2 : 1);
}

function weakScale({ player }: Fight, me: Fighter): number {
  if (me === player) return 0.75;
  return 1 - (has(player, 'PAPER_KRANE') ? 0.4 : 0.25) * (has(me, 'DEBILITATE_POWER') ? 2 : 1);
}

/** The game's text leaves open whether a player's own Doom acts before the enemies do or after. */
function mayBeDoomed(fight: Fight, me: Fighter, doom: number): void {
  if (me === fight.player && me.hp <= doom) doubt(fight, 'hidden', { id: 'DOOM_POWER' });
}

function doomed(fight: Fight, me: Fighter, doom: number): void {
  mayBeDoomed(fight, me, doom);
  if (me.hp <= 0 || me.hp > doom) return;
  kill(fight, me);
  if (me.info && !has(me, 'MINION_POWER') && has(fight.player, 'BOOK_REPAIR_KNIFE')) heal(fight.player, 3);
}

/** Powers that either side can have. */
export const commonPowers: Behaviours = {
  ...passive('ARTIFACT'),
  STRENGTH: { dealBonus: (_, __, n) => n },
  DEXTERITY: { blockBonus: (_, __, n) => n },
  VULNERABLE: { debuff: true, fades: 'oneARound', takeScale: vulnerableScale },
  WEAK: { debuff: true, fades: 'oneARound', dealScale: weakScale },
  FRAIL: { debuff: true, fades: 'oneARound', blockScale: () => 0.75 },
  SHRINK: { ...castBy('SHRINKER_BEETLE', 'SHRINK'), fades: 'oneATurn', dealScale: () => 0.7 },
  INTANGIBLE: { fades: 'oneARound', takeCap: () => 1 },
  BARRICADE: { keepsBlock: () => Infinity },
  RITUAL: { turnEnd: addStrength },
  THORNS: { attacked: (fight, _, n, hit) => damage(fight, hit.source, n) },
  REGEN: { fades: 'oneATurn', turnEnding: (_, me, n) => heal(me, n) },
  VIGOR: {
    dealBonus: (_, __, n) => n,
    afterPlay(fight, me, n, play) {
      if (me === fight.player && play.hits > 0) addAmount(fight, me, 'VIGOR_POWER', -n);
    },
    turnEnd(_, me) {
      if (me.hits > 0) remove(me, 'VIGOR_POWER');
    },
  },
  PLATING: {
    turnEnding: (fight, me, n) => gainBlock(fight, me, n),
    turnStart(fight, me) {
      if (fight.turn > 1) addAmount(fight, me, 'PLATING_POWER', -1);
    },
  },
  BUFFER: {
    loss(fight, me) {
      addAmount(fight, me, 'BUFFER_POWER', -1);
      return 0;
    },
  },
  POISON: {
    debuff: true,
    turnStart(fight, me, n) {
      const ticks = Math.min(n, 1 + (me.info ? amountOf(fight.player, 'ACCELERANT_POWER') : 0));
      for (let done = 0; done < ticks; done++) loseHp(fight, me, n - done);
      addAmount(fight, me, 'POISON_POWER', -ticks);
    },
  },
  DOOM: { debuff: true, turnEnd: doomed, roundEnd: mayBeDoomed },
  DEMISE: { debuff: true, turnEnd: (fight, me, n) => loseHp(fight, me, n) },
  ...passive(
    'COORDINATE FEEDING_FRENZY FLEX_POTION REPTILE_TRINKET SETUP_STRIKE TEMPORARY_STRENGTH',
    temporary('STRENGTH_POWER'),
  ),
  ...passive(
    `CRUSH_UNDER DARK_SHACKLES DYING_STAR ENFEEBLING_TOUCH MANGLE MONARCHS_GAZE_STRENGTH_DOWN PIERCING_WAIL
     SHACKLING_POTION`,
    temporary('STRENGTH_POWER', -1),
  ),
  ...passive('ANTICIPATE HELICAL_DART SPEED_POTION TEMPORARY_DEXTERITY', temporary('DEXTERITY_POWER')),
  ...passive('FOCUSED_STRIKE HOTFIX SYNCHRONIZE TEMPORARY_FOCUS', temporary('FOCUS_POWER')),
};
