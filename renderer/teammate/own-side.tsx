import type { ReactNode } from 'react';
import type { SeatView } from '#shared/contract/play';
import { type Action, actionKey } from '#shared/move';
import { toNotice } from '#shared/notice';
import { t } from '#shared/text';
import { BoardView } from '../board';
import { Button, call, usePanel } from '../ui';

const MOVES_ON: Action['kind'][] = ['endTurn', 'embark', 'proceed'];

const turnOf = ({ snapshot }: SeatView): string =>
  `${snapshot?.run?.floor} ${snapshot?.screen} ${snapshot?.combat?.turn}`;

/** A click stands if the teammate changed the board under it and the Move is still there. */
async function choose(view: SeatView, key: string): Promise<void> {
  const index = view.actions.map(actionKey).indexOf(key);
  try {
    await call('play.choose', { revision: view.revision, list: 'moves', index });
  } catch (error) {
    const now = toNotice(error).message.key === 'play.stale' && (await call('panel.state')).play.player;
    const stands = now && now.revision !== view.revision && turnOf(now) === turnOf(view);
    if (!stands || !now.actions.map(actionKey).includes(key)) throw error;
    await choose(now, key);
  }
}

/** The practice game has no window, so the player makes their Moves here. */
export function OwnSide(): ReactNode {
  const view = usePanel((state) => state.play.player);
  if (!view?.snapshot) return null;
  const { snapshot, moves, actions, driver } = view;
  const offered = new Map(
    actions.map((action, index) => [actionKey(action), { action, label: moves[index] }]),
  );
  return (
    <section className="stack tight" aria-label={t('teammate.ownSide')}>
      <h2 className="teammate-heading">{t('teammate.ownSide')}</h2>
      {snapshot.run && <BoardView snapshot={snapshot} />}
      {driver !== 'player' ? (
        <p className="hint">{t('teammate.ownSide.driven')}</p>
      ) : (
        <div className="row teammate-moves" role="group" aria-label={t('teammate.ownSide.moves')}>
          {[...offered].map(([key, { action, label }]) => (
            <Button
              key={key}
              aria-pressed={
                action.kind === 'selectCharacter' ? action.character === snapshot.lobby?.selected : undefined
              }
              size="small"
              variant={MOVES_ON.includes(action.kind) ? 'primary' : 'default'}
              onClick={() => choose(view, key)}
            >
              {label}
            </Button>
          ))}
          {offered.size === 0 && !snapshot.outcome && <p className="hint">{t('teammate.ownSide.waiting')}</p>}
        </div>
      )}
    </section>
  );
}
