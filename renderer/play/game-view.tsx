import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameInfo } from '#shared/contract/games';
import type { SeatView } from '#shared/contract/play';
import { isDriven } from '#shared/pause';
import { t } from '#shared/text';
import { PlaySection } from '../settings/play-section';
import { EmptyState, Page } from '../ui';
import { Controls, Stops } from './controls';
import { StillToResume } from './game-closed';
import { OtherGames } from './other-games';
import { RunSetup } from './run-setup';
import { RunView, WhoPlays } from './run-view';

/** The Play tab while a game is connected. */
export function GameView({ game, view }: { game: GameInfo; view: SeatView }): ReactNode {
  const { snapshot } = view;
  const inMenus = snapshot?.screen === 'menu' || (snapshot?.screen === 'lobby' && !snapshot.lobby?.coop);
  const unread = !snapshot && !game.abilities.includes('quietReads');
  const settingUp = inMenus && !isDriven(view) && !(view.driver === 'advice' && game.practice);
  if (settingUp || unread)
    return (
      <Page>
        <OtherGames />
        <Stops view={view} />
        <StillToResume />
        {unread && (
          <>
            <Controls game={game} view={view} />
            <EmptyState icon={EyeOff} title={t('playTab.noBoard')} text={t('mods.lacks.quietReads')} />
          </>
        )}
        <RunSetup game={game} view={view} />
        <WhoPlays view={view} />
        <PlaySection />
      </Page>
    );
  return (
    <Page wide className="play">
      <OtherGames />
      <RunView view={view}>
        <Controls game={game} view={view} />
        <Stops view={view} />
      </RunView>
    </Page>
  );
}
