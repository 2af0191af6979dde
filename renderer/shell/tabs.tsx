import { ChartLine, type LucideIcon, MessageCircle, Plug, Settings, Swords, Users } from 'lucide-react';
import { type ComponentType, type KeyboardEvent, memo, type ReactNode } from 'react';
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

function moveByKey(event: KeyboardEvent, from: number): void {
  const places: Record<string, number> = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 };
  const place = places[event.key];
  const name = place === undefined ? undefined : names.at(place % names.length);
  if (!name) return;
  openTab(name);
  document.getElementById(`tab-${name}`)?.focus();
}

export function TabbedPanel({ hidden }: { hidden: boolean }): ReactNode {
  const current = useView((view) => view.tab);
  const opened = useView((view) => view.opened);
  return (
    <div className="tabs" hidden={hidden}>
      <nav>
        <div className="tab-list" role="tablist" aria-label={t('window.tabs')}>
          {names.map((name, place) => {
            const Icon = tabs[name].icon;
            return (
              <button
                key={name}
                id={`tab-${name}`}
                type="button"
                className="tab"
                role="tab"
                aria-selected={name === current}
                aria-controls={`panel-${name}`}
                tabIndex={name === current ? 0 : -1}
                onClick={() => openTab(name)}
                onKeyDown={(event) => moveByKey(event, place)}
              >
                <Icon />
                {t(`window.tab.${name}`)}
              </button>
            );
          })}
        </div>
      </nav>
      <main>
        {names.map((name) => (
          <div
            key={name}
            id={`panel-${name}`}
            className="tab-panel"
            role="tabpanel"
            aria-labelledby={`tab-${name}`}
            hidden={name !== current}
          >
            {opened.includes(name) && <TabContent name={name} />}
          </div>
        ))}
      </main>
    </div>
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
