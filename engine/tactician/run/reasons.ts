// One reason for a choice, from the numbers that ranked it.
import { meanBy, sumBy } from 'es-toolkit';
import { currentLanguage, t } from '#shared/text';
import { rulebook } from '../../game';
import type { Player } from '../../game/player';
import { potionsOf } from '../../game/run/belongings';
import { nameOf } from '../../game/words';
import { ranked } from '../board';
import type { Appraisal, Appraiser } from './appraiser';
import type { RunModel } from './chance';

/** The parts of a player whose changes are told apart. */
const PARTS = {
  deck: ({ deck, relics }: Player) => ({ deck, relics }),
  hp: ({ hp }: Player) => ({ hp }),
  maxHp: ({ maxHp }: Player) => ({ maxHp }),
  gold: ({ gold }: Player) => ({ gold }),
  potions: ({ potions }: Player) => ({ potions }),
};
type Part = keyof typeof PARTS;

/** The boss is what a deck is built for, so another fight is named only if it changes this much more. */
const BOSS_WEIGHT = 2;
const SLACK = 10;

export const percent = (chance: number): string => (100 * chance).toFixed(1);

function bossName({ where }: RunModel): string {
  const boss = rulebook.encounters.find(where.bosses?.[0] ?? '');
  return boss ? nameOf(boss, currentLanguage()) : t('reason.run.boss');
}

/** The fight ahead whose cost changes most, in the direction of `sign`: 1 for a gain. */
function fightReason(
  model: RunModel,
  player: Player,
  ends: readonly Player[],
  sign: number,
): string | undefined {
  const change = (read: (owner: Player) => number): { before: number; after: number; share: number } => {
    const before = read(player);
    const after = meanBy(ends, read);
    return { before, after, share: (sign * (before - after)) / (Math.max(0, before) + SLACK) };
  };
  const against = (
    foe: string,
    weight: number,
    read: (owner: Player) => number,
  ): { text: string; weight: number }[] => {
    const { before, after, share } = change(read);
    const [from, to] = [before, after].map((loss) => Math.max(0, Math.round(loss)));
    const text = t(sign > 0 ? 'reason.run.cuts' : 'reason.run.raises', { foe, before: from!, after: to! });
    return from === to ? [] : [{ text, weight: weight * share }];
  };
  const later = model.prospect(player).acts.flatMap(({ act }, at) => {
    const { before, after, share } = change((owner) => model.prospect(owner).acts[at]!.losses.bosses[0]!);
    const part = Math.round((100 * Math.abs(before - after)) / before);
    const text = t(sign > 0 ? 'reason.run.cutsLater' : 'reason.run.raisesLater', { act, percent: part });
    return at > 0 && part > 0 ? [{ text, weight: share }] : [];
  });
  const { rooms } = model;
  const fights = [
    ...(rooms.includes('boss')
      ? against(bossName(model), BOSS_WEIGHT, (owner) => model.bossLoss(owner))
      : []),
    ...(rooms.includes('elite')
      ? against(t('reason.run.elite'), 1, (owner) => model.prospect(owner).acts[0]!.losses.elite)
      : []),
    ...(rooms.includes('monster')
      ? against(t('reason.run.normal'), 1, (owner) => model.prospect(owner).acts[0]!.losses.normal)
      : []),
    ...later,
  ];
  return ranked(fights, ({ weight }) => weight).find(({ weight }) => weight > 0)?.text;
}

function partReason(
  { model, player }: Appraiser,
  part: Part,
  ends: readonly Player[],
  sign: number,
): string | undefined {
  if (part === 'deck') return fightReason(model, player, ends, sign);
  const read = (one: Player): number => (part === 'potions' ? potionsOf(one).length : one[part]);
  const [before, after] = [read(player), Math.round(meanBy(ends, read))];
  if (before === after) return undefined;
  const loss = Math.round(model.bossLoss(player));
  return t(`reason.run.${part}`, { before, after, loss, foe: bossName(model) });
}

/** Names the change that does most to move the chance of winning the way that it moves. */
export function reasonFor(appraiser: Appraiser, { chance, ends }: Appraisal, guessed = false): string {
  const { model, player } = appraiser;
  const before = model.chance(player);
  const sign = Math.sign(chance - before);
  const effects = (Object.keys(PARTS) as Part[]).map((part) => ({
    part,
    effect: sign * sumBy(ends, (end) => model.chance({ ...player, ...PARTS[part](end) }) - before),
  }));
  const [main] = ranked(effects, ({ effect }) => effect);
  const reason = main!.effect > 0 ? partReason(appraiser, main!.part, ends, sign) : undefined;
  if (reason) return reason;
  if (guessed) return t('reason.run.guess');
  return percent(before) === percent(chance)
    ? t('reason.run.same', { chance: percent(chance) })
    : t('reason.run.chance', { before: percent(before), after: percent(chance) });
}
