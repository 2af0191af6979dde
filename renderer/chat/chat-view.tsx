import { History, MessagesSquare, RotateCcw, SquarePen, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useState } from 'react';
import type { Attachments, ChatEntry } from '#shared/contract/chat';
import { t } from '#shared/text';
import { offeredRaise } from '#shared/usage';
import {
  Button,
  call,
  Checkbox,
  Composer,
  confirm,
  CopyButton,
  EmptyState,
  formatDateTime,
  IconButton,
  NoticeView,
  openTab,
  Row,
  send,
  Spinner,
  useEvent,
  usePanel,
  useTabVisible,
} from '../ui';
import { HistoryDialog } from './history-dialog';
import { Markdown } from './markdown';
import { MessageList } from './message-list';
import './chat.css';

const SUGGESTIONS = ['now', 'deck', 'route'] as const;

function Reply({ entry, onRetry }: { entry: ChatEntry; onRetry?: () => unknown }): ReactNode {
  const { text, model, attached, stopped } = entry;
  const notes = [
    model,
    attached?.state && t('chat.sawState'),
    attached?.screenshot && t('chat.sawScreenshot'),
    stopped && t('chat.stopped'),
  ];
  return (
    <article className="chat-reply">
      <Markdown text={text} />
      <div className="chat-reply-foot">
        <span className="hint grow truncate">{notes.filter(Boolean).join(' · ')}</span>
        <CopyButton text={text} iconOnly />
        {onRetry && <IconButton icon={RotateCcw} label={t('chat.retry')} size="small" onClick={onRetry} />}
      </div>
    </article>
  );
}

function ArrivingReply(): ReactNode {
  const [text, setText] = useState('');
  useEvent('chat.text', (sofar) => setText(sofar.text));
  return (
    <article className="chat-reply">
      {text ? (
        <Markdown text={text} />
      ) : (
        <Row>
          <Spinner />
          <span className="muted">{t('chat.thinking')}</span>
        </Row>
      )}
    </article>
  );
}

function Transcript({ attach }: { attach: Attachments }): ReactNode {
  const { messages, earlier, hidden, answering, notice } = usePanel((state) => state.chat);
  const retry = (): Promise<void> => call('chat.retry', { attach });
  const unanswered = messages.at(-1)?.role === 'user';
  const shown = answering && !unanswered ? messages.slice(0, -1) : messages;
  const raise = offeredRaise(notice);
  const retryButton = (
    <Button
      size="small"
      icon={RotateCcw}
      onClick={raise ? () => call('models.raiseBudget', raise).then(retry) : retry}
    >
      {t(raise ? 'chat.raise' : 'chat.retry')}
    </Button>
  );

  return (
    <MessageList label={t('chat.conversation')} busy={answering}>
      {hidden > 0 && (
        <Row justify="center">
          <Button size="small" onClick={() => call('chat.showMore')}>
            {t('chat.showMore')}
          </Button>
        </Row>
      )}
      {shown.map((entry, index) => (
        <Fragment key={hidden + index}>
          {index === 0 && hidden === 0 && <p className="chat-divider hint">{formatDateTime(entry.at)}</p>}
          {index > 0 && index === earlier && (
            <p className="chat-divider hint">{`${t('chat.new')} · ${formatDateTime(entry.at)}`}</p>
          )}
          {entry.role === 'user' ? (
            <p className="bubble own">{entry.text}</p>
          ) : (
            <Reply entry={entry} onRetry={index === messages.length - 1 && !notice ? retry : undefined} />
          )}
        </Fragment>
      ))}
      {answering && <ArrivingReply />}
      {notice ? (
        <NoticeView
          notice={{ ...notice, next: notice.next === 'openSettings' ? notice.next : undefined }}
          tone={raise ? 'warn' : 'bad'}
          actions={retryButton}
        />
      ) : (
        unanswered && !answering && <Row>{retryButton}</Row>
      )}
    </MessageList>
  );
}

function Welcome({ onAsk }: { onAsk: (text: string) => unknown }): ReactNode {
  const hasModel = usePanel(({ models }) => models.inUse.chat !== undefined);
  const connected = usePanel(({ games }) => games.connected !== undefined);
  if (!hasModel) {
    return (
      <EmptyState icon={MessagesSquare} title={t('chat.noModel.title')} text={t('chat.noModel')}>
        <Button variant="primary" onClick={() => openTab('settings', 'models')}>
          {t('chat.noModel.action')}
        </Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={MessagesSquare}
      title={t('chat.empty.title')}
      text={t(connected ? 'chat.empty.text' : 'chat.empty.noGame')}
    >
      {connected ? (
        SUGGESTIONS.map((name) => (
          <Button key={name} size="small" onClick={() => onAsk(t(`chat.suggest.${name}`))}>
            {t(`chat.suggest.${name}`)}
          </Button>
        ))
      ) : (
        <Button onClick={() => call('games.startPractice')}>{t('ui.next.startPractice')}</Button>
      )}
    </EmptyState>
  );
}

async function deleteConversation(followsAnother: boolean): Promise<void> {
  const title = t('chat.delete');
  const text = t(followsAnother ? 'chat.delete.keepsEarlier' : 'chat.delete.text');
  if (await confirm({ title, text, action: title, danger: true })) await call('chat.delete');
}

function ConversationButtons(): ReactNode {
  const { messages, earlier } = usePanel((state) => state.chat);
  const [listing, setListing] = useState(false);
  const empty = messages.length === 0;
  return (
    <div className="chat-buttons">
      <IconButton icon={History} label={t('chat.history')} size="small" onClick={() => setListing(true)} />
      <IconButton
        icon={SquarePen}
        label={t('chat.new')}
        size="small"
        disabled={empty}
        onClick={() => call('chat.open', {})}
      />
      <IconButton
        icon={Trash2}
        label={t('chat.delete')}
        size="small"
        disabled={empty}
        onClick={() => deleteConversation(earlier > 0)}
      />
      {listing && <HistoryDialog onClose={() => setListing(false)} />}
    </div>
  );
}

/** The conversation and its composer, for a flex column. */
export function ChatView(): ReactNode {
  const { messages, answering } = usePanel((state) => state.chat);
  const model = usePanel(({ models }) => models.inUse.chat);
  const game = usePanel(({ games }) => games.connected);
  const vision = usePanel(
    ({ settings: { models } }) => models.models.find(({ id }) => id === models.roles.chat)?.vision,
  );
  const [attach, setAttach] = useState<Attachments>({ state: true, screenshot: false });
  const visible = useTabVisible('chat');
  useEffect(() => {
    if (visible) send('chat.refresh');
  }, [visible]);
  const ask = (text: string): Promise<void> => call('chat.send', { text, attach });

  return (
    <>
      {messages.length > 0 ? <Transcript attach={attach} /> : <Welcome onAsk={ask} />}
      <Row className="chat-tools">
        <Checkbox
          label={t('chat.attachState')}
          checked={attach.state && game !== undefined}
          disabled={!game}
          onChange={(state) => setAttach({ ...attach, state })}
        />
        {vision && game?.abilities.includes('screenshot') && (
          <Checkbox
            label={t('chat.attachScreenshot')}
            checked={attach.screenshot}
            onChange={(screenshot) => setAttach({ ...attach, screenshot })}
          />
        )}
        <ConversationButtons />
      </Row>
      <Composer
        label={t('chat.message')}
        placeholder={model && t('chat.placeholder', { model })}
        disabled={!model}
        onSend={ask}
        onStop={answering ? () => call('chat.stop') : undefined}
      />
    </>
  );
}
