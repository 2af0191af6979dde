import { FolderOpen, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import {
  Button,
  call,
  Callout,
  CodeBlock,
  Disclosure,
  IconButton,
  NoticeView,
  NumberField,
  Row,
  TextField,
  updateSettings,
  useAction,
  usePanel,
} from '../ui';

export function SecondGame(): ReactNode {
  const { found, connected } = usePanel((state) => state.games);
  const [address, setAddress] = useState('');
  const action = useAction();
  const takeUp = (url: string): Promise<boolean> => action.run(() => call('teammate.takeUp', { url }));
  const others = found.filter(
    ({ url, abilities }) => connected && url !== connected.url && abilities.includes('coop'),
  );
  return (
    <Disclosure title={t('teammate.second.title')} defaultOpen={others.length > 0}>
      <p className="hint">{t('teammate.second.hint')}</p>
      {others.map(({ url, modName }) => (
        <Row key={url}>
          <span className="grow truncate">
            {modName} <span className="mono muted">{url}</span>
          </span>
          <Button size="small" onClick={() => takeUp(url)}>
            {t('teammate.second.takeUp')}
          </Button>
        </Row>
      ))}
      <TextField
        label={t('teammate.second.address')}
        placeholder="127.0.0.1:8081"
        value={address}
        onChange={setAddress}
        after={
          <Button disabled={!address.trim()} onClick={() => takeUp(address)}>
            {t('teammate.second.takeUp')}
          </Button>
        }
      />
      <NoticeView notice={action.notice} tone="warn" />
    </Disclosure>
  );
}

export function GameFiles(): ReactNode {
  const files = usePanel((state) => state.teammate.files);
  const notFound = usePanel((state) => state.teammate.notice?.message.key === 'teammate.gameNotFound');
  const { gamePath, startSeconds } = usePanel((state) => state.settings.teammate);
  const [kept, setKept] = useState<string[]>();
  const pick = useAction();
  return (
    <Disclosure title={t('teammate.files.title')} defaultOpen={notFound}>
      <TextField
        label={t('teammate.files.game')}
        value={gamePath}
        placeholder={files?.executable}
        hint={t(files?.executable ? 'teammate.files.found' : 'teammate.files.notFound')}
        onCommit={(path) => void pick.run(() => call('teammate.pickGame', { path }))}
        after={
          files?.canPick && (
            <IconButton
              icon={FolderOpen}
              label={t('teammate.files.pick')}
              onClick={() => pick.run(() => call('teammate.pickGame', {}))}
            />
          )
        }
      />
      <NoticeView notice={pick.notice} tone="warn" />
      <NumberField
        label={t('teammate.files.patience')}
        value={startSeconds}
        min={1}
        max={600}
        onCommit={(seconds) => updateSettings('teammate', { startSeconds: seconds })}
      />
      {files && files.added.length > 0 && (
        <div className="field">
          <span className="field-label">{t('teammate.files.added')}</span>
          <CodeBlock label={t('teammate.files.added')} text={files.added.join('\n')} />
          <Row>
            <Button
              size="small"
              icon={Trash2}
              onClick={async () => setKept(await call('teammate.removeFiles'))}
            >
              {t('teammate.files.remove')}
            </Button>
          </Row>
        </div>
      )}
      {kept && (
        <Callout tone="good" onDismiss={() => setKept(undefined)}>
          {kept.length > 0
            ? t('teammate.files.kept', { paths: kept.join(', ') })
            : t('teammate.files.removed')}
        </Callout>
      )}
    </Disclosure>
  );
}
