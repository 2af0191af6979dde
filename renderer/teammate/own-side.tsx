import { type ReactNode, useState } from 'react';
import type { SeatView } from '#shared/contract/play';
import { type Action, actionKey } from '#shared/move';
import { isDriven } from '#shared/pause';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { type BoardClicks, BoardView, ClicksContext, subjectOf } from '../board';
import { usePressGuard } from '../play/press-guard';
import { Button, call, showFailure, usePanel } from '../ui';

const MOVES_ON: Action['kind'][] = ['endTurn', 'embark', 'proceed', 'confirm'];

interface ListedMove {
  action: Action;
  label: string;
  index: number;
}

/** Twins are listed once. */
function listedMoves({ actions, moves }: SeatView): ListedMove[] {
  const listed = actions.map((action, index) => ({ action, index, label: moves[index] ?? '' }));
  return [...new Map(listed.map((move) => [actionKey(move.action), move])).values()];
}

/** The practice game has no window, so the player makes their Moves here. */
export function OwnSide(): ReactNode {
  const view = usePanel((state) => state.play.player);
  if (!view?.snapshot) return null;
  const { screen, run, combat } = view.snapshot;
  return (
    <section className="stack tight" aria-label={t('teammate.ownSide')}>
      <h2 className="teammate-heading">{t('teammate.ownSide')}</h2>
      {isDriven(view) ? (
        <>
          {run && <BoardView snapshot={view.snapshot} />}
          <p className="hint">{t('teammate.ownSide.driven')}</p>
        </>
      ) : (
        <PlayableBoard
          view={view}
          snapshot={view.snapshot}
          turn={`${run?.floor} ${screen} ${combat?.turn}`}
        />
      )}
    </section>
  );
}

interface PlayableBoardProps {
  view: SeatView;
  snapshot: Snapshot;
  /** A card that was picked up is put down when this changes. */
  turn: string;
}

function PlayableBoard({ view, snapshot, turn }: PlayableBoardProps): ReactNode {
  const partnerVote = usePanel((state) => state.teammate.vote);
  const { held, press } = usePressGuard();
  const [picked, setPicked] = useState<{ subject: string; spot: string; turn: string }>();
  // No state says which bundle waits for Confirm.
  const [bundle, setBundle] = useState<{ plan: Action[]; turn: string }>();
  const moves = listedMoves(view);
  const about = (subject: string): ListedMove[] =>
    moves.filter(({ action }) => subjectOf(action) === subject);
  const aimed = picked?.turn === turn ? about(picked.subject) : [];
  const targets = new Map(
    aimed.flatMap((move) =>
      'target' in move.action && move.action.target ? [[move.action.target, move]] : [],
    ),
  );
  const onBoard = moves.filter(({ action }) => subjectOf(action));

  function play({ index, action }: ListedMove): unknown {
    return press(() => {
      setPicked(undefined);
      setBundle(action.kind === 'takeBundle' ? { plan: [action], turn } : undefined);
      return call('play.choose', { seat: view.seat, revision: view.revision, list: 'moves', index });
    });
  }

  const clicks: BoardClicks = {
    labels: new Map([
      ...onBoard.map(({ action, label }): [string, string] => {
        const subject = subjectOf(action);
        const card = snapshot.combat?.hand.find(({ key }) => key === subject);
        return [subject, card && about(subject).length > 1 ? card.name : label];
      }),
      ...[...targets].map(([key, { label }]): [string, string] => [key, label]),
    ]),
    aiming: aimed.length > 0 ? picked?.spot : undefined,
    held,
    partnerVote,
    click(subject, spot) {
      const [only, ...more] = targets.has(subject) ? [targets.get(subject)!] : about(subject);
      if (more.length > 0) setPicked(clicks.aiming === spot ? undefined : { subject, spot, turn });
      else if (only) Promise.resolve(play(only)).catch(showFailure);
    },
  };

  const buttons = aimed.length > 0 ? aimed : moves.filter((move) => !onBoard.includes(move));
  const idle = moves.length === 0 && !snapshot.outcome;
  return (
    <>
      <ClicksContext value={clicks}>
        {snapshot.run && (
          <BoardView snapshot={snapshot} plan={bundle?.turn === turn ? bundle.plan : undefined} />
        )}
      </ClicksContext>
      <div className="row teammate-moves" role="group" aria-label={t('teammate.ownSide.moves')}>
        {aimed.length > 0 && <p className="hint">{t('teammate.ownSide.aim')}</p>}
        {buttons.map((move) => (
          <Button
            key={actionKey(move.action)}
            aria-pressed={
              move.action.kind === 'selectCharacter'
                ? move.action.character === snapshot.lobby?.selected
                : undefined
            }
            size="small"
            variant={MOVES_ON.includes(move.action.kind) ? 'primary' : 'default'}
            aria-disabled={held}
            onClick={() => play(move)}
          >
            {move.label}
          </Button>
        ))}
        {aimed.length > 0 ? (
          <Button size="small" variant="ghost" onClick={() => setPicked(undefined)}>
            {t('ui.cancel')}
          </Button>
        ) : (
          onBoard.length > 0 && <p className="hint">{t('teammate.ownSide.hint')}</p>
        )}
        {idle && <p className="hint">{t('teammate.ownSide.waiting')}</p>}
      </div>
    </>
  );
}
