import type { EnemyChange, Gist, NamedPlay, Option, TurnOutcome } from './decision';
import type { RoomKind } from './snapshot';
import { t } from './text';

const ROOMS_NAMED = 5;
const DOUBTS_NAMED = 3;

/** An Option in words: what to do, and what comes of it. */
export interface OptionWords {
  action: string;
  result?: string;
}

export function optionWords({
  label,
  gist,
  outcome,
}: Pick<Option, 'label' | 'gist' | 'outcome'>): OptionWords {
  return gist ? gistWords(gist, outcome) : { action: label };
}

/** "Bash, Defend: lose 7 HP, Nibbit 44 → 36" */
export function labelOf(gist: Gist, outcome?: TurnOutcome): string {
  const { action, result } = gistWords(gist, outcome);
  return result ? `${action}${separatorOf(gist)}${result}` : action;
}

/** What stands between the action and its result. */
export const separatorOf = (gist: Gist | undefined): string => (gist?.kind === 'route' ? ' … ' : ': ');

function gistWords(gist: Gist, outcome?: TurnOutcome): OptionWords {
  switch (gist.kind) {
    case 'turn': {
      const later = gist.later?.length
        ? ` ${t('tactician.line.then', { plays: playsText(gist.later) })}`
        : '';
      return { action: playsText(gist.plays) + later, result: outcome && outcomeText(outcome) };
    }
    case 'route':
      return routeWords(gist.rooms, gist.column);
    case 'basket':
      return { action: t('tactician.shop.basket', { items: gist.items.join(', '), gold: gist.gold }) };
  }
}

function playsText(plays: NamedPlay[]): string {
  const repeats: { name: string; target?: string; count: number }[] = [];
  for (const { name, target: enemy, onPartner } of plays) {
    const target = onPartner ? t('tactician.line.partner') : enemy;
    const last = repeats.at(-1);
    if (last?.name === name && last.target === target) last.count++;
    else repeats.push({ name, target, count: 1 });
  }
  // Plays in a row at one target name it once: "Bash + Strike → Nibbit".
  const names = repeats.map(({ name, count, target }, at) => {
    const next = repeats[at + 1];
    const play = count > 1 ? `${name} ×${count}` : name;
    if (target && next?.target === target) return `${play} + `;
    return `${play}${target ? ` → ${target}` : ''}${next ? ', ' : ''}`;
  });
  return names.join('') || t('move.endTurn');
}

function outcomeText({ hpLost, certain, dies, wins, draws, enemies = [], doubts = [] }: TurnOutcome): string {
  const parts: string[] = [];
  if (wins) parts.push(t(certain ? 'tactician.line.wins' : 'tactician.line.mayWin'));
  if (dies) parts.push(t(certain ? 'tactician.line.dies' : 'tactician.line.mayDie'));
  else if (hpLost < 0) parts.push(t('tactician.line.heals', { hp: -hpLost }));
  else if (hpLost > 0 || !wins) parts.push(t('tactician.line.loses', { hp: hpLost }));
  if (!wins) parts.push(...enemies.map(enemyText));
  if (draws && !wins) parts.push(t('tactician.line.draws'));
  const names = new Set(
    doubts.map(({ cause, name }) => (cause === 'unknown' ? name : t(`tactician.doubt.${cause}`, { name }))),
  );
  const causes = [...names].slice(0, DOUBTS_NAMED).join(', ') + (names.size > DOUBTS_NAMED ? '…' : '');
  return parts.join(', ') + (causes && ` ${t('tactician.line.unsure', { causes })}`);
}

function enemyText({ name, hpBefore, hp, rough, flees, debuffs = [] }: EnemyChange): string {
  if (flees) return t('tactician.line.flees', { name });
  if (hp <= 0) return t(rough ? 'tactician.line.mayKill' : 'tactician.line.kills', { name });
  const figure = hp === hpBefore ? `${hp}` : `${hpBefore} → ${rough ? '~' : ''}${hp}`;
  // "Nibbit #2 13" would read as one number.
  const left = /\d$/.test(name) ? t('tactician.line.left', { name, hp: figure }) : `${name} ${figure}`;
  const applied = debuffs.map(({ id, amount }) => `${t(`tactician.debuff.${id}`)} ${amount}`).join(', ');
  return applied ? `${left} (${applied})` : left;
}

function routeWords(rooms: RoomKind[], column: number): OptionWords {
  const count = (kind: RoomKind): number => rooms.filter((room) => room === kind).length;
  const [first = '', ...next] = rooms.slice(0, ROOMS_NAMED).map((room) => t(`move.room.${room}`));
  const totals = {
    fights: count('monster'),
    elites: count('elite'),
    rests: count('rest'),
    shops: count('shop'),
  };
  return {
    action: [t('move.travel', { room: first, column }), ...next].join(' → '),
    result: rooms.length > ROOMS_NAMED ? t('board.route.totals', totals) : undefined,
  };
}
