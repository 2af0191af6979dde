import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { BoardView } from '../board';
import { Badge, Button, call, Section, usePanel } from '../ui';

/** The practice game has no window, so the player makes their Moves here. */
export function OwnSide(): ReactNode {
  const view = usePanel((state) => state.play.player);
  if (!view?.snapshot) return null;
  const { snapshot, revision, moves, actions, driver } = view;
  const offered = moves
    .map((label, index) => ({ label, index }))
    .filter(({ label, index }) => moves.indexOf(label) === index);
  const movesOn = (index: number): boolean =>
    ['endTurn', 'embark', 'proceed'].includes(actions[index]?.kind ?? '');
  return (
    <Section title={t('teammate.ownSide')} actions={<Badge tone="info">{t('teammate.practice')}</Badge>}>
      {snapshot.run && <BoardView snapshot={snapshot} />}
      {driver !== 'player' ? (
        <p className="hint">{t('teammate.ownSide.driven')}</p>
      ) : (
        <div className="row teammate-moves" role="group" aria-label={t('teammate.ownSide.moves')}>
          {offered.map(({ label, index }) => (
            <Button
              key={label}
              size="small"
              variant={movesOn(index) ? 'primary' : 'default'}
              onClick={() => call('play.choose', { revision, list: 'moves', index })}
            >
              {label}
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
