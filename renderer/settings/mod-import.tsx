import { Import } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { MAX_IMPORT_BYTES } from '#shared/contract/models';
import { type Notice, noticeText, Problem } from '#shared/notice';
import { t } from '#shared/text';
import { Button, Callout, NoticeView, Row, useAction, usePanel } from '../ui';
import { edit } from './edits';

/** As bytes, since the main process knows the encodings. */
async function contentsOf(file: File): Promise<{ name: string; base64: string }> {
  const params = { path: file.name, limit: MAX_IMPORT_BYTES / 1000 };
  if (file.size > MAX_IMPORT_BYTES) throw new Problem({ message: { key: 'models.import.tooLarge', params } });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

/** Imports the installed mod's settings, or a file that the player picks, and says what changed. */
export function ModImport(): ReactNode {
  const installed = usePanel(({ models }) => models.canImport);
  const first = usePanel(({ settings }) => settings.models.endpoints.length === 0);
  const [changes, setChanges] = useState<Notice[]>([]);
  const { run, notice, clear } = useAction();
  const picker = useRef<HTMLInputElement>(null);

  const importFrom = (file?: File): Promise<boolean> =>
    run(async () => {
      setChanges([]);
      setChanges(await edit('models.import', { picked: file && (await contentsOf(file)) }));
    });

  return (
    <>
      <Row>
        {installed && (
          <Button icon={Import} variant={first ? 'primary' : 'ghost'} onClick={() => importFrom()}>
            {t('settings.import')}
          </Button>
        )}
        <Button icon={installed ? undefined : Import} variant="ghost" onClick={() => picker.current?.click()}>
          {t(installed ? 'settings.import.other' : 'settings.import.pick')}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void importFrom(file).then(() => (target.value = ''));
          }}
        />
      </Row>
      <NoticeView notice={notice} onDismiss={clear} />
      {changes.length > 0 && (
        <Callout onDismiss={() => setChanges([])}>
          {changes.map((change, index) => (
            <p key={index}>{noticeText(change)}</p>
          ))}
        </Callout>
      )}
    </>
  );
}
