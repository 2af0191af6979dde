import { type ReactNode, useState } from 'react';
import type { Endpoint } from '#shared/contract/models';
import { mendAddress } from '#shared/pasted';
import { presets } from '#shared/presets';
import { render, t } from '#shared/text';
import { Button, Row, TextField, useAction } from '../ui';
import { edit } from './edits';

export interface ConnectionFieldProps {
  endpoint: Endpoint;
  autoFocus: boolean;
  onSaved: () => void;
}

function preview(typed: string): string | undefined {
  try {
    return t('settings.address.final', { address: `${mendAddress(typed)}/chat/completions` });
  } catch {
    return undefined;
  }
}

export function AddressField({ endpoint, autoFocus, onSaved }: ConnectionFieldProps): ReactNode {
  const { id, baseUrl, preset } = endpoint;
  const [typed, setTyped] = useState<string>();
  const { run, notice, clear } = useAction();
  const offered =
    notice?.message.key === 'models.address.site' ? String(notice.message.params?.address) : undefined;

  async function commit(address: string): Promise<void> {
    if (!(await run(() => edit('models.editEndpoint', { id, baseUrl: address })))) return;
    setTyped(undefined);
    onSaved();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (typed !== undefined) void commit(typed);
      }}
      onBlur={() => typed !== undefined && !notice && void commit(typed)}
      className="stack tight"
    >
      <TextField
        label={t('settings.address')}
        value={typed ?? baseUrl}
        placeholder="https://llm.example/v1"
        suggestions={presets[preset].addresses}
        autoFocus={autoFocus}
        hint={preview(typed ?? baseUrl) ?? t('settings.address.hint')}
        error={notice && render(notice.message)}
        onChange={(text) => {
          setTyped(text);
          clear();
        }}
      />
      {offered && (
        <Row>
          <Button size="small" onClick={() => commit(offered)}>
            {t('settings.address.use')}
          </Button>
        </Row>
      )}
    </form>
  );
}
