import type { ReactNode } from 'react';
import type { Run } from '#shared/snapshot';
import { t } from '#shared/text';
import { Stack } from '../ui';
import { CardGrid } from './cards';
import { Chip } from './creatures';

export function Deck({ run }: { run?: Run }): ReactNode {
  return (
    <Stack>
      <ul className="chips plain-list" aria-label={t('playTab.relics')}>
        {run?.relics?.map((relic, index) => (
          <Chip key={index} of={relic} kind="relic" figure={relic.counter} />
        ))}
      </ul>
      {run?.deck ? (
        <CardGrid label={t('playTab.deck')} cards={run.deck} grouped />
      ) : (
        <p className="hint">{t('playTab.noDeck')}</p>
      )}
      {run?.deckIsPartial && <p className="hint">{t('playTab.partialDeck')}</p>}
    </Stack>
  );
}
