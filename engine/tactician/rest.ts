import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { canUpgrade } from '../game/fight';
import type { Outcome, ScreenOf } from '../game/run';
import { remove } from '../game/run/outcomes';
import { openRestSite } from '../game/run/rooms/options';
import { asOption, cardName, type MoveOf, movesOf } from './board';
import type { PlanContext } from './context';
import type { Appraiser } from './run/appraiser';
import { bestEdits } from './run/edits';
import { isStrange, shownAs } from './run/offers';
import { readOutcomes } from './run/option-text';
import { appraiserOn, type Candidate, verdictOn } from './run/verdict';

const UPGRADES_OFFERED = 8;

function recordedOptions({ run, climber }: Appraiser): Map<string, readonly Outcome[]> {
  const visitor = { ...climber, agenda: [] };
  openRestSite(run, visitor);
  const [{ options }] = visitor.agenda as unknown as [ScreenOf<'restSite'>];
  return new Map<string, readonly Outcome[]>([
    ...options.map(({ id, outcomes }) => [id, outcomes] as const),
    ['MEND', [{ kind: 'mend' }]],
    // The first game's.
    ['REST', [{ kind: 'rest' }]],
    ['TOKE', [remove(1)]],
    ['RECALL', []],
  ]);
}

export function decideRest(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const appraiser = appraiserOn(snapshot, context);
  const recorded = recordedOptions(appraiser);
  const { partner } = appraiser.model.where;
  const candidates = movesOf(board, 'restOption').flatMap((move): Candidate[] => {
    const id = move.action.option.toUpperCase();
    const upgrades = id === 'SMITH' ? smithing(appraiser, move, snapshot) : [];
    if (upgrades.length > 0) return upgrades;
    const text = snapshot.rest?.find((shown) => shown.id === move.action.option)?.text ?? '';
    const outcomes = recorded.get(id);
    const why =
      id === 'MEND' && partner ? t('reason.run.mend', { hp: partner.hp, maxHp: partner.maxHp }) : undefined;
    return [
      {
        option: asOption(move, why),
        appraisal: appraiser.after(outcomes ?? readOutcomes(text)),
        guessed: !outcomes,
      },
    ];
  });
  return verdictOn(appraiser, candidates);
}

/** None where the mod doesn't list the deck. */
function smithing(appraiser: Appraiser, move: MoveOf<'restOption'>, snapshot: Snapshot): Candidate[] {
  const cards = appraiser.player.deck.filter((card) => canUpgrade(card) && shownAs(card, snapshot));
  return bestEdits(appraiser, { does: 'upgrade' }, cards)
    .slice(0, UPGRADES_OFFERED)
    .map(({ items: [card], appraisal }) => {
      const shown = shownAs(card!, snapshot)!;
      return {
        option: {
          label: t('move.select.upgrade', { name: cardName(shown) }),
          steps: [move.action, { kind: 'selectCard', card: shown.key }],
        },
        appraisal,
        guessed: isStrange(card!, snapshot),
      };
    });
}
