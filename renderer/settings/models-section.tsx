import { Brain, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PresetId } from '#shared/contract/models';
import { presetIds, presets } from '#shared/presets';
import { t } from '#shared/text';
import { Button, Row, Section, Stack, usePanel } from '../ui';
import { edit } from './edits';
import { EndpointTile } from './endpoint-tile';
import { ModImport } from './mod-import';

const groups = {
  hosted: presetIds.filter((id) => !presets[id].local && id !== 'custom'),
  local: presetIds.filter((id) => presets[id].local),
};

/** Some providers go by another name in Chinese. */
const presetName = (id: PresetId): string =>
  id === 'qwen' || id === 'glm' || id === 'siliconflow' ? t(`settings.presets.${id}`) : presets[id].name;

function PresetPicker({ onPick }: { onPick: (preset: PresetId) => Promise<void> }): ReactNode {
  return (
    <>
      {(['hosted', 'local'] as const).map((group) => (
        <Stack key={group} tight>
          <span className="field-label">{t(`settings.presets.${group}`)}</span>
          <div className="settings-presets">
            {groups[group].map((id) => (
              <Button key={id} onClick={() => onPick(id)}>
                {presetName(id)}
              </Button>
            ))}
          </div>
        </Stack>
      ))}
      <Button onClick={() => onPick('custom')}>{t('settings.presets.custom')}</Button>
    </>
  );
}

export function ModelsSection(): ReactNode {
  const endpoints = usePanel(({ settings }) => settings.models.endpoints);
  const [picking, setPicking] = useState(false);
  const [earlier] = useState(endpoints.map(({ id }) => id));
  const empty = endpoints.length === 0;
  const importFirst = usePanel(({ models }) => models.canImport) && empty;
  // The key keeps its report on screen when it moves below the imported models.
  const modImport = <ModImport key="import" />;

  async function add(preset: PresetId): Promise<void> {
    await edit('models.addEndpoint', { preset });
    setPicking(false);
  }

  return (
    <Section
      id="models"
      title={t('settings.models')}
      icon={Brain}
      description={empty && t('settings.models.empty')}
    >
      {importFirst && modImport}
      {endpoints.map((endpoint) => (
        <EndpointTile key={endpoint.id} endpoint={endpoint} isNew={!earlier.includes(endpoint.id)} />
      ))}
      {!empty && (
        <Row>
          <Button icon={Plus} aria-expanded={picking} onClick={() => setPicking(!picking)}>
            {t('settings.endpoint.add')}
          </Button>
        </Row>
      )}
      {(empty || picking) && <PresetPicker onPick={add} />}
      {!importFirst && modImport}
    </Section>
  );
}
