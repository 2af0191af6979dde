import { ArrowUp } from 'lucide-react';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import type { DecisionRecord } from '#shared/journal';
import { t } from '#shared/text';
import { Button } from '../ui';
import { DecisionRow } from './decision-row';

/**
 * The newest on top, holding still while the player reads further down. Only the rows in view are drawn.
 * It takes the free height of a column.
 */
export function DecisionFeed({ records }: { records: readonly DecisionRecord[] }): ReactNode {
  const list = useRef<VirtuosoHandle>(null);
  const [opened, setOpened] = useState<number>();
  const [scrolled, setScrolled] = useState(false);
  const toggle = useCallback(
    ({ number }: DecisionRecord) => setOpened((open) => (open === number ? undefined : number)),
    [],
  );

  const reading = scrolled || opened !== undefined;
  const [heldCount, setHeldCount] = useState(records.length);
  if (!reading && heldCount !== records.length) setHeldCount(records.length);
  const count = Math.min(heldCount, records.length);
  const recordAt = (index: number): DecisionRecord | undefined => records[count - 1 - index];

  function catchUp(): void {
    setOpened(undefined);
    list.current?.scrollTo({ top: 0 });
  }

  return (
    <div className="feed">
      <Virtuoso
        ref={list}
        role="log"
        aria-live="off"
        aria-label={t('board.decisions')}
        style={{ position: 'absolute', inset: 0 }}
        totalCount={count}
        defaultItemHeight={48}
        increaseViewportBy={120}
        atTopThreshold={8}
        atTopStateChange={(atTop) => setScrolled(!atTop)}
        computeItemKey={(index) => recordAt(index)?.number ?? -index}
        itemContent={(index) => {
          const record = recordAt(index);
          return record && <DecisionRow record={record} open={record.number === opened} onClick={toggle} />;
        }}
      />
      {records.length === 0 && <p className="feed-empty hint">{t('board.noDecisions')}</p>}
      {count < records.length && (
        <Button className="feed-newer" size="small" variant="primary" icon={ArrowUp} onClick={catchUp}>
          {t('board.newer', { count: records.length - count })}
        </Button>
      )}
    </div>
  );
}
