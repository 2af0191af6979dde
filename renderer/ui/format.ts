import { currentLanguage } from '#shared/text';

/** Building a formatter is slow, so each is kept for its language. */
function perLanguage<Formatter>(build: (language: string) => Formatter): () => Formatter {
  const built: Record<string, Formatter> = {};
  return () => (built[currentLanguage()] ??= build(currentLanguage()));
}

function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLanguage((language) => new Intl.NumberFormat(language, options));
  return (value) => formatter().format(value);
}

function dateFormat(options: Intl.DateTimeFormatOptions): (when: string | number) => string {
  const formatter = perLanguage((language) => new Intl.DateTimeFormat(language, options));
  return (when) => formatter().format(new Date(when));
}

/** 12,345.6 */
export const formatNumber = numberFormat({ maximumFractionDigits: 1 });
/** 12.3K, or 1.2万 */
export const formatCompact = numberFormat({ notation: 'compact', maximumFractionDigits: 1 });
/** Takes a share from 0 to 1. */
export const formatPercent = numberFormat({ style: 'percent' });
export const formatTime = dateFormat({ timeStyle: 'short' });
const DATE_TIME = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
const [withoutYear, withYear] = [dateFormat(DATE_TIME), dateFormat({ ...DATE_TIME, year: 'numeric' })];
/** With the year, unless it is this one. */
export const formatDateTime = (when: string | number): string =>
  (new Date(when).getFullYear() === new Date().getFullYear() ? withoutYear : withYear)(when);

export { formatCost } from '#shared/usage';

const unit = (name: string, maximumFractionDigits = 0): ((value: number) => string) =>
  numberFormat({ style: 'unit', unit: name, unitDisplay: 'narrow', maximumFractionDigits });
const [milliseconds, seconds, minutes, hours] = [
  unit('millisecond'),
  unit('second', 1),
  unit('minute'),
  unit('hour'),
];

export function formatDuration(ms: number): string {
  if (ms < 1000) return milliseconds(ms);
  if (ms < 60_000) return seconds(ms / 1000);
  const whole = Math.floor(ms / 60_000);
  return whole < 60
    ? `${minutes(whole)} ${seconds(Math.floor(ms / 1000) % 60)}`
    : `${hours(Math.floor(whole / 60))} ${minutes(whole % 60)}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${formatNumber(bytes / 1000 ** power)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}
