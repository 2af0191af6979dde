import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PRACTICE_CHARACTERS } from '#shared/contract/arena';
import { PRACTICE_ACTS } from '#shared/contract/play';
import { t } from '#shared/text';
import { endpointName } from '#shared/model-roles';
import { characterName } from '../board';
import { ActsSelect } from '../play/acts-select';
import { call, send, useLanguage, usePanel } from '../store';
import {
  Button,
  Checkbox,
  Columns,
  confirm,
  formatCompact,
  formatCost,
  formatNumber,
  Meter,
  NoticeView,
  NumberField,
  openTab,
  Row,
  Section,
  Select,
  useQuery,
} from '../ui';
import { ArenaResults } from './arena-results';

export function ArenaView(): ReactNode {
  const { revision, progress, notice } = usePanel((state) => state.arena);
  const { models: saved, endpoints } = usePanel((state) => state.settings.models);
  const lastForm = usePanel((state) => state.settings.arena);
  const { value: groups } = useQuery(
    'arena.report',
    undefined,
    JSON.stringify([revision, saved, useLanguage()]),
  );
  const [form, setForm] = useState(lastForm);
  const {
    seeds,
    acts = PRACTICE_ACTS,
    character = '',
    models: ticked = saved.slice(0, 2).map(({ id }) => id),
  } = form;
  const models = ticked.filter((id) => saved.some((model) => model.id === id));

  function edit(patch: Partial<typeof form>): void {
    setForm({ ...form, ...patch });
    send('arena.keepForm', patch);
  }

  function placeOf(endpointId: string): string | undefined {
    const endpoint = endpoints.find(({ id }) => id === endpointId);
    return endpoint && endpoints.length > 1 ? endpointName(endpoint) : undefined;
  }

  async function start(): Promise<void> {
    const { requests, tokens, cost } = await call('arena.estimate', { models, seeds, acts, character });
    const figures = {
      requests: formatNumber(requests),
      tokens: formatCompact(tokens),
      cost: formatCost(cost ?? 0),
    };
    const text = t(cost === null ? 'arena.estimateUnpriced' : 'arena.estimate', figures);
    if (requests === 0 || (await confirm({ title: t('arena.confirm'), text, action: t('arena.start') }))) {
      await call('arena.start', { models, seeds, acts, character });
    }
  }

  return (
    <>
      <Section title={t('arena.title')} icon={Swords} description={t('arena.about')}>
        {saved.map(({ id, name, model, endpoint }) => (
          <Checkbox
            key={id}
            label={name || model}
            hint={placeOf(endpoint)}
            checked={models.includes(id)}
            disabled={progress !== undefined}
            onChange={(on) => edit({ models: on ? [...models, id] : models.filter((other) => other !== id) })}
          />
        ))}
        {saved.length === 0 && (
          <Row justify="between">
            <span className="muted">{t('arena.noModels')}</span>
            <Button size="small" onClick={() => openTab('settings', 'models')}>
              {t('arena.addModel')}
            </Button>
          </Row>
        )}
        <NumberField
          label={t('arena.seeds')}
          hint={t('arena.seedsHint')}
          value={seeds}
          min={1}
          max={1000}
          integer
          onCommit={(value = seeds) => edit({ seeds: value })}
        />
        <Columns min={150}>
          <ActsSelect acts={acts} onChange={(value) => edit({ acts: value })} />
          <Select
            label={t('practice.character')}
            value={character}
            options={[
              { value: '', label: t('practice.everyCharacter') },
              ...PRACTICE_CHARACTERS.map((id) => ({ value: id, label: characterName(id) })),
            ]}
            onChange={(value) => edit({ character: value })}
          />
        </Columns>
        <NoticeView notice={notice} />
        {progress ? (
          <>
            <Meter
              label={t('arena.title')}
              value={progress.done}
              max={progress.total}
              text={t('arena.progress', { ...progress })}
              tone="accent"
            />
            <Button onClick={() => call('arena.cancel')}>{t('arena.cancel')}</Button>
          </>
        ) : (
          <Button variant="primary" onClick={start}>
            {t('arena.start')}
          </Button>
        )}
      </Section>
      {groups && groups.length > 0 && <ArenaResults groups={groups} />}
    </>
  );
}
