import { UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TeammateSettings } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { characterName } from '../board';
import {
  Button,
  Disclosure,
  NumberField,
  openTab,
  Section,
  Segmented,
  Select,
  Switch,
  updateSettings,
  usePanel,
} from '../ui';

const CHARACTERS = ['IRONCLAD', 'SILENT', 'REGENT', 'NECROBINDER', 'DEFECT'];
const DRIVERS = ['model', 'tactician', 'agent'] as const;
const TONES = ['off', 'partner', 'adviser', 'terse'] as const;

const update = (patch: Partial<TeammateSettings>): void => updateSettings('teammate', patch);

function CharacterChoice(): ReactNode {
  const character = usePanel((state) => state.settings.teammate.character);
  const offered = usePanel((state) => state.teammate.characters);
  const settled = usePanel(({ teammate }) => teammate.phase === 'joined' && teammate.wait !== 'character');
  const ids = new Set([...(offered?.map(({ id }) => id) ?? CHARACTERS), character]);
  const locked = (id: string): boolean => offered?.some((other) => other.id === id && other.locked) ?? false;
  const options = [...ids].filter(Boolean).map((id) => ({
    value: id,
    label: locked(id) ? t('teammate.character.locked', { name: characterName(id) }) : characterName(id),
  }));
  const explains = offered?.some((other) => other.locked);
  return (
    <Select
      label={t('teammate.character')}
      value={character}
      options={[...options, { value: '', label: t('teammate.character.own') }]}
      hint={[explains && t('teammate.character.hint'), settled && t('teammate.character.next')]
        .filter(Boolean)
        .join(' ')}
      onChange={(id) => update({ character: id })}
    />
  );
}

export function Preferences(): ReactNode {
  const settings = usePanel((state) => state.settings.teammate);
  const driver = usePanel((state) => state.teammate.driver);
  const needsModel = settings.driver !== driver;
  return (
    <Section title={t('teammate.preferences')} icon={UserCog}>
      <CharacterChoice />
      <Segmented
        label={t('teammate.driver')}
        value={settings.driver}
        options={DRIVERS.map((value) => ({ value, label: t(`teammate.driver.${value}`) }))}
        hint={t(needsModel ? 'teammate.driver.noModel' : `teammate.driver.${driver}.hint`)}
        onChange={(value) => update({ driver: value })}
      />
      {needsModel && (
        <div>
          <Button size="small" onClick={() => openTab('settings', 'models')}>
            {t('teammate.driver.setUp')}
          </Button>
        </div>
      )}
      <Disclosure title={t('teammate.morePreferences')}>
        <Switch
          label={t('teammate.leads')}
          hint={t('teammate.leads.hint')}
          checked={settings.leadsOnMap}
          onChange={(leadsOnMap) => update({ leadsOnMap })}
        />
        <Switch
          label={t('teammate.first')}
          hint={t('teammate.first.hint')}
          checked={settings.firstAtChests}
          onChange={(firstAtChests) => update({ firstAtChests })}
        />
        <Select
          label={t('teammate.banter')}
          hint={t('teammate.banter.hint')}
          value={settings.banter}
          options={TONES.map((value) => ({ value, label: t(`teammate.banter.${value}`) }))}
          onChange={(banter) => update({ banter })}
        />
        <NumberField
          label={t('teammate.thinking')}
          hint={t('teammate.thinking.hint')}
          value={settings.thinkingSeconds}
          min={1}
          max={600}
          onCommit={(thinkingSeconds) => update({ thinkingSeconds })}
        />
      </Disclosure>
    </Section>
  );
}
