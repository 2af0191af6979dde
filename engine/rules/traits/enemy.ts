import type { Power } from '#shared/snapshot';
import { damage, gainBlock, loseHp } from '../damage';
import { doubt, replan, type Fight, type Fighter } from '../fight';
import { addCard } from '../piles';
import { gainMaxHp, summon } from '../resources';
import type { Behaviour, Behaviours } from '../rule';
import { addAmount, amountOf, applyPower, debuffsOf, has, remove, setAmount } from '../traits';
import { addStrength, idle, needsPlayCount, passive, shown, unforeseeable } from './helpers';

function stun(me: Fighter, ...lost: string[]): void {
  me.stunned = true;
  for (const id of lost) remove(me, id);
}

function doubtIntent(fight: Fight, { info }: Fighter): void {
  if (info) doubt(fight, 'intent', info);
}

function revive(me: Fighter, hp: number): void {
  Object.assign(me, { hp, info: { ...me.info, hittable: true } });
  for (const { rule } of debuffsOf(me)) remove(me, rule.id);
}

const reinforces: Behaviour = {
  reach: 'doubted',
  died(fight) {
    fight.reinforcements = true;
  },
};

/** It helps every player but the one who applied it, and the state doesn't say who that was. */
function forOtherPlayers(id: string): Behaviour {
  return { reach: 'doubted', debuff: true, fades: 'turnEnd', attacked: unforeseeable(id, 'hidden') };
}

function returnsStolen(stat: string): Behaviour {
  return {
    died(fight) {
      const stolen = -amountOf(fight.player, stat);
      if (stolen > 0) addAmount(fight, fight.player, stat, stolen);
    },
  };
}

/** The amount is the cap for a turn, and the icon shows what is left of it. */
function readShell(fight: Fight, me: Fighter, power: Power): number {
  const cap = Math.max(power.amount ?? 0, Number(/\d+/.exec(power.text ?? '')?.[0] ?? 0));
  if (power.shown !== undefined) me.lost = cap - power.shown;
  else if (fight.setting.untold !== 'nothing') setAmount(fight, me, 'UNSURE_MARK', 1);
  return cap;
}

