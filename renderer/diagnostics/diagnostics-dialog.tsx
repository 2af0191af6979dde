import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import { call } from '../store';
import {
  Button,
  Checkbox,
  CodeBlock,
  CopyButton,
  Dialog,
  download,
  formatBytes,
  NoticeView,
  Select,
  Spinner,
  useQuery,
} from '../ui';

async function saveZip(): Promise<void> {
  const base64 = await call('diagnostics.zip');
  download(`spiremate-diagnostics-${new Date().toISOString().slice(0, 10)}.zip`, { base64 });
}

export function DiagnosticsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [withChat, setWithChat] = useState(false);
  const [shownName, setShownName] = useState('');
  const { value: preview, notice } = useQuery('diagnostics.preview', { withChat });
  const shown = preview?.files.find(({ name }) => name === shownName) ?? preview?.files[0];

  return (
    <Dialog
      title={t('diagnostics.title')}
      onClose={onClose}
      actions={
        preview && (
          <>
            <CopyButton size="normal" text={preview.report} label={t('diagnostics.copy')} />
            <Button variant="primary" icon={Download} onClick={saveZip}>
              {t('diagnostics.save')}
            </Button>
          </>
        )
      }
    >
      <p className="muted">{t('diagnostics.about')}</p>
      <Checkbox
        label={t('diagnostics.withChat')}
        hint={t('diagnostics.withChatHint')}
        checked={withChat}
        onChange={setWithChat}
      />
      <NoticeView notice={notice} tone="warn" />
      {preview && shown ? (
        <>
          <Select
            label={t('diagnostics.file')}
            value={shown.name}
            options={preview.files.map(({ name, text }) => ({
              value: name,
              label: `${name} (${formatBytes(text.length)})`,
            }))}
            onChange={setShownName}
          />
          <CodeBlock label={shown.name} text={shown.text} />
        </>
      ) : (
        !notice && <Spinner />
      )}
    </Dialog>
  );
}
