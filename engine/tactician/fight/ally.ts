import type { Snapshot } from '#shared/snapshot';
import { ranked } from '../board';
import type { PlanContext } from '../context';
import { startOf } from './opening';
import { cardsOnly, search } from './search';
import { type Ally, type Situation, situationOf } from './situation';

const budget = 500;

/** The partner who is nearest to death, and what their hand can still do where it is known. */
export function allyOf(snapshot: Snapshot, context: PlanContext, { root }: Situation): Ally | undefined {
  const living = snapshot.partners?.filter(({ alive }) => alive) ?? [];
  const [partner] = ranked(living, ({ hp, block }) => -hp - block);
  if (!partner) return undefined;
  const ally: Ally = { key: partner.key, hp: partner.hp, block: partner.block, damage: 0, kills: [] };
  const view = context.partner;
  const stillPlaying =
    !partner.endedTurn && !view?.waitingFor && view?.combat?.turn === snapshot.combat?.turn;
  const theirs = view && stillPlaying && situationOf(view, { ...context, orders: [] });
  if (!theirs) return ally;

  const lines = search(startOf(theirs.root), theirs, cardsOnly, budget);
  const best = ranked(lines, ({ score }) => score)[0]!;
  const sure = best.doubts.every(({ kind }) => kind !== 'random' && kind !== 'card');
  // Both games list the enemies in one order, while their keys may differ.
  const kills = root.enemies.flatMap(({ hp, info }, index) => {
    const foe = best.fight.enemies[index];
    return sure && hp > 0 && foe?.info.id === info.id && foe.hp <= 0 ? [index] : [];
  });
  const endsFight = kills.length === root.enemies.filter(({ hp }) => hp > 0).length;
  return {
    ...ally,
    block: Math.max(ally.block, best.fight.player.block),
    damage: best.damage,
    kills: endsFight ? [] : kills,
  };
}
