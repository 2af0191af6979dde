import { FileCog } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ConfigRequest } from '#shared/contract/connect';
import { t } from '#shared/text';
import {
  call,
  CodeBlock,
  Columns,
  CopyButton,
  NoticeView,
  Row,
  Section,
  Segmented,
  usePanel,
  useQuery,
} from '../ui';

const CLIENTS = [
  { value: 'claude', label: 'Claude Code' },
  { value: 'cursor', label: 'Cursor' },
  { value: 'codex', label: 'Codex' },
  { value: 'opencode', label: 'OpenCode' },
] as const;

const TRANSPORTS = [
  { value: 'stdio', label: 'stdio' },
  { value: 'http', label: 'HTTP' },
] as const;

export function ClientSetup(): ReactNode {
  const { enabled, port } = usePanel((state) => state.settings.connect);
  const [chosen, setChosen] = useState<Partial<ConfigRequest>>({});
  const request: ConfigRequest = {
    client: 'claude',
    seat: 'player',
    profile: 'tools',
    transport: enabled ? 'http' : 'stdio',
    ...chosen,
  };
  const { client, seat, profile, transport } = request;
  const choose = (change: Partial<ConfigRequest>): void => setChosen({ ...chosen, ...change });
  const { value: config, notice } = useQuery('connect.config', request, port);
  const clientName = CLIENTS.find(({ value }) => value === client)?.label ?? client;

  return (
    <Section title={t('connect.setUp')} icon={FileCog}>
      <Segmented
        label={t('connect.client')}
        value={client}
        options={CLIENTS}
        onChange={(value) => choose({ client: value })}
      />
      <Columns min={170}>
        <Segmented
          label={t('connect.transport')}
          hint={t(`connect.hint.${transport}`)}
          value={transport}
          options={TRANSPORTS}
          onChange={(value) => choose({ transport: value })}
        />
        <Segmented
          label={t('connect.profile')}
          hint={t(`connect.hint.${profile}`)}
          value={profile}
          options={(['tools', 'code'] as const).map((value) => ({
            value,
            label: t(`connect.profile.${value}`),
          }))}
          onChange={(value) => choose({ profile: value })}
        />
      </Columns>
      <Segmented
        label={t('connect.seat')}
        hint={seat === 'teammate' && t('connect.hint.teammate')}
        value={seat}
        options={(['player', 'teammate'] as const).map((value) => ({
          value,
          label: t(`connect.seat.${value}`),
        }))}
        onChange={(value) => choose({ seat: value })}
      />
      <NoticeView notice={notice} />
      {config && (
        <>
          <Row justify="between">
            <span className="hint">{t('connect.pasteInto', { file: config.file })}</span>
            <CopyButton
              variant="primary"
              size="normal"
              label={t('connect.copyConfig')}
              text={async () => (await call('connect.config', request)).text}
            />
          </Row>
          <CodeBlock label={t('connect.config', { client: clientName })} text={config.preview} />
        </>
      )}
    </Section>
  );
}
