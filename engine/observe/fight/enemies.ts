// Enemies, and where each stands in its pattern.
import type { Enemy, Intent, Snapshot } from '#shared/snapshot';
import { attacks } from '../../game/content/monsters/moves';
import {
  adoptMemory,
  attach,
  compileMove,
  creatureOf,
  type Fight,
  Foe,
  type FoeMemory,
  modifiedDamage,
  type MonsterDef,
  type MovePart,
  newHit,
  type PatternFit,
  recall,
  type Recollection,
  scaled,
  STUNNED,
  withMove,
} from '../../game/fight';
import { basesOf } from '../things/calibrate';
import { type Blow, guessMonster, guessMoves } from '../things/guessed-monster';
import { readPower } from '../things/powers';
import { isUnknown } from '../things/standing';
import { dress } from './creatures';
import type { Memos } from './memos';
import { type Secret, secret } from './secrets';
import { type EnemySighting, memoriesOf } from './sighting';
import type { Untold } from './turn-so-far';

/** The place of a move that is in no pattern, beside that of `STUNNED`. */
const STRAY_INDEX = 29;
/** Far above any real attack, so that a wild number can't stall a search. */
const MOST_HITS = 500;
/** Two-Tailed Rats stand in the last of five slots, and call others into the rest. */
const RAT_SLOTS = 5;

export interface EnemyOnBoard {
  enemy: Enemy;
  foe: Foe;
  /** What earlier turns showed of it. */
  past: EnemySighting | undefined;
}

export interface RecalledEnemy extends EnemyOnBoard {
  fit: PatternFit;
  memories: FoeMemory[];
  /** Its attack of this turn. */
  blow: Blow | undefined;
  secret: Secret;
}

/** Puts the enemies in the fight, with no move yet. The dead stay out, unless a power lets them linger. */
export function placeEnemies(
  fight: Fight,
  { game, combat }: Snapshot,
  memos: Memos,
  untold: Untold,
  pastOf: (enemy: Enemy) => EnemySighting | undefined,
): EnemyOnBoard[] {
  const { enemies } = combat!;
  const { monsters, powers } = fight.setting.rulebook;
  const living = enemies.filter(({ alive }) => alive).length;
  const placed = enemies.flatMap((enemy, place) => {
    const { id, name, maxHp, alive } = enemy;
    if (!alive && !enemy.powers?.some((power) => readPower(power, game, id).lingers)) return [];
    const past = pastOf(enemy);
    const def =
      monsters.find(id) ?? guessMonster(id, name, { fight, maxHp }, past?.blows ?? [], Math.max(1, living));
    const foe = new Foe(fight, fight.nextUid++, def, STUNNED);
    foe.slot = id === 'TWO_TAILED_RAT' ? RAT_SLOTS - enemies.length + place : place;
    dress({ ...enemy, hp: alive ? enemy.hp : 0 }, game, memos, { me: foe, untold, turn: fight.round });
    for (const [power, amount] of def.powers)
      if (powers.get(power).hidden) attach(foe, powers.get(power), scaled(foe, amount));
    // In co-op, a power that concerns one player is listed once for each.
    foe.powers.forEach((held, at) => {
      if (held.trait.instanced && !held.trait.debuff)
        held.from = foe.powers.slice(0, at).filter(({ trait }) => trait === held.trait).length;
    });
    fight.mayAsk ||= def.asks ?? false;
    return [{ enemy, foe, past }];
  });
  fight.foes = placed.map(({ foe }) => foe);
  return placed;
}

/** The mod gives no intents, or the game hides them. */
const isVeiled = ({ intents }: Enemy): boolean =>
  !intents || (intents.length > 0 && intents.every(({ kind }) => kind === 'unknown'));

/** Whether its move may bring what its intent doesn't show, and what no pattern tells. */
export function hidesMove({ enemy, fit }: RecalledEnemy): boolean {
  const { intents = [] } = enemy;
  if (isVeiled(enemy)) return true;
  if (fit === 'kind') return intents.some(({ kind }) => kind === 'heal');
  return (
    fit === 'none' &&
    intents.some(({ kind, damage }) => kind === 'unknown' || (kind === 'attack' && damage === undefined))
  );
}

export function recollect({ enemy, foe, past }: EnemyOnBoard): Recollection {
  if (isUnknown(foe.def)) return { fit: 'none', memories: [] };
  const from = (shown: Enemy): Recollection =>
    recall(foe, foe.fight.hero, shown, past && memoriesOf(past, foe.def));
  const recalled = from(enemy);
  return recalled.fit === 'none' && isVeiled(enemy) ? from({ ...enemy, intents: undefined }) : recalled;
}

