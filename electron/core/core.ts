import { type Language, setLanguage } from '#shared/text';
import { createLog } from './log';
import { createRedactor } from './redactor';
import type { Core } from './feature';
import type { Host } from '../platform/host';
import { Panel } from '../platform/panel';
import { openSettings } from '../storage/settings-store';

export function createCore(host: Host): Core {
  const panel = new Panel();
  const redactor = createRedactor();
  const settings = openSettings(host, panel);
  let { locale } = host;
  const applyLanguage = (): void => {
    const { language: chosen } = settings.get().window;
    const system: Language = locale.startsWith('zh') ? 'zh' : 'en';
    const language = chosen === 'system' ? system : chosen;
    setLanguage(language);
    panel.publish('language', language);
  };
  applyLanguage();
  settings.subscribe(applyLanguage);
  const followLocale = (wanted: string): void => {
    locale = wanted;
    applyLanguage();
  };
  return { host, panel, settings, redactor, log: createLog(host.home, redactor), followLocale };
}
