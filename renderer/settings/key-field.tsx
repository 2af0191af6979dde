import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { presets } from '#shared/presets';
import { render, t } from '#shared/text';
import { IconButton, Link, TextField, useAction, usePanel } from '../ui';
import type { ConnectionFieldProps } from './address-field';
import { edit } from './edits';

/** The typed key is dropped as soon as it is saved; only its ending ever comes back. */
export function KeyField({ endpoint, autoFocus, onSaved }: ConnectionFieldProps): ReactNode {
  const { id, preset } = endpoint;
  const { keyPage } = presets[preset];
  const status = usePanel(({ models }) => models.keys[id]);
  const keyring = usePanel(({ models }) => models.keyring);
  const [typed, setTyped] = useState('');
  const { run, notice, clear } = useAction();

  async function save(key: string): Promise<void> {
    if (!(await run(() => edit('models.setKey', { id, key })))) return;
    setTyped('');
    onSaved();
  }

  const commit = (): void => void (typed.trim() && save(typed));
  const usable = status?.place === 'keyring' || status?.place === 'file';

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        commit();
      }}
      onBlur={commit}
    >
      <TextField
        type="password"
        label={t(keyPage ? 'settings.key' : 'settings.key.optional')}
        value={typed}
        placeholder={usable ? `••••••••${status.ending}` : t('settings.key.paste')}
        autoFocus={autoFocus}
        error={notice && render(notice.message)}
        hint={
          <>
            {t(`settings.key.${status?.place ?? (keyring ? 'keyring' : 'file')}`)}{' '}
            {keyPage && !usable && <Link href={keyPage}>{t('settings.key.get')}</Link>}
          </>
        }
        after={status && <IconButton icon={X} label={t('settings.key.remove')} onClick={() => save('')} />}
        onChange={(text) => {
          setTyped(text);
          clear();
        }}
      />
    </form>
  );
}
