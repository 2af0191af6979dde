import { LoaderCircle } from 'lucide-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import type { SeatName } from '#shared/contract/play';
import type { DecisionRecord } from '#shared/journal';
import { t } from '#shared/text';
import { NoticeView, useEvent, useLanguage, usePanel, useQuery } from '../ui';
import { DecisionFeed } from './decision-feed';

/** A Seat's decisions as they are made, under the model's thinking on the next one. */
export const SeatFeed = memo(function SeatFeed({ seat }: { seat: SeatName }): ReactNode {
  useLanguage();
  const runId = usePanel((state) => state.play[seat]?.runId);
  return (
    <div className="seat-feed">
      <RunFeed key={runId} seat={seat} runId={runId} />
      <Thinking seat={seat} />
    </div>
  );
});

function RunFeed({ seat, runId }: { seat: SeatName; runId?: string }): ReactNode {
  const { value: earlier, notice } = useQuery('play.feed', { seat });
  const [heard, setHeard] = useState<DecisionRecord[]>([]);
  useEvent('play.decision', (event) => {
    if (event.seat === seat && event.runId === runId) setHeard((records) => [...records, event.record]);
  });
  const records = useMemo(() => {
    const last = earlier?.at(-1)?.number ?? 0;
    return [...(earlier ?? []), ...heard.filter(({ number }) => number > last)];
  }, [earlier, heard]);
  return notice ? <NoticeView notice={notice} /> : <DecisionFeed records={records} />;
}

const SHOWN_CHARACTERS = 600;

function Thinking({ seat }: { seat: SeatName }): ReactNode {
  const model = usePanel(({ play }) => {
    const activity = play[seat]?.activity;
    return activity?.kind === 'thinking' ? activity.model : undefined;
  });
  const [text, setText] = useState('');
  const [thinker, setThinker] = useState(model);
  if (thinker !== model) {
    setThinker(model);
    if (!model) setText('');
  }
  useEvent('play.thinking', (event) => event.seat === seat && setText(event.text));
  useEvent('play.decision', (event) => event.seat === seat && setText(''));
  if (!model) return null;
  return (
    <div className="thinking" role="group" aria-label={t('board.thoughts')}>
      <span className="row">
        <LoaderCircle className="spin" />
        {t('board.thinking', { model })}
      </span>
      {text && <p className="thoughts">{text.slice(-SHOWN_CHARACTERS)}</p>}
    </div>
  );
}
