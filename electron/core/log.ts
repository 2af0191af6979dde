import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import logger from 'electron-log/node';
import type { Log, Redactor } from './feature';
import { errorFacts } from './free-text';

const ROTATE_AT_BYTES = 1_000_000;
const LONGEST_ENTRY = 8000;
const ERROR_TEXTS_KEPT = 20;
/** Begins each entry. Release 0.1.0 wrote none, and its entries hold errors' free text. */
const FORMAT = 'v2';
const ENTRY = new RegExp(String.raw`^\[[\d :.-]+\] \[\w+\] +${FORMAT} `);

export function createLog(home: string, redactor: Redactor): Log {
  const [older, newer] = [join(home, 'logs', 'spiremate.old.log'), join(home, 'logs', 'spiremate.log')];
  const log = logger.create({ logId: home });
  log.transports.console.level = false;
  log.transports.file.resolvePathFn = () => newer;
  log.transports.file.maxSize = ROTATE_AT_BYTES;
  const entry = (text: string): string =>
    `${FORMAT} ${redactor.redact(text).slice(0, LONGEST_ENTRY).replaceAll('\n', ' ')}`;
  let errorTexts: string[] = [];
  return {
    info: (text) => log.info(entry(text)),
    error(text, error) {
      log.error(entry(error === undefined ? text : `${text}: ${errorFacts(error)}`));
      if (!(error instanceof Error)) return;
      const said = `${new Date().toISOString()} ${text}: ${error.message}`;
      errorTexts = [...errorTexts, said].slice(-ERROR_TEXTS_KEPT);
    },
    entries: () =>
      [older, newer]
        .flatMap((file) => (existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : []))
        .filter((line) => ENTRY.test(line)),
    errorTexts: () => errorTexts,
  };
}
