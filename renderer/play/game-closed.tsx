import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Button, call, Callout, EmptyState, Page, usePanel } from '../ui';
import { OtherGames } from './other-games';

/** Says that autoplay will go on by itself, while the game is closed or back in its menus. */
export function StillToResume(): ReactNode {
  const autoplay = usePanel((state) => state.play.interrupted?.autoplay);
  return autoplay ? <Callout>{t('playTab.closed.autoplay')}</Callout> : null;
}

/** The Play tab after the game has closed in the middle of a run. */
export function GameClosed(): ReactNode {
  return (
    <Page>
      <OtherGames />
      <StillToResume />
      <EmptyState icon={Unplug} title={t('playTab.closed.title')} text={t('playTab.closed.text')}>
        <Button onClick={() => call('play.dismissInterrupted')}>{t('playTab.closed.dismiss')}</Button>
      </EmptyState>
    </Page>
  );
}
