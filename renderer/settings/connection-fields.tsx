import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Endpoint } from '#shared/contract/models';
import type { Notice } from '#shared/notice';
import { mendAddress, modelInAddress } from '#shared/pasted';
import { presets } from '#shared/presets';
import { render, t } from '#shared/text';
import { Button, IconButton, isEnter, Link, Row, TextField, useAction, usePanel } from '../ui';
import { edit } from './edits';
import { confirmKeyRemoval } from './removal';

function preview(typed: string, saved: string): string {
  try {
    return t('settings.address.final', { address: `${mendAddress(typed, saved)}/chat/completions` });
  } catch {
    return t('settings.address.hint');
  }
}

/** The API address for a pasted website, else those of the provider's other regions and plans. */
function offeredAddresses({ preset, baseUrl }: Endpoint, refusal: Notice | undefined): string[] {
  if (refusal?.message.key === 'models.address.site') return [String(refusal.message.params?.address)];
  return presets[preset].addresses.filter((address) => address !== baseUrl);
}

interface ConnectionFieldsProps {
  endpoint: Endpoint;
  autoFocus: boolean;
  /** With the model's id, where the address named one. */
  onSaved: (model?: string) => void;
}

/** A typed key is dropped as soon as it is saved; only its ending ever comes back. */
export function ConnectionFields({ endpoint, autoFocus, onSaved }: ConnectionFieldsProps): ReactNode {
  const { id, baseUrl, preset } = endpoint;
  const { addresses, keyPages = [] } = presets[preset];
  const keyPage = keyPages[addresses.indexOf(baseUrl)] ?? keyPages.at(-1);
  const status = usePanel(({ models }) => models.keys[id]);
  const keyring = usePanel(({ models }) => models.keyring);
  const [address, setAddress] = useState<string>();
  const [key, setKey] = useState('');
  const addressEdit = useAction();
  const keyEdit = useAction();
  const usable = status?.place === 'keyring' || status?.place === 'file';

  /** The key goes with the address on screen, so a refused address never leaves it with the old one. */
  async function save(newAddress = address): Promise<void> {
    const newKey = key.trim();
    if (newAddress === undefined && !newKey) return;
    const saving = addressEdit.run(
      () => newAddress === undefined || edit('models.editEndpoint', { id, baseUrl: newAddress }),
    );
    const keySaved =
      newKey && keyEdit.run(() => edit('models.setKey', { id, key: newKey, baseUrl: newAddress }));
    if (!(await saving)) return;
    setAddress((now) => (now === address ? undefined : now));
    if (await keySaved) setKey((now) => (now === key ? '' : now));
    onSaved(modelInAddress(newAddress ?? ''));
  }

  return (
    <div
      className="stack"
      onBlur={({ target }) => target instanceof HTMLInputElement && void save()}
      onKeyDown={(event) => event.target instanceof HTMLInputElement && isEnter(event) && void save()}
    >
      <TextField
        label={t('settings.address')}
        value={address ?? baseUrl}
        placeholder="https://llm.example/v1"
        autoFocus={autoFocus && !baseUrl}
        hint={preview(address ?? baseUrl, baseUrl)}
        error={addressEdit.notice && render(addressEdit.notice.message)}
        onChange={(text) => {
          setAddress(text);
          addressEdit.clear();
          keyEdit.clear();
        }}
      />
      <Row className="settings-matches">
        {offeredAddresses(endpoint, addressEdit.notice).map((other) => (
          <Button key={other} size="small" title={other} onClick={() => save(other)}>
            <span className="truncate">
              {t('settings.address.use', { address: other.replace(/^\w+:\/\//, '') })}
            </span>
          </Button>
        ))}
      </Row>
      <TextField
        type="password"
        label={t(keyPage ? 'settings.key' : 'settings.key.optional')}
        value={key}
        placeholder={usable ? `••••••••${status.ending}` : t('settings.key.paste')}
        autoFocus={autoFocus && keyPage !== undefined}
        error={keyEdit.notice && !addressEdit.notice ? render(keyEdit.notice.message) : undefined}
        hint={
          <>
            {t(`settings.key.${status?.place ?? (keyring ? 'keyring' : 'file')}`)}{' '}
            {keyPage && !usable && <Link href={keyPage}>{t('settings.key.get')}</Link>}
          </>
        }
        after={
          status && (
            <IconButton
              icon={X}
              label={t('settings.key.remove')}
              onClick={async () => (await confirmKeyRemoval(id)) && edit('models.setKey', { id, key: '' })}
            />
          )
        }
        onChange={(text) => {
          setKey(text);
          keyEdit.clear();
        }}
      />
    </div>
  );
}
