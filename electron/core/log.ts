import { join } from 'node:path';
import logger from 'electron-log/node';
import type { Log, Redactor } from './feature';

const ROTATE_AT_BYTES = 1_000_000;
const LONGEST_ENTRY = 8000;

/** The older file first. */
export function logFiles(home: string): [string, string] {
  return [join(home, 'logs', 'spiremate.old.log'), join(home, 'logs', 'spiremate.log')];
}

export function createLog(home: string, redactor: Redactor): Log {
  const log = logger.create({ logId: home });
  log.transports.console.level = false;
  log.transports.file.resolvePathFn = () => logFiles(home)[1];
  log.transports.file.maxSize = ROTATE_AT_BYTES;
  const clean = (text: string): string => redactor.redact(text).slice(0, LONGEST_ENTRY);
  return {
    info: (text) => log.info(clean(text)),
    error: (text, error) => log.error(clean(error instanceof Error ? `${text}: ${error.stack}` : text)),
  };
}
