import { expect, it, onTestFinished } from 'vitest';
import { noticeText } from '#shared/notice';
import { openPanel } from '../../testing/panel';
import { tempHost } from '../../testing/temp-host';

it('refuses what the player typed in a plain sentence', async () => {
  const panel = openPanel(tempHost());
  onTestFinished(() => panel.close());
  const replies = await Promise.all([
    panel.call('teammate.say', { text: 'x'.repeat(2001) }),
    panel.call('models.edit', { id: 'any', patch: { model: ' ' } }),
    panel.call('settings.update', { section: 'connect', patch: { port: 8080 } }),
    panel.call('settings.update', { section: 'connect', patch: { port: 1.5 } }),
  ]);
  expect(replies.map((reply) => !reply.ok && noticeText(reply.notice))).toEqual([
    'That is too long. Shorten it to 2,000 characters or fewer.',
    'This can’t be left empty.',
    'A game mod uses that port. Choose another.',
    'Enter a whole number.',
  ]);
});
