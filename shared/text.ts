import { createInstance } from 'i18next';
import { messages } from './messages/index';

export type Language = 'en' | 'zh';
export type MessageKey = keyof typeof messages;
export type Params = Record<string, string | number>;

/** Text that is put into the player's language when it is shown. */
export interface Message {
  key: MessageKey;
  params?: Params;
}

const column = (index: 0 | 1): Record<string, string> =>
  Object.fromEntries(Object.entries(messages).map(([key, texts]) => [key, texts[index]]));

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  resources: { en: { translation: column(0) }, zh: { translation: column(1) } },
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false },
});

export function setLanguage(language: Language): void {
  if (language !== i18n.language) void i18n.changeLanguage(language);
}

export function currentLanguage(): Language {
  return i18n.language as Language;
}

export function t(key: MessageKey, params: Params = {}): string {
  return i18n.t(key, { replace: params, count: params.count as number | undefined });
}

export function render({ key, params }: Message): string {
  return t(key, params);
}
