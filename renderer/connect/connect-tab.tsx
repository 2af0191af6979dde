import { Cable, Puzzle, ShieldBan } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { t } from '#shared/text';
import {
  Button,
  call,
  confirm,
  CopyButton,
  Dot,
  NoticeView,
  NumberField,
  Page,
  Row,
  Section,
  send,
  Switch,
  TextField,
  updateSettings,
  usePanel,
  useTabVisible,
} from '../ui';
import { Activity } from './activity';
import { ClientSetup } from './client-setup';
import './connect.css';

export function ConnectTab(): ReactNode {
  return (
    <Page>
      <HttpServer />
      <Activity />
      <ClientSetup />
      <Limits />
      <ModService />
    </Page>
  );
}

function Address({ url }: { url: string }): ReactNode {
  return (
    <Row>
      <Dot tone="good" />
      <span className="sr-only">{t('connect.listening')}</span>
      <span className="mono truncate grow">{url}</span>
      <CopyButton text={url} iconOnly />
    </Row>
  );
}

async function renewToken(): Promise<void> {
  const action = t('connect.newToken');
  if (await confirm({ title: action, text: t('connect.newTokenQuestion'), action }))
    await call('connect.newToken');
}

function HttpServer(): ReactNode {
  const { enabled, port } = usePanel((state) => state.settings.connect);
  const url = usePanel((state) => state.connect.url);
  const notice = usePanel((state) => state.connect.notice);
  return (
    <Section title={t('connect.title')} icon={Cable} description={t('connect.about')}>
      <Switch
        label={t('connect.enabled')}
        hint={t('connect.enabledHint')}
        checked={enabled}
        onChange={(on) => updateSettings('connect', { enabled: on })}
      />
      <NoticeView notice={notice} tone="warn" />
      {url && <Address url={url} />}
      {enabled && (
        <NumberField
          label={t('connect.port')}
          value={port}
          integer
          max={65_535}
          onCommit={(value) => updateSettings('connect', { port: value ?? 0 })}
          after={<Button onClick={renewToken}>{t('connect.newToken')}</Button>}
        />
      )}
    </Section>
  );
}

function Limits(): ReactNode {
  const { forbidden, rawInput } = usePanel((state) => state.settings.connect);
  const forbid = (text: string): void =>
    updateSettings('connect', {
      forbidden: text
        .split(/[\n,，、]/)
        .map((name) => name.trim())
        .filter(Boolean),
    });
  return (
    <Section title={t('connect.limits')} icon={ShieldBan}>
      <TextField
        label={t('connect.forbidden')}
        hint={t('connect.forbiddenHint')}
        placeholder="Secret Portal"
        rows={2}
        value={forbidden.join('\n')}
        onCommit={forbid}
      />
      <Switch
        label={t('connect.rawInput')}
        hint={t('connect.rawInputHint')}
        checked={rawInput}
        onChange={(on) => updateSettings('connect', { rawInput: on })}
      />
    </Section>
  );
}

function ModService(): ReactNode {
  const service = usePanel((state) => state.connect.modMcp);
  const gameUrl = usePanel((state) => state.games.connected?.url);
  const visible = useTabVisible('connect');
  useEffect(() => {
    if (visible) send('connect.refresh');
  }, [visible, gameUrl]);
  return (
    <Section title={t('connect.mod')} icon={Puzzle}>
      <Switch
        label={t('connect.modSwitch')}
        hint={t(service ? 'connect.modHint' : 'connect.modAbsent')}
        disabled={!service}
        checked={service?.url !== undefined}
        onChange={(running) => send('connect.switchModMcp', { running })}
      />
      {service?.url && <Address url={service.url} />}
    </Section>
  );
}