/** Powers that enemies have, or that the player puts on them. */
export const enemyPowers: Behaviours = {
  ...passive('BACK_ATTACK_LEFT BACK_ATTACK_RIGHT MINION'),
  ...passive('ESCAPE_ARTIST HATCH IMBALANCED PAINFUL_STABS', shown),
  ...passive('HEIST SWIPE THIEVERY', idle),
  ...passive('DEBILITATE', { debuff: true, fades: 'oneATurn' }),
  FLANKING: forOtherPlayers('FLANKING_POWER'),
  KNOCKDOWN: forOtherPlayers('KNOCKDOWN_POWER'),
  TAG_TEAM: forOtherPlayers('TAG_TEAM_POWER'),
  ...passive('ADAPTABLE INFESTED STOCK SURPRISE', reinforces),
  ...passive('HIGH_VOLTAGE TERRITORIAL', { turnEnd: addStrength }),
  STEAM_ERUPTION: {
    reach: 'doubted',
    died(fight) {
      fight.reinforcements = true;
      doubt(fight, 'hidden', { id: 'STEAM_ERUPTION_POWER' });
    },
  },
  ASLEEP: {
    fades: 'oneATurn',
    damaged(_, me, __, hit) {
      if (hit.lost > 0) stun(me, 'ASLEEP_POWER', 'PLATING_POWER');
    },
  },
  SLUMBER: {
    fades: 'oneATurn',
    damaged(fight, me, _, hit) {
      if (hit.lost > 0) addAmount(fight, me, 'SLUMBER_POWER', -1);
    },
  },
  BATTLEWORN_DUMMY_TIME_LIMIT: {
    fades: 'oneATurn',
    turnEnd(_, me, n) {
      if (n === 1) me.hp = 0;
    },
  },
  BURROWED: {
    keepsBlock: () => Infinity,
    damaged(_, me, __, hit) {
      if (hit.blocked > 0 && me.block === 0) stun(me, 'BURROWED_POWER');
    },
  },
  CRAB_RAGE: {
    enemyDied(fight, me) {
      addStrength(fight, me, 6);
      gainBlock(fight, me, 99);
      remove(me, 'CRAB_RAGE_POWER');
    },
  },
  CURL_UP: {
    damaged(fight, me, n, hit) {
      if (!hit.attack) return;
      setAmount(fight, me, 'BRACING_MARK', n);
      remove(me, 'CURL_UP_POWER');
    },
  },
  SKITTISH: {
    reads(fight, me, power) {
      if (me.block > 0) setAmount(fight, me, 'SPENT_MARK', 1);
      return power.amount ?? 0;
    },
    damaged(fight, me, n, hit) {
      if (!hit.attack || hit.lost === 0 || has(me, 'SPENT_MARK')) return;
      setAmount(fight, me, 'BRACING_MARK', n);
      setAmount(fight, me, 'SPENT_MARK', 1);
    },
  },
  VITAL_SPARK: {
    afterPlay(fight, _, n, { card }) {
      // In older games its amount is 1 and it gives energy once a turn, which only the next state tells.
      if (n === 1) replan(fight);
      else if (card?.type === 'skill') applyPower(fight, fight.player, 'TAINTED_POWER', n);
    },
  },
  // Kept as the plays left until a Wither comes, which its icon shows; 0 if the mod doesn't tell.
  WITHERING_PRESENCE: {
    reach: 'doubted',
    stays: true,
    reads: (_, __, power) => power.shown ?? 0,
    afterPlay(fight, me, n) {
      if (n > 1) return addAmount(fight, me, 'WITHERING_PRESENCE_POWER', -1);
      if (n === 1) replan(fight);
      setAmount(fight, fight.player, 'WITHERING_MARK', 1);
    },
  },
  ENRAGE: {
    afterPlay(fight, me, n, { card }) {
      if (card?.type === 'skill') addStrength(fight, me, n);
    },
  },
  FLUTTER: {
    takeScale: () => 0.5,
    damaged(fight, me, n, hit) {
      if (!hit.attack || hit.lost === 0) return;
      addAmount(fight, me, 'FLUTTER_POWER', -1);
      if (n === 1) stun(me);
    },
  },
  GALVANIC: {
    afterPlay(fight, _, n, { card }) {
      if (card?.type === 'power') damage(fight, fight.player, n);
    },
  },
  HARDENED_SHELL: {
    reads: readShell,
    loss(fight, me, n, loss) {
      if (has(me, 'UNSURE_MARK') && fight.playersTurn) doubt(fight, 'hidden', { id: 'HARDENED_SHELL_POWER' });
      return Math.max(0, Math.min(loss, n - me.lost));
    },
  },
  HARD_TO_KILL: { takeCap: (_, __, n) => n },
  ILLUSION: {
    died: (fight) => fight.playersTurn || doubt(fight, 'hidden', { id: 'ILLUSION_POWER' }),
    missedTurn: (_, me) => revive(me, me.maxHp),
  },
  REATTACH: {
    missedTurn(fight, me, n) {
      const intents = me.info?.intents;
      if (!intents) doubt(fight, 'hidden', { id: 'REATTACH_POWER' });
      else if (intents.some(({ kind }) => kind === 'heal')) revive(me, n);
    },
  },
  LEADERSHIP: {
    died(fight, me, n) {
      for (const foe of fight.enemies) if (foe !== me) foe.damage -= n;
    },
  },
  NEMESIS: {
    turnEnd(fight, me) {
      // The end of the round takes one away again.
      if (!has(me, 'INTANGIBLE_POWER')) setAmount(fight, me, 'INTANGIBLE_POWER', 2);
    },
  },
  PAPER_CUTS: {
    dealt(fight, _, n, hit) {
      if (hit.lost > 0 && fight.player.hp > 0) gainMaxHp(fight, -n);
    },
  },
  PERSONAL_HIVE: {
    damaged(fight, _, n, hit) {
      for (let left = hit.attack ? n : 0; left > 0; left--)
        addCard(fight, fight.setting.token('DAZED', false), 'draw');
    },
  },
  PLOW: {
    damaged(_, me, n, hit) {
      if (hit.lost > 0 && me.hp <= n) stun(me, 'PLOW_POWER', 'STRENGTH_POWER');
    },
  },
  SHRIEK: {
    damaged(_, me, n, hit) {
      if (hit.lost > 0 && me.hp <= n) stun(me, 'SHRIEK_POWER');
    },
  },
  POSSESS_SPEED: returnsStolen('DEXTERITY_POWER'),
  POSSESS_STRENGTH: returnsStolen('STRENGTH_POWER'),
  RAMPART: {
    roundEnd(fight, me, n) {
      for (const foe of fight.enemies) {
        if (me.hp <= 0 || foe.info.id !== 'TURRET_OPERATOR') continue;
        gainBlock(fight, foe, n);
        // The player's own start-of-turn damage may come before this Block or after.
        setAmount(fight, foe, 'SHIELDED_MARK', 1);
      }
    },
  },
  RAVENOUS: {
    enemyDied(fight, me, n) {
      stun(me);
      addStrength(fight, me, n);
    },
  },
  SANDPIT: {
    turnStart(fight, me, n) {
      addAmount(fight, me, 'SANDPIT_POWER', -1);
      // Nothing revives a player who is eaten.
      if (n <= 1 && me.hp > 0) fight.player.hp = 0;
    },
  },
  SLIPPERY: {
    loss(fight, me) {
      addAmount(fight, me, 'SLIPPERY_POWER', -1);
      return 1;
    },
  },
  // Kept as the percentage that its icon shows.
  SLOW: {
    debuff: true,
    stays: true,
    reads: (fight, me, power) => {
      if (power.shown === undefined && fight.setting.untold === 'eventsAndPlays')
        setAmount(fight, me, 'UNSURE_MARK', 1);
      return power.shown ?? 10 * fight.tally.cards;
    },
    takeScale: (_, __, n) => 1 + (n - (n % 10)) / 100,
    attacked(fight, me) {
      if (has(me, 'UNSURE_MARK')) needsPlayCount(fight, 'SLOW_POWER');
    },
    afterPlay: (fight, me) => addAmount(fight, me, 'SLOW_POWER', 10),
    turnStart: (fight, me) => setAmount(fight, me, 'SLOW_POWER', 0),
  },
  SOAR: { takeScale: () => 0.5 },
  SUCK: {
    dealt(fight, me, n, hit) {
      if (hit.lost > 0) addAmount(fight, me, 'GORGED_MARK', n);
    },
  },
  CONQUEROR: {
    debuff: true,
    fades: 'oneATurn',
    takeScale: (_, __, ___, hit) => (hit.card?.id === 'SOVEREIGN_BLADE' ? 2 : 1),
  },
  HANG: { debuff: true, takeScale: (_, __, n, hit) => (hit.card?.id === 'HANG' ? n : 1) },
  OBLIVION: {
    debuff: true,
    fades: 'turnEnd',
    afterPlay: (fight, me, n) => applyPower(fight, me, 'DOOM_POWER', n),
  },
  STRANGLE: { debuff: true, fades: 'turnEnd', afterPlay: (fight, me, n) => loseHp(fight, me, n) },
  SIC_EM: {
    debuff: true,
    fades: 'turnEnd',
    attacked(fight, _, n, hit) {
      if (hit.source === fight.osty) summon(fight, n);
    },
  },
};

/** What the engine remembers about a creature, which the game doesn't show. */
export const marks: Behaviours = {
  ...passive('PANACHE PRESUMED SPENT UNCOUNTED UNSURE', { fades: 'roundEnd' }),
  BRACING: {
    cardDone(fight, me, n) {
      gainBlock(fight, me, n);
      remove(me, 'BRACING_MARK');
    },
  },
  // An intent doesn't say how much Block it gives.
  SHIELDED: {
    damaged: doubtIntent,
    died: doubtIntent,
    turnStart: (_, me) => remove(me, 'SHIELDED_MARK'),
  },
  WITHERING: { fades: 'turnEnd', turnClosing: unforeseeable('WITHERING_PRESENCE_POWER', 'hidden') },
  GORGED: { fades: 'turnEnd', turnEnd: addStrength },
};
