import { FilePlus, FolderPlus, type LucideIcon } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import type { FileProblem, ImportResult } from '#shared/contract/review';
import { type Notice, noticeText, toNotice } from '#shared/notice';
import { sentences } from '#shared/review-words';
import { t } from '#shared/text';
import { Button, Callout, Disclosure, Meter, NoticeView } from '../ui';
import { droppedFiles, importFiles, type PickedFile, pickedFiles } from './import-files';

const PROBLEMS_SHOWN = 50;

interface ImportStatus {
  progress?: { done: number; total: number };
  result?: ImportResult;
  notice?: Notice;
}

export interface Importer extends ImportStatus {
  /** Grows with each import that ends. */
  revision: number;
  add(files: PickedFile[] | Promise<PickedFile[]>): void;
  dismiss(): void;
}

/** Files that are added during an import wait for it. */
export function useImporter(): Importer {
  const [status, setStatus] = useState<ImportStatus>({});
  const [revision, setRevision] = useState(0);
  const queue = useRef(Promise.resolve());
  async function run(picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    try {
      const files = await picked;
      const show = (done: number): void => setStatus({ progress: { done, total: files.length } });
      show(0);
      setStatus({ result: await importFiles(files, show) });
    } catch (error) {
      setStatus({ notice: toNotice(error) });
    }
    setRevision((before) => before + 1);
  }
  return {
    ...status,
    revision,
    add: (files) => void (queue.current = queue.current.then(() => run(files))),
    dismiss: () => setStatus({}),
  };
}

interface PickerProps {
  importer: Importer;
  icon: LucideIcon;
  label: string;
  folder?: boolean;
  size?: 'small';
}

function Picker({ importer, icon, label, folder = false, size }: PickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size={size} icon={icon} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(folder ? { webkitdirectory: '' } : { accept: '.run,.backup,.json' })}
        onChange={({ target }) => {
          importer.add(pickedFiles(Array.from(target.files ?? []), folder));
          target.value = '';
        }}
      />
    </>
  );
}

export function AddButtons(props: Pick<PickerProps, 'importer' | 'size'>): ReactNode {
  return (
    <>
      <Picker {...props} icon={FilePlus} label={t('review.addFiles')} />
      <Picker {...props} icon={FolderPlus} label={t('review.addFolder')} folder />
    </>
  );
}

export function DropArea({ onDrop, children }: { onDrop: Importer['add']; children: ReactNode }): ReactNode {
  const [over, setOver] = useState(false);
  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    onDrop(droppedFiles(event.dataTransfer));
  }
  return (
    <div className="drop-area" onDragEnter={hover}>
      {children}
      {over && (
        <div className="drop-cover" onDragOver={hover} onDragLeave={() => setOver(false)} onDrop={drop}>
          {t('review.drop')}
        </div>
      )}
    </div>
  );
}

export function FileProblems({ problems, open }: { problems: FileProblem[]; open?: boolean }): ReactNode {
  const more = problems.length - PROBLEMS_SHOWN;
  return (
    <Disclosure title={t('review.problems', { count: problems.length })} defaultOpen={open}>
      <ul className="file-problems plain-list" tabIndex={0}>
        {problems.slice(0, PROBLEMS_SHOWN).map(({ file, notice }, at) => (
          <li key={at}>
            <b className="mono">{file}</b> {noticeText(notice)}
          </li>
        ))}
        {more > 0 && <li>{t('review.more', { count: more })}</li>}
      </ul>
    </Disclosure>
  );
}

export function ImportReport({ importer }: { importer: Importer }): ReactNode {
  const { progress, result, notice } = importer;
  const dismiss = (): void => importer.dismiss();
  if (progress)
    return (
      <Meter
        tone="accent"
        label={t('review.importing')}
        value={progress.done}
        max={progress.total}
        text={t('review.progress', progress)}
      />
    );
  if (!result) return <NoticeView notice={notice} tone="warn" onDismiss={dismiss} />;
  const { added, known, problems } = result;
  return (
    <Callout tone={problems.length > 0 ? 'warn' : 'good'} onDismiss={dismiss}>
      {sentences([
        added > 0 && t('review.added', { count: added }),
        known > 0 && t('review.known', { count: known }),
      ])}
      {problems.length > 0 && <FileProblems problems={problems} open />}
    </Callout>
  );
}
