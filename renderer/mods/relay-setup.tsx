import type { ReactNode } from 'react';
import { t } from '#shared/text';
import {
  Button,
  call,
  Callout,
  CodeBlock,
  NoticeView,
  Row,
  useAction,
  usePanel,
  useQuery,
  useTabVisible,
} from '../ui';

export function RelaySetup(): ReactNode {
  const relay = usePanel((state) => state.mods.relay);
  const check = useQuery('mods.checkRelay', undefined, useTabVisible('settings'));
  const { run, notice } = useAction();
  return (
    <>
      <p className="hint">{t('mods.relay.about')}</p>
      {relay?.configFound === false && <Callout>{t('mods.relay.notFound')}</Callout>}
      {relay?.otherCommand && (
        <>
          <Callout tone="warn">{t('mods.relay.replaces')}</Callout>
          <CodeBlock label={t('mods.relay.otherCommand')} text={relay.otherCommand} />
        </>
      )}
      {relay?.state === 'ready' && <Callout tone="good">{t('mods.relay.ready')}</Callout>}
      {relay?.state === 'outdated' && <Callout tone="warn">{t('mods.relay.outdated')}</Callout>}
      <NoticeView notice={notice ?? check.notice} />
      <Row>
        {relay?.state !== 'ready' && (
          <Button variant="primary" onClick={() => run(() => call('mods.setUpRelay'))}>
            {t('mods.relay.setUp')}
          </Button>
        )}
        {relay && relay.state !== 'notSetUp' && (
          <Button onClick={() => run(() => call('mods.removeRelay'))}>{t('mods.relay.undo')}</Button>
        )}
      </Row>
      {relay?.backupFile && (
        <p className="hint mods-path">{t('mods.relay.backup', { file: relay.backupFile })}</p>
      )}
    </>
  );
}
