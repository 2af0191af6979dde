import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import {
  asOption,
  cardName,
  health,
  type MoveOf,
  movesOf,
  ranked,
  type Scored,
  toDecision,
  uniqueBy,
} from './board';
import type { PlanContext } from './context';
import { floorsToBoss } from './memory';
import { upgradeRating } from './ratings/cards';
import { plainId } from './ratings/ids';
import { hpPrice } from './ratings/prices';

const healShare = 0.3;
const upgradesOffered = 8;
const plainLead = 15;
/** The worth in HP of what relics and quests add to a rest site. */
const extras: Record<string, number> = {
  DIG: 20,
  HATCH: 18,
  COOK: 20,
  LIFT: 13,
  TOKE: 11,
  CLONE: 9,
  RECALL: 0,
};

export function decideRest(board: Board, { memory }: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const beforeBoss = floorsToBoss(memory, snapshot) === 1;
  const healing = (share: number, maxHp = 75): number =>
    Math.min(healShare, 1 - share) * maxHp * hpPrice(share) * (beforeBoss ? 1 : 0.45);

  const rate = (move: MoveOf<'restOption'>): Scored[] => {
    const id = plainId(move.action.option);
    if (id === 'SMITH') return smithOptions(move, snapshot);
    if (id === 'HEAL' || id === 'REST') {
      const why = beforeBoss ? t('tactician.why.bossNext') : undefined;
      return [{ option: asOption(move, why), score: healing(health(snapshot), snapshot.run?.maxHp) }];
    }
    const partner =
      snapshot.partners?.find(({ key }) => key === move.action.target) ?? snapshot.partners?.[0];
    const mend =
      id === 'MEND' && partner?.maxHp ? 0.9 * healing(partner.hp / partner.maxHp, partner.maxHp) : undefined;
    return [{ option: asOption(move), score: mend ?? extras[id] ?? 5 }];
  };
  return toDecision(movesOf(board, 'restOption').flatMap(rate), plainLead);
}

function smithOptions(move: MoveOf<'restOption'>, { run }: Snapshot): Scored[] {
  const cards = uniqueBy(ranked(run?.deck ?? [], upgradeRating), ({ id }) => id).filter(
    (card) => upgradeRating(card) > 0,
  );
  if (cards.length === 0 || run?.deckIsPartial) return [{ option: asOption(move), score: 11 }];
  return cards.slice(0, upgradesOffered).map((card) => ({
    option: {
      label: t('move.select.upgrade', { name: cardName(card) }),
      steps: [move.action, { kind: 'selectCard', card: card.key }],
    },
    score: upgradeRating(card),
  }));
}
