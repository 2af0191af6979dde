import type { Intent } from '#shared/snapshot';
import { heal } from './damage';
import { doubt, type Fight, type Foe } from './fight';
import { addAmount, applyPower, setAmount } from './traits';

type Move = (fight: Fight, foe: Foe) => void;

const exposes: Move = (fight) => applyPower(fight, fight.player, 'VULNERABLE_POWER', 2);

const leaves: Move = (_, foe) => {
  foe.hp = 0;
};

const unclear: Move = (fight, foe) => doubt(fight, 'intent', foe.info);

/** No intent tells by how much, and it is more in co-op. */
const healsAbout =
  (amount: number): Move =>
  (fight, foe) => {
    heal(foe, amount);
    unclear(fight, foe);
  };

const shields: Move = (fight, foe) => setAmount(fight, foe, 'SHIELDED_MARK', 1);

const rallies: Move = (fight) => {
  for (const foe of fight.enemies) addAmount(fight, foe, 'STRENGTH_POWER', 3);
};

/** The same intent stands for several moves, and one of them changes the attacks that follow it. */
const mayChangeLaterAttacks: Move = (fight, foe) => {
  const later = fight.enemies.slice(fight.enemies.indexOf(foe) + 1);
  if (later.some(({ hp, hits }) => hp > 0 && hits > 0)) unclear(fight, foe);
};

const byIntent: Partial<Record<Intent['kind'], Move>> = {
  defend: shields,
  escape: leaves,
  heal: unclear,
  unknown: unclear,
};

/** Moves that change HP in the same round in a way that their intent doesn't show. */
const byEnemy: Record<string, Partial<Record<Intent['kind'], Move>>> = {
  FLYCONID: { debuff: (fight, foe) => foe.hits === 0 && exposes(fight, foe) },
  GAS_BOMB: { attack: leaves },
  GUARDBOT: { defend: (fight) => fight.enemies.forEach((foe) => shields(fight, foe)) },
  KNOWLEDGE_DEMON: { heal: healsAbout(30) },
  OVICOPTER: { debuff: exposes },
  QUEEN: { debuff: mayChangeLaterAttacks, buff: mayChangeLaterAttacks },
  SOUL_FYSH: { buff: (fight, foe) => addAmount(fight, foe, 'INTANGIBLE_POWER', 2) },
  THE_OBSCURA: { buff: rallies },
  // Once beaten, it has endless HP until it explodes.
  WATERFALL_GIANT: { attack: (fight, foe) => foe.hp > 1e8 && leaves(fight, foe), heal: healsAbout(15) },
  TOUGH_EGG: { summon: unclear },
  DOORMAKER: { summon: unclear },
};

/** What is known of an enemy's move beyond its attack. */
export function foreseeMove(fight: Fight, foe: Foe): void {
  const { id, intents } = foe.info;
  if (!intents) return unclear(fight, foe);
  for (const { kind, damage } of intents) {
    if (kind === 'attack' && damage === undefined) unclear(fight, foe);
    if (fight.setting.game === 'sts1' && (kind === 'debuff' || kind === 'buff'))
      mayChangeLaterAttacks(fight, foe);
    (byEnemy[id]?.[kind] ?? byIntent[kind])?.(fight, foe);
  }
}
