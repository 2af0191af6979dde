import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { Advice, SeatView } from '#shared/contract/play';
import type { GameMap } from '#shared/snapshot';
import { t } from '#shared/text';
import { BoardView, MapView, Orders, SeatFeed, UsageStats } from '../board';
import { Deck } from '../board/deck';
import { Button, nextSteps, Row, Segmented, usePanel } from '../ui';
import { AdviceList, recommended, SingleMoves, useShownAdvice } from './advice';
import { FightsAhead, UnknownNote } from './insight';
import { Steer } from './steer';

type Pane = 'moves' | 'decisions' | 'map' | 'deck' | 'steer';

const paneNames = {
  moves: 'playTab.moves',
  decisions: 'board.decisions',
  map: 'board.map',
  deck: 'playTab.deck',
  steer: 'playTab.steer',
} as const;

const wideWindow = matchMedia('(min-width: 800px)');
function onWidthChange(listener: () => void): () => void {
  wideWindow.addEventListener('change', listener);
  return () => wideWindow.removeEventListener('change', listener);
}

/** Some mods report the map only on its own screen, so the last one of this act is kept. */
function useActMap({ snapshot, runId }: SeatView): GameMap | undefined {
  const act = `${runId} ${snapshot?.run?.act}`;
  const [kept, setKept] = useState<{ act: string; map: GameMap }>();
  if (snapshot?.map && snapshot.map !== kept?.map) setKept({ act, map: snapshot.map });
  return snapshot?.map ?? (kept?.act === act ? kept.map : undefined);
}

/** The advice, the board and a choice of panes. In a wide window the advice and the decisions get a column of their own. */
export function RunView({ view, children }: { view: SeatView; children: ReactNode }): ReactNode {
  const wide = useSyncExternalStore(onWidthChange, () => wideWindow.matches);
  const { snapshot, advice } = view;
  const advising = view.driver === 'advice' && snapshot?.screen !== 'gameOver';
  const shown = useShownAdvice(view);
  const [pointed, setPointed] = useState<{ advice?: Advice; index?: number }>({});
  const marked = (pointed.advice === advice && advice?.options[pointed.index ?? -1]) || recommended(advice);
  const route = marked?.route ?? view.route;
  const routes = shown.rows.flatMap(([index, option]) =>
    option.route && !shown.stale ? [{ number: index + 1, route: option.route }] : [],
  );
  const map = useActMap(view);

  const content: Record<Pane, ReactNode> = {
    moves: <SingleMoves view={view} />,
    decisions: <SeatFeed seat="player" />,
    map: map ? <MapView map={map} route={route} /> : <p className="pane-empty hint">{t('playTab.noMap')}</p>,
    deck: <Deck run={snapshot?.run} />,
    steer: <Steer view={view} />,
  };
  const mapIsLarge = wide && advising && snapshot?.screen === 'map';
  const reference = (['map', 'deck', 'steer', 'moves'] as const).filter(
    (pane) => (pane !== 'moves' || advising) && (pane !== 'map' || !mapIsLarge),
  );
  const spending =
    view.model || view.usage.requests > 0 ? <UsageStats usage={view.usage} /> : <WhoPlays view={view} />;
  function point(index: number | undefined): void {
    if (pointed.advice !== advice || pointed.index !== index) setPointed({ advice, index });
  }
  const adviceList = advising && <AdviceList view={view} shown={shown} onPoint={point} />;
  const fights = shown.advice?.insight?.ahead;
  const ahead = <FightsAhead fights={fights} />;
  const isImminent = fights?.some(({ next }) => next);

  return (
    <div className={`run-view ${advising ? 'advising' : ''}`}>
      <div className="run-column">
        {children}
        {!wide && adviceList}
        {!wide && isImminent && ahead}
        <UnknownNote unknown={view.unknown} />
        {snapshot && (
          <BoardView
            snapshot={snapshot}
            route={route}
            routes={routes.length > 0 ? routes : undefined}
            plan={marked?.steps}
          />
        )}
        {!wide && !isImminent && ahead}
        <Orders seat="player" standingOnly />
        <Panes
          names={wide ? reference : ['decisions', ...reference]}
          content={content}
          foot={!wide && spending}
        />
      </div>
      {wide && (
        <div className="run-column">
          {adviceList}
          {ahead}
          <Panes names={['decisions']} content={content} foot={spending} />
        </div>
      )}
    </div>
  );
}

interface PanesProps {
  names: Pane[];
  content: Record<Pane, ReactNode>;
  foot: ReactNode;
}

function Panes({ names, content, foot }: PanesProps): ReactNode {
  const [picked, setPicked] = useState<Pane>();
  const pane = names.find((name) => name === picked) ?? names[0]!;
  return (
    <div className="panes">
      {names.length > 1 ? (
        <Segmented
          hideLabel
          label={t('playTab.show')}
          value={pane}
          options={names.map((value) => ({ value, label: t(paneNames[value]) }))}
          onChange={setPicked}
        />
      ) : (
        <h2>{t(paneNames[pane])}</h2>
      )}
      <div className="pane">
        {names.map((name) => (
          <div key={name} hidden={name !== pane} tabIndex={name === 'deck' ? 0 : undefined}>
            {/* Steer stays mounted, to keep what was typed in it. */}
            {(name === pane || name === 'steer') && content[name]}
          </div>
        ))}
      </div>
      {foot && <div className="panes-foot">{foot}</div>}
    </div>
  );
}

/** Says so when the tactician plays alone. */
export function WhoPlays({ view }: { view: SeatView }): ReactNode {
  const hasModel = usePanel((state) => Boolean(state.models.inUse.play));
  if (view.model) return null;
  return (
    <Row justify="between">
      <span className="hint">{t('playTab.alone')}</span>
      {!hasModel && (
        <Button size="small" onClick={nextSteps.openSettings}>
          {t('welcome.setModel')}
        </Button>
      )}
    </Row>
  );
}
