import { type Language, setLanguage } from '#shared/text';
import { createLog } from './diagnostics/log';
import { createRedactor } from './diagnostics/redactor';
import type { Core } from './feature';
import type { Host } from './host';
import { Panel } from './panel';
import { openSettings } from './settings/settings-store';

export function createCore(host: Host): Core {
  const panel = new Panel();
  const redactor = createRedactor();
  const settings = openSettings(host, panel);
  const applyLanguage = (): void => {
    const { language: chosen } = settings.get().window;
    const system: Language = host.locale.startsWith('zh') ? 'zh' : 'en';
    const language = chosen === 'system' ? system : chosen;
    setLanguage(language);
    panel.publish('language', language);
  };
  applyLanguage();
  settings.subscribe(applyLanguage);
  return { host, panel, settings, redactor, log: createLog(host.home, redactor) };
}
