import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { GameSettings } from '../mods/game-settings';
import { WindowSettings } from '../shell/window-settings';
import { Button, openDiagnostics, Page, Row, Section } from '../ui';
import { BudgetSection } from './budget-section';
import { ModelsSection } from './models-section';
import { PlaySection } from './play-section';
import { RolesSection } from './roles-section';
import './settings.css';

export function SettingsTab(): ReactNode {
  return (
    <Page>
      <ModelsSection />
      <RolesSection />
      <BudgetSection />
      <PlaySection />
      <GameSettings />
      <WindowSettings />
      <Section title={t('settings.help')} icon={LifeBuoy} description={t('settings.help.text')}>
        <Row>
          <Button onClick={openDiagnostics}>{t('settings.help.export')}</Button>
        </Row>
      </Section>
    </Page>
  );
}
