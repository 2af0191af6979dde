import { Maximize2, Minimize2, Pause, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PanelState } from '#shared/contract/index';
import { canPause } from '#shared/pause';
import { render, t } from '#shared/text';
import { activityText, activityTone } from '../board/activity';
import {
  Button,
  Dot,
  formatCompact,
  formatCost,
  IconButton,
  Meter,
  nextSteps,
  send,
  type Tone,
  updateSettings,
  usePanel,
} from '../ui';

/** Always there: the game, who drives and what they do, spending, and Pause. */
export function Header(): ReactNode {
  const state = usePanel();
  const { pinned, mini } = state.settings.window;
  const pausable = canPause(state);
  const { tone, text } = status(state);
  return (
    <header className="header">
      <Dot tone={tone} />
      <h1 className="truncate">{gameName(state)}</h1>
      <div className="header-buttons">
        {state.window.desktop && (
          <IconButton
            icon={Pin}
            label={t('window.pin')}
            size="small"
            pressed={pinned}
            onClick={() => updateSettings('window', { pinned: !pinned })}
          />
        )}
        <IconButton
          icon={mini ? Maximize2 : Minimize2}
          label={t(mini ? 'window.full' : 'window.mini')}
          size="small"
          onClick={() => updateSettings('window', { mini: !mini })}
        />
        <Button
          icon={Pause}
          size="small"
          variant={pausable ? 'primary' : 'default'}
          aria-disabled={!pausable}
          onClick={() => send('panel.pause')}
        >
          {t('window.pause')}
        </Button>
      </div>
      <div className="header-line">
        <p className="header-status truncate" title={text}>
          {text}
        </p>
        <Spending />
      </div>
    </header>
  );
}

function gameName({ games: { connected }, play }: PanelState): string {
  if (!connected) return t('window.noGame');
  if (connected.practice) return t('window.practiceGame');
  const game = play.player?.snapshot?.game;
  return game ? `${t(`window.${game}`)} · ${connected.modName}` : connected.modName;
}

const arenaText = ({ done, total }: { done: number; total: number }): string =>
  t('window.arena', { done, total });

function status({
  games,
  arena,
  teammate: { delay, outOfPlay },
  play: { player, teammate, interrupted },
}: PanelState): {
  tone: Tone;
  text: string;
} {
  const [fault] = games.notices;
  const playing = [player, teammate].some((view) => view && view.driver !== 'player');
  if (arena.progress && !playing) return { tone: 'mate', text: arenaText(arena.progress) };
  if (!games.connected || !player)
    return interrupted
      ? { tone: 'warn', text: t('playTab.closed.title') }
      : { tone: 'neutral', text: t('window.looking') };
  if (fault) return { tone: 'warn', text: render(fault.message) };

  const busy = player.driver !== 'player';
  const shown = teammate && !busy ? teammate : player;
  const tone = activityTone(shown.activity);
  const driver =
    player.driver === 'agent' ? t('board.chooser.agent') : (player.model ?? t('board.chooser.tactician'));
  const who = shown === teammate ? t('window.teammate') : busy ? driver : t('window.youPlay');
  if (shown.activity.kind === 'idle') return { tone: 'good', text: who };
  const { activity } = shown;
  const waitsForYou = shown === teammate && activity.kind === 'waiting' && activity.for === 'partner';
  const waitsFor = delay ? 'board.waiting.game' : outOfPlay ? 'board.idle' : 'board.waiting.player';
  const doing = waitsForYou ? t(waitsFor) : activityText(shown);
  const saysItAll =
    activity.kind === 'finished' ||
    (tone === 'warn' && shown === player) ||
    (activity.kind === 'thinking' && activity.model === who);
  return {
    tone: tone === 'neutral' ? 'good' : tone,
    text: [!saysItAll && who, doing, arena.progress && arenaText(arena.progress)].filter(Boolean).join(' · '),
  };
}

function Spending(): ReactNode {
  const { nearestCap, spent, inUse } = usePanel((state) => state.models);
  if (spent.requests === 0 && !Object.values(inUse).some(Boolean)) return null;
  const format = nearestCap?.cap === 'dollars' ? formatCost : formatCompact;
  const guessed = spent.unreported + (nearestCap?.cap === 'dollars' ? spent.unpriced : 0);
  const estimate = guessed > 0 && nearestCap?.cap !== 'requests' ? '≈' : '';
  const text = nearestCap
    ? t(`window.cap.${nearestCap.cap}`, {
        used: estimate + format(nearestCap.used),
        limit: format(nearestCap.limit),
      })
    : t('window.uncapped', { requests: formatCompact(spent.requests) });
  return (
    <div className="spending">
      {nearestCap && <Meter label={t('window.budget')} value={nearestCap.used} max={nearestCap.limit} />}
      <button type="button" title={t('ui.next.raiseBudget')} onClick={nextSteps.raiseBudget}>
        {text}
      </button>
    </div>
  );
}
