import { type Combat, enemyName } from '#shared/snapshot';
import { t } from '#shared/text';
import { amountOf, type Doubt, type Foe } from '../../rules';
import { cardName } from '../board';
import { flees, type Line } from './line';
import type { Play } from './opening';

const doubtsNamed = 3;
const debuffsNamed = ['VULNERABLE', 'WEAK', 'POISON', 'DOOM'] as const;

/** "Bash, Defend: lose 7 HP, Nibbit 36" */
export function lineLabel(line: Line, combat: Combat): string {
  return `${playsLabel(line.plays, combat)}: ${outcomeLabel(line, combat)}`;
}

/** "Bash (then Defend): lose 7 HP, Nibbit 36" */
export function singleMoveLabel(line: Line, combat: Combat): string {
  const rest = line.plays.slice(1);
  const then = rest.length > 0 ? ` ${t('tactician.line.then', { plays: playsLabel(rest, combat) })}` : '';
  return `${playsLabel(line.plays.slice(0, 1), combat)}${then}: ${outcomeLabel(line, combat)}`;
}

function playsLabel(plays: readonly Play[], combat: Combat): string {
  const several = combat.enemies.filter(({ alive }) => alive).length > 1;
  const runs: { name: string; count: number; target?: string }[] = [];
  for (const { card, potion, target, forAlly } of plays) {
    const name = card ? cardName(card) : potion.name;
    const enemy = several && target !== undefined ? nameAt(combat, target) : undefined;
    const aimedAt = forAlly ? t('tactician.line.partner') : enemy;
    const last = runs.at(-1);
    if (last?.name === name && last.target === aimedAt) last.count++;
    else runs.push({ name, count: 1, target: aimedAt });
  }
  const names = runs.map(
    ({ name, count, target }) => `${name}${count > 1 ? ` ×${count}` : ''}${target ? ` → ${target}` : ''}`,
  );
  return names.join(', ') || t('move.endTurn');
}

function outcomeLabel(line: Line, combat: Combat): string {
  const { hpLost, dies, draws, doubts } = line;
  const wins = line.wins && !line.fight.enemies.some(flees);
  const sure = isSure(line);
  const parts: string[] = [];
  if (wins) parts.push(t(sure ? 'tactician.line.wins' : 'tactician.line.mayWin'));
  if (dies) parts.push(t(sure ? 'tactician.line.dies' : 'tactician.line.mayDie'));
  else if (hpLost < 0) parts.push(t('tactician.line.heals', { hp: -hpLost }));
  else if (hpLost > 0 || !wins) parts.push(t('tactician.line.loses', { hp: hpLost }));
  if (!wins)
    parts.push(...line.end.enemies.flatMap((foe, index) => enemyOutcome(line, foe, index, combat) ?? []));
  if (draws && !wins) parts.push(t('tactician.line.draws'));
  const unsure = doubts.length > 0 ? ` ${t('tactician.line.unsure', { causes: causes(doubts) })}` : '';
  return parts.join(', ') + unsure;
}

/** Drawn cards can only improve on a line, so they put nothing but its losses in doubt. */
export function isSure({ doubts, draws, wins }: Line): boolean {
  return doubts.length === 0 && (wins || !draws);
}

function nameAt({ enemies }: Combat, index: number): string {
  return enemyName(enemies, enemies[index]?.key ?? '') ?? '?';
}

function enemyOutcome({ doubts, fight }: Line, foe: Foe, index: number, combat: Combat): string | undefined {
  const before = combat.enemies[index];
  if (!before?.alive) return undefined;
  const name = nameAt(combat, index);
  if (flees(fight.enemies[index]!)) return t('tactician.line.flees', { name });
  const random = doubts.some(({ kind }) => kind === 'random');
  if (foe.hp <= 0) return t(random ? 'tactician.line.mayKill' : 'tactician.line.kills', { name });
  const debuffs = debuffsNamed.flatMap((debuff) => {
    const id = `${debuff}_POWER`;
    const amount = amountOf(foe, id);
    const had = before.powers?.find((power) => power.id === id)?.amount ?? 0;
    return amount > 0 && amount >= had + (debuff === 'DOOM' ? 1 : 0)
      ? [`${t(`tactician.debuff.${debuff}`)} ${amount}`]
      : [];
  });
  if (foe.hp === before.hp && debuffs.length === 0) return undefined;
  const hp = `${random ? '~' : ''}${foe.hp}`;
  // "Nibbit #2 13" would read as one number.
  const left = /\d$/.test(name) ? t('tactician.line.left', { name, hp }) : `${name} ${hp}`;
  return `${left}${debuffs.length > 0 ? ` (${debuffs.join(', ')})` : ''}`;
}

function causes(doubts: readonly Doubt[]): string {
  const names = doubts.map(({ kind, name }) =>
    kind === 'random' || kind === 'intent' ? t(`tactician.doubt.${kind}`, { name }) : name,
  );
  const distinct = [...new Set(names)];
  return distinct.slice(0, doubtsNamed).join(', ') + (distinct.length > doubtsNamed ? '…' : '');
}
