// How enemies enter the fight, and make their moves.
import { shownDamage } from './amounts';
import { attackHeroes } from './attacks';
import { type Creature, Foe } from './creature';
import { gainBlock } from './damage';
import { fireEach } from './dispatch';
import { coopScale, type Fight, livingHeroes } from './fight';
import { On } from './hooks';
import { appended } from './lists';
import { type MonsterMove, type MovePart, scaled, type Spawn, STUNNED } from './monster';
import { pickFirstMove } from './patterns';
import { addCard, token } from './piles';
import { applyPower } from './powers';

/** What solo HP comes to in this fight. */
export function scaledHp({ fight }: Foe, hp: number): number {
  return Math.floor(hp * coopScale(fight) + 1e-6);
}

/** Enemies of one fight differ in HP where their range allows it. */
function rollHp(foe: Foe): number {
  const { fight, def } = foe;
  const least = scaled(foe, def.hp[0]);
  const most = scaled(foe, def.hp[1]);
  if (least === most) return scaledHp(foe, least);
  for (let tries = 8; ; tries--) {
    const hp = scaledHp(foe, fight.random.between(least, most));
    if (tries === 0 || !fight.foes.some(({ maxHp }) => maxHp === hp)) return hp;
  }
}

/** Puts an enemy in its place. It has no powers and no move until `awaken`. */
export function placeFoe(fight: Fight, spawn: Spawn): Foe {
  const isPlain = typeof spawn === 'string';
  const def = fight.setting.rulebook.monsters.get(isPlain ? spawn : spawn.id);
  const foe = new Foe(fight, fight.nextUid++, def, STUNNED);
  const { foes } = fight;
  const last = foes.length > 0 ? foes[foes.length - 1]!.slot : -1;
  foe.slot = (isPlain ? undefined : spawn.slot) ?? last + 1;
  if (!isPlain) foe.memo = spawn.memo ?? 0;
  foe.hp = foe.maxHp = rollHp(foe);
  const all = appended(foes, foe);
  fight.foes = foe.slot < last ? all.sort((a, b) => a.slot - b.slot) : all;
  if (def.asks) fight.mayAsk = true;
  return foe;
}

export function awaken(foe: Foe, spawn: Spawn): void {
  const { def } = foe;
  const { powers } = def;
  for (let at = 0; at < powers.length; at++)
    applyPower(foe, powers[at]![0], scaled(foe, powers[at]![1]), foe);
  def.enters?.(foe);
  pickFirstMove(foe, typeof spawn === 'string' ? undefined : spawn.first);
}

/** One that joins in the enemies' turn doesn't act before the next. */
export function summonFoe(fight: Fight, spawn: Spawn): Foe {
  const foe = placeFoe(fight, spawn);
  awaken(foe, spawn);
  fireEach(livingHeroes(fight), On.foeJoined, foe);
  return foe;
}

export function amountOfPart(foe: Foe, { amount, more }: MovePart): number {
  return scaled(foe, amount) + (more === undefined ? 0 : more(foe));
}

export function timesOfPart(foe: Foe, { times, moreTimes }: MovePart): number {
  return scaled(foe, times) + (moreTimes === undefined ? 0 : moreTimes(foe));
}

export function willAct(foe: Foe): boolean {
  return !foe.gone && (foe.hp > 0 || foe.move.whileDead === true);
}

/** What a move would deal to a player before Block, if it were made now. */
export function threatOf(
  foe: Foe,
  target: Creature | undefined,
  { attack: part }: MonsterMove = foe.move,
): number {
  if (part === undefined || !willAct(foe)) return 0;
  return shownDamage(foe, target, amountOfPart(foe, part)) * timesOfPart(foe, part);
}

/** Block from a monster's move, which co-op doubles. */
export function guard(foe: Foe, amount: number): void {
  gainBlock(foe, amount * foe.fight.heroes.length);
}

function debuffHeroes(foe: Foe, id: string, amount: number): void {
  const { hero, partner } = foe.fight;
  applyPower(hero, id, amount, foe);
  if (partner !== undefined) applyPower(partner, id, amount, foe);
}

function burdenHeroes(foe: Foe, { id, pile = 'discard' }: MovePart, count: number): void {
  const heroes = livingHeroes(foe.fight);
  for (let at = 0; at < heroes.length; at++) {
    const card = token(heroes[at]!, id!);
    for (let left = count; left > 0; left--) addCard(heroes[at]!, card, pile);
  }
}

function doPart(foe: Foe, part: MovePart): void {
  const amount = amountOfPart(foe, part);
  switch (part.op) {
    case 'attack':
      return attackHeroes(foe, amount, timesOfPart(foe, part));
    case 'block':
      return guard(foe, amount);
    case 'buff':
      return void applyPower(foe, part.id!, amount, foe);
    case 'special':
      return part.run?.(foe, amount);
    case 'debuff':
      return debuffHeroes(foe, part.id!, amount);
    case 'cards':
      return burdenHeroes(foe, part, amount);
  }
}

export function makeMove(foe: Foe): void {
  const { does, counted } = foe.move;
  foe.acted = true;
  for (let at = 0; at < does.length && foe.fight.outcome === undefined; at++) doPart(foe, does[at]!);
  if (counted) foe.memo++;
}
