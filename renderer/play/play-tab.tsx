import './play.css';
import { lazy, type ReactNode } from 'react';
import { usePanel } from '../ui';
import { Welcome } from './welcome';

const GameView = lazy(async () => ({ default: (await import('./game-view')).GameView }));

export function PlayTab(): ReactNode {
  const game = usePanel((state) => state.games.connected);
  const view = usePanel((state) => state.play.player);
  return game && view ? <GameView game={game} view={view} /> : <Welcome />;
}
