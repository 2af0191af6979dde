import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { settingsSchema } from '#shared/settings';
import { noUsage } from '#shared/usage';
import { NoticeView, usePanel } from '../ui';
import { Header } from './header';

vi.mock('../bridge', () => ({ bridge: {} }));

test('a notice offers Resume only for the seat that it names, or by its view’s own way', () => {
  const notice = { message: { key: 'core.unexpected' }, next: 'resume' } as const;
  const shown = [
    <NoticeView key="bare" notice={notice} />,
    <NoticeView key="seat" notice={{ ...notice, for: { seat: 'teammate', revision: 1 } }} />,
    <NoticeView key="own" notice={notice} steps={{ resume() {} }} />,
  ];
  expect(shown.map((view) => renderToStaticMarkup(view).includes('Resume'))).toEqual([false, true, true]);
});

test('the header shows a running arena, with Pause ready', () => {
  Object.assign(usePanel.getInitialState(), {
    settings: settingsSchema.parse({}),
    window: {},
    games: { notices: [] },
    play: {},
    teammate: {},
    models: { spent: noUsage, inUse: {} },
    arena: { progress: { done: 2, total: 9 } },
  });
  const header = renderToStaticMarkup(<Header />);
  expect(header).toContain('The arena is running: 2 of 9');
  expect(header).not.toContain('aria-disabled="true"');
});
