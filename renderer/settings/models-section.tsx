import { Brain, Import, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PresetId } from '#shared/contract/models';
import type { Notice } from '#shared/notice';
import { presetIds, presets } from '#shared/presets';
import { t } from '#shared/text';
import { Button, NoticeView, Row, Section, Stack, useAction, usePanel } from '../ui';
import { edit } from './edits';
import { EndpointTile } from './endpoint-tile';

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
  const canImport = usePanel(({ models }) => models.canImport);
  const canPickFile = usePanel(({ models }) => models.canPickFile);
  const [picking, setPicking] = useState(false);
  const [earlier] = useState(endpoints.map(({ id }) => id));
  const [imported, setImported] = useState<Notice[]>([]);
  const importing = useAction();
  const empty = endpoints.length === 0;

  async function add(preset: PresetId): Promise<void> {
    await edit('models.addEndpoint', { preset });
    setPicking(false);
  }

  const importButton = (canImport || canPickFile) && (
    <Button
      icon={Import}
      variant={canImport && empty ? 'primary' : 'ghost'}
      onClick={() =>
        importing.run(async () => setImported(await edit('models.import', { pick: !canImport })))
      }
    >
      {t(canImport ? 'settings.import' : 'settings.import.pick')}
    </Button>
  );

  return (
    <Section
      id="models"
      title={t('settings.models')}
      icon={Brain}
      description={empty && t('settings.models.empty')}
    >
      {empty && canImport && importButton}
      {endpoints.map((endpoint) => (
        <EndpointTile key={endpoint.id} endpoint={endpoint} isNew={!earlier.includes(endpoint.id)} />
      ))}
      <NoticeView notice={importing.notice} onDismiss={importing.clear} />
      {imported.map((notice, index) => (
        <NoticeView
          key={index}
          notice={notice}
          tone={index === 0 ? 'info' : 'warn'}
          onDismiss={() => setImported(imported.filter((other) => other !== notice))}
        />
      ))}
      {empty ? (
        <>
          <PresetPicker onPick={add} />
          {!canImport && importButton}
        </>
      ) : (
        <>
          <Row justify="between">
            <Button icon={Plus} aria-expanded={picking} onClick={() => setPicking(!picking)}>
              {t('settings.endpoint.add')}
            </Button>
            {importButton}
          </Row>
          {picking && <PresetPicker onPick={add} />}
        </>
      )}
    </Section>
  );
}
