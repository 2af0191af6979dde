import { amountOf, type Fight, type Foe, has } from '../../rules';
import { clamp } from '../board';
import { unseenIn } from './opening';
import { lastingWorth, singleWorth } from './power-worth';
import { mostHp, type Situation } from './situation';

/** The share of an enemy's damage in later turns that gets past Block. */
const leak = 0.4;
/** The damage that an enemy gains with each turn, as a share of its threat. */
const escalation = 0.07;
/** A living enemy costs this many turns beyond what its HP takes, as damage is wasted on finishing it. */
const finishing = 0.35;
const regrowth = 8;
const unknownPowerOffence = 2.2;
const worth = { energy: 2.2, card: 1, retained: 0.4, star: 1.3, block: 0.55, ostyHp: 0.7, orbSlot: 0.8 };

interface Rival {
  foe: Foe;
  threat: number;
  turns: number;
}

interface Strength {
  offence: number;
  defence: number;
  /** Damage that is stored up, as in orbs. */
  stored: number;
  /** In HP. */
  assets: number;
}

/** What the fight itself doesn't show. */
type Extras = Omit<Strength, 'defence'>;

/** The HP that the rest of the fight is expected to cost, from the start of the next turn. */
export function costOfRest(fight: Fight, situation: Situation, extras: Extras): number {
  const { offence, defence, stored, assets } = strengthOf(fight, situation, extras);
  const pace = Math.max(4, offence);
  const rivals: Rival[] = [];
  fight.enemies.forEach((foe, index) => {
    if (foe.hp <= 0) return;
    const threat = Math.max(1, (situation.threats[index] ?? 8) + 1.1 * amountOf(foe, 'STRENGTH_POWER'));
    rivals.push({ foe, threat, turns: hpToRemove(foe, pace) / pace + finishing });
  });
  rivals.sort((a, b) => b.threat * a.turns - a.threat * b.turns);

  let { cost, turns } = race(rivals, []);
  const minions = rivals.filter(({ foe }) => has(foe, 'MINION_POWER'));
  if (minions.length > 0 && minions.length < rivals.length) {
    const direct = race(
      rivals.filter((rival) => !minions.includes(rival)),
      minions,
    );
    if (direct.cost < cost) ({ cost, turns } = direct);
  }
  if (turns === 0) return 0;
  // A dead segment grows back unless the others fall soon after it.
  const regrowing = fight.enemies.filter((foe) => foe.hp <= 0 && has(foe, 'REATTACH_POWER')).length;
  cost += regrowing * regrowth * clamp(turns - 1.5, 0, 1);
  const left = cost * (1 - Math.min(0.5, stored / pace / turns));
  const saved = defence * turns + assets * Math.min(1, turns / 1.5);
  // Savings shrink as they near the whole cost, so no fight is worth dragging out.
  return saved > 0 ? (left * left) / (left + saved) : left - saved;
}

/** Kills `targets` in order, while `bystanders` attack to the end. */
function race(targets: Rival[], bystanders: Rival[]): { cost: number; turns: number } {
  let cost = 0;
  let turns = 0;
  for (const rival of targets) {
    turns += rival.turns;
    cost += harm(rival, turns);
  }
  for (const rival of bystanders) cost += harm(rival, turns);
  return { cost, turns };
}

function harm({ foe, threat }: Rival, turns: number): number {
  const growth = escalation * threat + amountOf(foe, 'RITUAL_POWER') + amountOf(foe, 'TERRITORIAL_POWER');
  const dozing = Math.min(turns, amountOf(foe, 'ASLEEP_POWER') + amountOf(foe, 'SLUMBER_POWER'));
  const weakened = 0.4 * leak * threat * Math.min(turns - 0.6 * dozing, amountOf(foe, 'WEAK_POWER'));
  // Sandpit kills when it runs out, so each turn that it falls short counts heavily.
  const sandpit = has(foe, 'SANDPIT_POWER')
    ? 9 * Math.max(0, Math.min(turns + 1, 5) - amountOf(foe, 'SANDPIT_POWER')) ** 1.5
    : 0;
  return (
    leak * (threat * (turns - 0.6 * dozing) + (growth * Math.min(turns, 12) * turns) / 2) - weakened + sandpit
  );
}

/** The damage that it still takes to kill, less what debuffs will do. */
function hpToRemove(foe: Foe, pace: number): number {
  const shields = 5 * amountOf(foe, 'SLIPPERY_POWER') + 2 * amountOf(foe, 'ARTIFACT_POWER');
  const hp = Math.max(0, Math.min(foe.hp, mostHp) + foe.block + shields - amountOf(foe, 'DOOM_POWER'));
  const poison = amountOf(foe, 'POISON_POWER');
  const decay = amountOf(foe, 'DEMISE_POWER');
  const turns = Math.max(1, hp / (pace + poison + decay));
  const ticks = Math.min(turns, poison);
  const left = Math.max(0, hp - ticks * (poison - (ticks - 1) / 2) - decay * turns);
  // Turns spent on stripping Slippery gain nothing from Vulnerable.
  const open = Math.max(0, amountOf(foe, 'VULNERABLE_POWER') - amountOf(foe, 'SLIPPERY_POWER') / 3);
  const exposed = Math.min(left / 3, 0.33 * pace * open);
  return left - exposed;
}

function strengthOf(fight: Fight, { offence, root }: Situation, extras: Extras): Strength {
  const { player } = fight;
  const strength = {
    offence: offence + extras.offence,
    defence: 0,
    stored: extras.stored,
    assets: extras.assets,
  };
  for (const { rule, amount } of player.traits) {
    if (rule.kind !== 'power') continue;
    const lasting = lastingWorth.get(rule.id);
    const single = singleWorth.get(rule.id);
    if (lasting) {
      strength.offence += lasting[0] * amount;
      strength.defence += (lasting[1] ?? 0) * amount;
    } else if (single !== undefined) strength.assets += single * amount;
    else if (!rule.debuff && !rule.fades) {
      strength.offence +=
        unknownPowerOffence * (amount > amountOf(root.player, rule.id) && has(root.player, rule.id) ? 2 : 1);
    }
  }
  for (const { id, passive, evoke } of fight.orbs) {
    if (id.startsWith('FROST')) strength.assets += 0.55 * (evoke + 2 * passive);
    else if (id.startsWith('PLASMA')) strength.assets += 3 * worth.energy;
    else {
      strength.offence += 0.6 * passive;
      strength.stored += 0.6 * evoke;
    }
  }
  strength.assets +=
    worth.energy * Math.min(4, fight.energy - fight.setting.maxEnergy) +
    worth.card * (unseenIn(fight) - 5) +
    worth.retained * fight.hand.filter(({ source, cost }) => source && cost !== 0).length +
    worth.star * Math.min(fight.stars, 10) +
    worth.block * Math.min(player.block, 40) +
    worth.ostyHp * (fight.osty?.hp ?? 0) +
    worth.orbSlot * fight.orbSlots;
  return strength;
}
