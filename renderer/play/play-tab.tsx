import './play.css';
import type { ReactNode } from 'react';
import { onDemand, usePanel } from '../ui';
import { Welcome } from './welcome';

const GameView = onDemand(async () => (await import('./game-view')).GameView);

export function PlayTab(): ReactNode {
  const game = usePanel((state) => state.games.connected);
  const view = usePanel((state) => state.play.player);
  return game && view ? <GameView game={game} view={view} /> : <Welcome />;
}
