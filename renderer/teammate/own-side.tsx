import type { ReactNode } from 'react';
import { type Action, actionKey } from '#shared/move';
import { isDriven } from '#shared/pause';
import { t } from '#shared/text';
import { BoardView } from '../board';
import { usePressGuard } from '../play/press-guard';
import { Button, call, usePanel } from '../ui';

const MOVES_ON: Action['kind'][] = ['endTurn', 'embark', 'proceed'];

/** The practice game has no window, so the player makes their Moves here. */
export function OwnSide(): ReactNode {
  const view = usePanel((state) => state.play.player);
  const { held, press } = usePressGuard();
  if (!view?.snapshot) return null;
  const { snapshot, moves, actions, seat, revision } = view;
  const offered = new Map(actions.map((action, index) => [actionKey(action), { action, index }]));
  return (
    <section className="stack tight" aria-label={t('teammate.ownSide')}>
      <h2 className="teammate-heading">{t('teammate.ownSide')}</h2>
      {snapshot.run && <BoardView snapshot={snapshot} />}
      {isDriven(view) ? (
        <p className="hint">{t('teammate.ownSide.driven')}</p>
      ) : (
        <div className="row teammate-moves" role="group" aria-label={t('teammate.ownSide.moves')}>
          {[...offered].map(([key, { action, index }]) => (
            <Button
              key={key}
              aria-pressed={
                action.kind === 'selectCharacter' ? action.character === snapshot.lobby?.selected : undefined
              }
              size="small"
              variant={MOVES_ON.includes(action.kind) ? 'primary' : 'default'}
              aria-disabled={held}
              onClick={() => press(() => call('play.choose', { seat, revision, list: 'moves', index }))}
            >
              {moves[index]}
            </Button>
          ))}
          {offered.size === 0 && !snapshot.outcome && <p className="hint">{t('teammate.ownSide.waiting')}</p>}
        </div>
      )}
    </section>
  );
}
