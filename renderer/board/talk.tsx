import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TalkButton, TalkMessage } from '#shared/contract/talk';
import { orderLabel } from '#shared/orders';
import { t } from '#shared/text';
import { MessageList } from '../chat/message-list';
import { Button, NoticeView, Spinner } from '../ui';
import { orderIcon } from './orders';
import './talk.css';

interface TalkProps {
  label: string;
  /** Who answers, for a screen reader. */
  speaker: string;
  messages: TalkMessage[];
  onPress: (button: TalkButton) => Promise<unknown>;
}

function TalkLine({
  message,
  speaker,
  onPress,
}: Pick<TalkProps, 'speaker' | 'onPress'> & { message: TalkMessage }): ReactNode {
  const { id, from, text, undoable, suggestions = [], streaming, failure } = message;
  const press = (button: TalkButton['button']) => (): Promise<unknown> => onPress({ message: id, button });
  return (
    <>
      {(text || streaming) && (
        <div className={`bubble ${from === 'player' ? 'own' : ''}`} aria-busy={streaming}>
          <span className="sr-only">{from === 'player' ? t('teammate.chat.from.player') : speaker}</span>
          {text || <Spinner />}
          {undoable && (
            <Button size="small" variant="ghost" icon={Undo2} onClick={press('undo')}>
              {t('talk.undo')}
            </Button>
          )}
          {suggestions.length > 0 && (
            <div className="row">
              {suggestions.map((order, at) => (
                <Button key={at} size="small" icon={orderIcon(order)} onClick={press(at)}>
                  {orderLabel(order)}
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
      <NoticeView notice={failure} tone="warn" steps={{ resume: press('retry') }} />
    </>
  );
}

/** What was said to a seat and what it answered, with Undo and the likely orders as buttons. */
export function Talk({ label, messages, ...rest }: TalkProps): ReactNode {
  if (messages.length === 0) return null;
  return (
    <div className="talk">
      <MessageList label={label}>
        {messages.map((message) => (
          <TalkLine key={message.id} message={message} {...rest} />
        ))}
      </MessageList>
    </div>
  );
}
