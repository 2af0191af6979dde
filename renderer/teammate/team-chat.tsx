import type { ReactNode } from 'react';
import type { TeamMessage } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { Orders } from '../board';
import { orderLabel } from '#shared/orders';
import { MessageList } from '../chat/message-list';
import { Badge, call, Composer, NoticeView, Spinner, usePanel } from '../ui';
import './teammate.css';

function ChatLine({
  message: { from, text, orders, streaming, failure },
}: {
  message: TeamMessage;
}): ReactNode {
  return (
    <>
      {(text || streaming) && (
        <div className={`bubble ${from === 'player' ? 'own' : ''}`} aria-busy={streaming}>
          <span className="sr-only">{t(`teammate.chat.from.${from}`)}</span>
          {text || <Spinner />}
          {orders && orders.length > 0 && (
            <div className="row">
              {orders.map((order) => (
                <Badge key={order.kind} tone="accent">
                  {orderLabel(order)}
                </Badge>
              ))}
            </div>
          )}
        </div>
      )}
      <NoticeView notice={failure} tone="warn" steps={{ resume: () => call('teammate.retryReply') }} />
    </>
  );
}

export function TeamChat(): ReactNode {
  const chat = usePanel((state) => state.teammate.chat);
  return (
    <div className="team-chat">
      {chat.length > 0 && (
        <MessageList label={t('teammate.chat.title')}>
          {chat.map((message) => (
            <ChatLine key={message.id} message={message} />
          ))}
        </MessageList>
      )}
      <Composer
        label={t('teammate.chat.label')}
        placeholder={t('teammate.chat.placeholder')}
        onSend={(text) => call('teammate.say', { text })}
      />
      <Orders seat="teammate" />
    </div>
  );
}
