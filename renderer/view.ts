import { create } from 'zustand';
import { type Notice, toNotice } from '#shared/notice';

export type TabName = 'play' | 'chat' | 'teammate' | 'runs' | 'connect' | 'settings';

interface WindowView {
  tab: TabName;
  /** Tabs that were opened stay mounted, so that they keep what was typed. */
  opened: TabName[];
  /** The id of a Section that is waiting to be scrolled to. */
  section?: string;
  diagnosticsOpen: boolean;
  /** The last refusal that no component shows in place. */
  failure?: Notice;
}

/** What this window shows. It is lost on a reload, and the main process knows nothing of it. */
export const useView = create<WindowView>(() => ({ tab: 'play', opened: ['play'], diagnosticsOpen: false }));

export function openTab(tab: TabName, section?: string): void {
  useView.setState(({ opened }) => ({
    tab,
    section,
    opened: opened.includes(tab) ? opened : [...opened, tab],
    failure: undefined,
  }));
}

export function useTabVisible(tab: TabName): boolean {
  return useView((view) => view.tab === tab);
}

export function openDiagnostics(): void {
  useView.setState({ diagnosticsOpen: true });
}

export function showFailure(error: unknown): void {
  useView.setState({ failure: toNotice(error) });
}
