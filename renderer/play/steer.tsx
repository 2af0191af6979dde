import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import { Orders } from '../board';
import { call, Columns, Composer, Select, Stack, Switch, TextField, updateSettings, usePanel } from '../ui';

/** Orders and an instruction for this run. */
export function Steer(): ReactNode {
  const [told, setTold] = useState<string>();
  async function instruct(text: string): Promise<void> {
    await call('play.instruct', { text });
    setTold(text);
  }
  return (
    <Stack tight>
      <Composer label={t('playTab.instruct')} maxLength={1000} onSend={instruct} />
      <p className="hint" role="status">
        {told && t('playTab.instructed', { text: told })}
      </p>
      <Orders seat="player" />
    </Stack>
  );
}

/** The settings that hold for every run. */
export function PlayStyle(): ReactNode {
  const settings = usePanel((state) => state.settings.play);
  return (
    <Stack>
      <Columns>
        <Select
          label={t('playTab.ask')}
          value={settings.ask}
          options={(['whenItMatters', 'everyTurn', 'everyCard', 'never'] as const).map((value) => ({
            value,
            label: t(`playTab.ask.${value}`),
          }))}
          onChange={(ask) => updateSettings('play', { ask })}
        />
        <Select
          label={t('playTab.pace')}
          value={settings.pace}
          options={(['watch', 'fast'] as const).map((value) => ({
            value,
            label: t(`playTab.pace.${value}`),
          }))}
          onChange={(pace) => updateSettings('play', { pace })}
        />
      </Columns>
      <Switch
        label={t('playTab.leaveFights')}
        checked={settings.leaveFights}
        onChange={(leaveFights) => updateSettings('play', { leaveFights })}
      />
      <TextField
        label={t('playTab.notes')}
        placeholder={t('playTab.notes.example')}
        rows={2}
        maxLength={1000}
        value={settings.notes}
        onCommit={(notes) => updateSettings('play', { notes })}
      />
    </Stack>
  );
}
