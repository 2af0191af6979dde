import type { ReactNode } from 'react';
import { type Action, actionKey } from '#shared/move';
import { t } from '#shared/text';
import { BoardView } from '../board';
import { Badge, Button, call, Section, usePanel } from '../ui';

const MOVES_ON: Action['kind'][] = ['endTurn', 'embark', 'proceed'];

/** The practice game has no window, so the player makes their Moves here. */
export function OwnSide(): ReactNode {
  const view = usePanel((state) => state.play.player);
  if (!view?.snapshot) return null;
  const { snapshot, revision, moves, actions, driver } = view;
  const keys = actions.map(actionKey);
  const offered = actions
    .map((action, index) => ({ action, index, key: keys[index]! }))
    .filter(({ key, index }) => keys.indexOf(key) === index);
  return (
    <Section title={t('teammate.ownSide')} actions={<Badge tone="info">{t('teammate.practice')}</Badge>}>
      {snapshot.run && <BoardView snapshot={snapshot} />}
      {driver !== 'player' ? (
        <p className="hint">{t('teammate.ownSide.driven')}</p>
      ) : (
        <div className="row teammate-moves" role="group" aria-label={t('teammate.ownSide.moves')}>
          {offered.map(({ action, index, key }) => (
            <Button
              key={key}
              aria-pressed={
                action.kind === 'selectCharacter' ? action.character === snapshot.lobby?.selected : undefined
              }
              size="small"
              variant={MOVES_ON.includes(action.kind) ? 'primary' : 'default'}
              onClick={() => call('play.choose', { revision, list: 'moves', index })}
            >
              {moves[index]}
            </Button>
          ))}
          {offered.length === 0 && !snapshot.outcome && (
            <p className="hint">{t('teammate.ownSide.waiting')}</p>
          )}
        </div>
      )}
    </Section>
  );
}
