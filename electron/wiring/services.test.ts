import { expect, it, onTestFinished, vi } from 'vitest';
import { startModelServer } from '../../testing/model-server';
import { openPanel } from '../../testing/panel';
import { quickPlanner } from '../../testing/planner';
import { tempHost } from '../../testing/temp-host';

it('Test leaves the planning of its sample to the planner, which the panel has in a worker', async () => {
  const planner = { ...quickPlanner };
  const decide = vi.spyOn(planner, 'decide');
  const panel = openPanel(tempHost(), { planner });
  const server = await startModelServer();
  onTestFinished(() => panel.close());
  onTestFinished(() => server.close());
  await panel.run('models.test', { id: (await panel.useModel(server)).model });
  expect(decide).toHaveBeenCalledOnce();
});
