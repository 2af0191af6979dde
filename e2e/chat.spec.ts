import { expect, expectAccessible, test } from './model-fixture';
import { addModel } from './scenes';

test('streams safe Markdown, with Stop, Retry and Copy', async ({ panel, server }) => {
  const tab = await panel.tab('Chat');
  await expect(tab.getByRole('button', { name: 'Add a model' })).toBeVisible();
  await addModel(panel, server);
  await panel.call('games.startPractice');

  const box = tab.getByRole('textbox', { name: 'Message' });
  await box.fill('怎么打');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true });
  await expect(box).toHaveValue('怎么打');

  const reply = `Play **Bash** <b>raw</b> ![map](${server.url}/pixel.png) [link](javascript:void(0))`;
  server.next({ text: 'Arriving…never', fault: 'stall' }, { text: reply });
  await box.press('Enter');
  const log = tab.getByRole('log');
  await expect(log).toContainText('Arrivin');
  await tab.getByRole('button', { name: 'Stop' }).click();
  await expect(log).toContainText('stopped');

  await tab.getByRole('button', { name: 'Retry' }).click();
  await expect(log.locator('strong')).toHaveText('Bash');
  await expect(log).toContainText('<b>raw</b> map link');
  await expect(log.locator('img, b, a')).toHaveCount(0);
  await tab.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => panel.clipboard()).toBe(reply);
  await expectAccessible(panel.page);

  await panel.call('models.setBudget', { requests: 2 });
  await box.fill('And then?');
  await box.press('Enter');
  await tab.getByRole('button', { name: 'Raise the budget and retry' }).click();
  await expect(log).toContainText('Take the safe line.');
});
