import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Section, Segmented, Select, Switch, TextField, updateSettings, usePanel } from '../ui';

const ASK = ['whenItMatters', 'everyTurn', 'everyCard', 'never'] as const;
const EFFORTS = ['normal', 'quick'] as const;
const PACES = ['watch', 'fast'] as const;

export function PlaySection(): ReactNode {
  const { ask, effort, leaveFights, notes, pace } = usePanel(({ settings }) => settings.play);
  return (
    <Section id="play" title={t('settings.play')} icon={Swords}>
      <Select
        label={t('settings.ask')}
        hint={t(`settings.ask.${ask}.hint`)}
        value={ask}
        options={ASK.map((value) => ({ value, label: t(`settings.ask.${value}`) }))}
        onChange={(value) => updateSettings('play', { ask: value })}
      />
      <Segmented
        label={t('settings.effort')}
        value={effort}
        options={EFFORTS.map((value) => ({ value, label: t(`settings.effort.${value}`) }))}
        onChange={(value) => updateSettings('play', { effort: value })}
      />
      <Segmented
        label={t('settings.pace')}
        value={pace}
        options={PACES.map((value) => ({ value, label: t(`settings.pace.${value}`) }))}
        onChange={(value) => updateSettings('play', { pace: value })}
      />
      <Switch
        label={t('settings.leaveFights')}
        hint={t('settings.leaveFights.hint')}
        checked={leaveFights}
        onChange={(checked) => updateSettings('play', { leaveFights: checked })}
      />
      <TextField
        label={t('settings.notes')}
        placeholder={t('settings.notes.example')}
        value={notes}
        rows={2}
        maxLength={1000}
        onCommit={(text) => updateSettings('play', { notes: text })}
      />
    </Section>
  );
}
