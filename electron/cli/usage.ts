import { stripVTControlCharacters } from 'node:util';
import { InvalidArgumentError } from 'commander';
import { MOST_PRICE, type Prices } from '#shared/contract/models';
import { type Notice, noticeText, Problem } from '#shared/notice';
import type { MessageKey, Params } from '#shared/text';
import { t } from '#shared/text';

export const EXIT = { finished: 0, stopped: 1, usage: 2 } as const;

/** The command was given wrongly, as opposed to having been stopped. */
export class UsageError extends Problem {}

export const usageError = (key: MessageKey, params?: Params): UsageError =>
  new UsageError({ message: { key, params } });

/** Runs a check whose Problem is the user's mistake. */
export function asUsage<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof Problem ? new UsageError(error.notice) : error;
  }
}

/** Reads `12`, `50,000` or `50_000`. */
export const wholeNumber =
  (least: number, most: number = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      most < Number.MAX_SAFE_INTEGER
        ? t('cli.wholeNumberIn', { least, most })
        : t('cli.wholeNumber', { least }),
    );
  };

/** Reads `2`, `0.50` or `$.5`. NaN for anything else. */
const dollarsIn = (text: string): number => Number(/^\s*\$?(\d+\.?\d*|\.\d+)\s*$/.exec(text)?.[1]);

/** `none` is Infinity. */
export function dollarCap(text: string): number {
  const dollars = text.trim().toLowerCase() === 'none' ? Infinity : dollarsIn(text);
  if (Number.isNaN(dollars)) throw new InvalidArgumentError(t('models.flag.dollars'));
  return dollars;
}

export function pricePair(text: string): Prices {
  const [prompt = NaN, completion = NaN, ...more] = text.normalize('NFKC').split(',').map(dollarsIn);
  if (more.length === 0 && prompt <= MOST_PRICE && completion <= MOST_PRICE) return { prompt, completion };
  throw new InvalidArgumentError(t('models.flag.price'));
}

/** Text from a game or a model can't move the cursor or start a line of its own. */
export function oneLine(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}+/gu, ' ');
}

/** Progress and errors go to stderr, which keeps stdout for programs. */
export function progress(text: string | Notice): void {
  process.stderr.write(`${oneLine(typeof text === 'string' ? text : noticeText(text))}\n`);
}
