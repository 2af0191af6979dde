import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatView } from '#shared/contract/play';
import { t } from '#shared/text';
import { Orders, Talk } from '../board';
import { Button, call, Composer, openTab, Row, Stack, usePanel } from '../ui';

/** Talk with whoever plays for the player, and this run's orders. */
export function Steer({ view: { revision } }: { view: SeatView }): ReactNode {
  const messages = usePanel((state) => state.steer);
  return (
    <Stack tight>
      <Talk
        label={t('talk.steer')}
        speaker={t('talk.from.ai')}
        messages={messages}
        onPress={(button) => call('steer.press', button)}
      />
      <Composer
        label={t('playTab.instruct')}
        maxLength={1000}
        onSend={(text) => call('play.instruct', { seat: 'player', revision, text })}
      />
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
