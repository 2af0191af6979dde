import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SeatView } from '#shared/contract/play';
import { t } from '#shared/text';
import { Orders } from '../board';
import { Button, call, Composer, openTab, Row, Stack } from '../ui';

/** Orders and an instruction for this run. */
export function Steer({ view: { seat, revision } }: { view: SeatView }): ReactNode {
  const [told, setTold] = useState<string>();
  async function instruct(text: string): Promise<void> {
    await call('play.instruct', { seat, revision, text });
    setTold(text);
  }
  return (
    <Stack tight>
      <Composer label={t('playTab.instruct')} maxLength={1000} onSend={instruct} />
      <p className="hint" role="status">
        {told && t('playTab.instructed', { text: told })}
      </p>
      <Orders seat="player" />
      <Row>
        <Button
          size="small"
          variant="ghost"
          icon={SlidersHorizontal}
          onClick={() => openTab('settings', 'play')}
        >
          {t('playTab.style')}
        </Button>
      </Row>
    </Stack>
  );
}