const attackIn = (intents: readonly Intent[] = []): Intent | undefined =>
  intents.find(({ kind }) => kind === 'attack');

/** The attacks that would show as this intent: several, where rounding hides the base. */
function blowsBehind({ enemy, foe }: EnemyOnBoard): Blow[] {
  const { damage, hits = 1 } = attackIn(enemy.intents) ?? {};
  if (damage === undefined) return [];
  const modify = (base: number): number => modifiedDamage(base, newHit(foe, foe.fight.hero, true));
  return [...new Set(basesOf(damage, modify, []))].map((base) => [base, Math.min(hits, MOST_HITS)]);
}

interface Version {
  def: MonsterDef;
  memory: FoeMemory;
}

/** A known move with the numbers that its intent shows, which it then keeps. */
function restated(board: EnemyOnBoard, memory: FoeMemory, blows: readonly Blow[]): Version[] {
  const { def } = board.foe;
  const { move } = memory;
  if (blows.length === 0) return [{ def, memory }];
  return blows.map((blow) => {
    const attack = attacks(...blow);
    const does = move.attack
      ? move.does.map((part) => (part === move.attack ? attack : part))
      : [attack, ...move.does];
    const changed = { ...move, does, attack };
    return {
      def: withMove(def, changed),
      memory: { ...memory, move: changed, odds: memory.odds / blows.length },
    };
  });
}

/** A move made from the intents alone. After it, the enemy goes on with any of its moves. */
function improvised({ enemy, foe, past }: EnemyOnBoard, blows: readonly Blow[]): Version[] {
  const { id, name, intents } = enemy;
  const seen = [...(past?.blows ?? []), ...blows.slice(0, 1)];
  const def = isUnknown(foe.def) && seen.length > 0 ? guessMonster(id, name, foe, seen, 1) : foe.def;
  const living = [...def.moves.values()].filter(({ whileDead }) => !whileDead);
  const next = isUnknown(def) ? def.first : living.map((move) => ({ move: move.id }));
  const ownAttacks = living.flatMap(({ attack }) => attack ?? []);
  const isSizeless = blows.length === 0 && attackIn(intents) !== undefined;
  const attackParts =
    isSizeless && ownAttacks.length > 0 ? ownAttacks : blows.map((blow) => attacks(...blow));
  const ways = (attackParts.length > 0 ? attackParts : [undefined]).flatMap((attack) =>
    guessMoves(foe, intents ?? [], attack).map((does, way): [readonly MovePart[], number] => [
      does,
      way === 0 ? 4 : 1,
    ]),
  );
  // Behind a question mark there is often no attack, and without any intent there mostly is.
  if (isVeiled(enemy))
    for (const attack of ownAttacks) ways.push([[attack], (intents ? 3 : 12) / ownAttacks.length]);
  return ways.map(([does, odds]) => {
    const move = compileMove(enemy.moveId ?? 'SHOWN', STRAY_INDEX, { does, next });
    return { def, memory: { move, queued: undefined, history: 0, picked: 0, memo: 0, odds } };
  });
}

/** Works out the enemy's move. Whatever its pattern says, the move does what the intent shows. */
export function recallEnemy(board: EnemyOnBoard): RecalledEnemy {
  const { foe, enemy } = board;
  const recalled = recollect(board);
  const blows = blowsBehind(board);
  // A move's id may outlive what it did.
  const keepsKind = ({ move }: FoeMemory): boolean =>
    isVeiled(enemy) || !move.attack === !attackIn(enemy.intents);
  const memories = recalled.memories.filter(keepsKind);
  const fit = memories.length > 0 ? recalled.fit : 'none';
  const versions =
    fit === 'none'
      ? improvised(board, blows)
      : memories.flatMap((memory) =>
          fit === 'kind' ? restated(board, memory, blows) : { def: foe.def, memory },
        );
  const adopt = (fight: Fight, { def, memory }: Version): void => {
    const copy = creatureOf(fight, foe.uid) as Foe;
    copy.def = def;
    adoptMemory(copy, memory);
  };
  const hidden = secret(
    versions.map((version) => [version, version.memory.odds] as const),
    adopt,
  );
  return { ...board, fit, memories, blow: blows[0], secret: hidden };
}
