import { ChartLine, type LucideIcon, MessageCircle, Plug, Settings, Swords, Users } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ComponentType, memo, type ReactNode } from 'react';
import { t } from '#shared/text';
import { PlayTab } from '../play/play-tab';
import { onDemand, useLanguage } from '../ui';
import { openTab, type TabName, useView } from '../view';
import { Boundary } from './boundary';

const tabs: Record<TabName, { icon: LucideIcon; Content: ComponentType }> = {
  play: { icon: Swords, Content: PlayTab },
  chat: { icon: MessageCircle, Content: onDemand(async () => (await import('../chat/chat-tab')).ChatTab) },
  teammate: {
    icon: Users,
    Content: onDemand(async () => (await import('../teammate/teammate-tab')).TeammateTab),
  },
  runs: { icon: ChartLine, Content: onDemand(async () => (await import('../runs/runs-tab')).RunsTab) },
  connect: { icon: Plug, Content: onDemand(async () => (await import('../connect/connect-tab')).ConnectTab) },
  settings: {
    icon: Settings,
    Content: onDemand(async () => (await import('../settings/settings-tab')).SettingsTab),
  },
};
const names = Object.keys(tabs) as TabName[];

export function TabbedPanel({ hidden }: { hidden: boolean }): ReactNode {
  const current = useView((view) => view.tab);
  const opened = useView((view) => view.opened);
  return (
    <Tabs.Root
      className="tabs"
      hidden={hidden}
      value={current}
      onValueChange={(name) => openTab(name as TabName)}
    >
      <nav>
        <Tabs.List className="tab-list" aria-label={t('window.tabs')}>
          {names.map((name) => {
            const Icon = tabs[name].icon;
            return (
              <Tabs.Trigger key={name} value={name} className="tab">
                <Icon />
                {t(`window.tab.${name}`)}
              </Tabs.Trigger>
            );
          })}
        </Tabs.List>
      </nav>
      <main>
        {names.map((name) => (
          <Tabs.Content key={name} value={name} className="tab-panel" forceMount hidden={name !== current}>
            {opened.includes(name) && <TabContent name={name} />}
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}

const TabContent = memo(function TabContent({ name }: { name: TabName }): ReactNode {
  useLanguage();
  const { Content } = tabs[name];
  return (
    <Boundary>
      <Content />
    </Boundary>
  );
});
