import './play.css';
import './advice.css';
import type { ReactNode } from 'react';
import { onDemand, usePanel } from '../ui';
import { GameClosed } from './game-closed';
import { Welcome } from './welcome';

const GameView = onDemand(async () => (await import('./game-view')).GameView);

export function PlayTab(): ReactNode {
  const game = usePanel((state) => state.games.connected);
  const view = usePanel((state) => state.play.player);
  const interrupted = usePanel((state) => state.play.interrupted !== undefined);
  if (game && view) return <GameView game={game} view={view} />;
  return interrupted ? <GameClosed /> : <Welcome />;
}
