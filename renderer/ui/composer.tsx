import { ArrowUp, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import { showFailure } from '../view';
import { IconButton } from './buttons';
import { isEnter } from './fields';

interface ComposerProps {
  label: string;
  placeholder?: string;
  maxLength?: number;
  disabled?: boolean;
  /** If the promise fails, the text comes back. */
  onSend: (text: string) => unknown;
  /** While set, Stop stands in for Send. */
  onStop?: () => unknown;
}

/** A message box that grows. Enter sends, Shift+Enter breaks the line. */
export function Composer({ label, placeholder, onSend, onStop, ...attributes }: ComposerProps): ReactNode {
  const [text, setText] = useState('');
  const message = text.trim();

  async function submit(): Promise<void> {
    if (!message || onStop) return;
    setText('');
    try {
      await onSend(message);
    } catch (error) {
      setText((typed) => (typed ? `${message}\n${typed}` : message));
      showFailure(error);
    }
  }

  return (
    <div className="composer">
      <div className="composer-text" data-text={text}>
        <textarea
          {...attributes}
          rows={1}
          aria-label={label}
          placeholder={placeholder ?? label}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (!isEnter(event) || event.shiftKey) return;
            event.preventDefault();
            void submit();
          }}
        />
      </div>
      {onStop ? (
        <IconButton icon={Square} label={t('ui.stop')} variant="default" size="small" onClick={onStop} />
      ) : (
        <IconButton
          icon={ArrowUp}
          label={t('ui.send')}
          variant={message ? 'primary' : 'ghost'}
          size="small"
          disabled={!message || attributes.disabled}
          onClick={() => void submit()}
        />
      )}
    </div>
  );
}
