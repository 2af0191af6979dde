import { AppWindow, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HotkeyName } from '#shared/contract/window';
import { t } from '#shared/text';
import { Columns, Field, IconButton, Section, Segmented, Switch, updateSettings, usePanel } from '../ui';
import { acceleratorOf } from './accelerator';

/** The Settings section on language, pin, tray, notifications and hotkeys. */
export function WindowSettings(): ReactNode {
  const settings = usePanel((state) => state.settings.window);
  const desktop = usePanel((state) => state.window.desktop);
  return (
    <Section id="window" title={t('window.settings')} icon={AppWindow}>
      <Segmented
        label={t('window.language')}
        value={settings.language}
        options={[
          { value: 'system', label: t('window.language.system') },
          { value: 'en', label: 'English' },
          { value: 'zh', label: '简体中文' },
        ]}
        onChange={(language) => updateSettings('window', { language })}
      />
      {desktop ? (
        <>
          <Switch
            label={t('window.pin')}
            hint={t('window.pin.hint')}
            checked={settings.pinned}
            onChange={(pinned) => updateSettings('window', { pinned })}
          />
          <Switch
            label={t('window.notify')}
            checked={settings.notify}
            onChange={(notify) => updateSettings('window', { notify })}
          />
          <Switch
            label={t('window.closeToTray')}
            hint={t('window.closeToTray.hint')}
            checked={settings.closeToTray}
            onChange={(closeToTray) => updateSettings('window', { closeToTray })}
          />
          <Columns min={170}>
            <HotkeyField name="toggleHotkey" />
            <HotkeyField name="pauseHotkey" />
          </Columns>
        </>
      ) : (
        <p className="hint">{t('window.browserOnly')}</p>
      )}
    </Section>
  );
}

function HotkeyField({ name }: { name: HotkeyName }): ReactNode {
  const keys = usePanel((state) => state.settings.window[name]);
  const fault = usePanel((state) => state.window.hotkeyFaults[name]);
  const [focused, setFocused] = useState(false);
  const save = (pressed: string): void => updateSettings('window', { [name]: pressed });
  return (
    <Field
      label={t(`window.${name}`)}
      error={fault && t(`window.hotkey.${fault}`)}
      hint={focused && t('window.hotkey.press')}
      after={<IconButton icon={X} label={t('window.hotkey.clear')} size="small" onClick={() => save('')} />}
    >
      {(control) => (
        <input
          {...control}
          className="input mono"
          readOnly
          value={keys.replace('Control', 'Ctrl')}
          placeholder={t('window.hotkey.none')}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
          onKeyDown={(event) => {
            const pressed = acceleratorOf(event);
            if (!pressed) return;
            event.preventDefault();
            save(pressed);
          }}
        />
      )}
    </Field>
  );
}
