import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { t } from '#shared/text';
import { Button, IconButton } from './buttons';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons for the foot, the main one last. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. Escape closes it, and the focus starts on Close. */
export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('ui.close')} size="small" onClick={onClose} />
      </div>
      <div className="dialog-body stack">{children}</div>
      {actions && <div className="dialog-foot row end">{actions}</div>}
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  danger?: boolean;
}

const useQuestion = create<{ asked?: Question & { answer: (yes: boolean) => void } }>(() => ({}));

/** Resolves to whether the player went ahead. Enter and Escape both decline. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      useQuestion.setState({ asked: undefined });
      resolve(yes);
    };
    useQuestion.setState({ asked: { ...question, answer } });
  });
}

/** Mounted once, by the shell. */
export function Confirmation(): ReactNode {
  const { asked } = useQuestion();
  if (!asked) return null;
  const decline = (): void => asked.answer(false);
  return (
    <Dialog
      title={asked.title}
      onClose={decline}
      actions={
        <>
          <Button onClick={decline}>{t('ui.cancel')}</Button>
          <Button variant={asked.danger ? 'danger' : 'primary'} onClick={() => asked.answer(true)}>
            {asked.action}
          </Button>
        </>
      }
    >
      <p className="muted">{asked.text}</p>
    </Dialog>
  );
}
