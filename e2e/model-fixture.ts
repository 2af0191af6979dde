import { type ModelServer, startModelServer } from '../testing/model-server';
import { test as base } from './fixtures';

export { expect, expectAccessible } from './fixtures';

export const test = base.extend<{ server: ModelServer; addModel: () => Promise<string> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, provide) => {
    const server = await startModelServer();
    await provide(server);
    await server.close();
  },
  addModel: async ({ panel, server }, provide) => {
    await provide(async () => {
      const endpoint = await panel.call('models.addEndpoint', { preset: 'custom' });
      await panel.call('models.editEndpoint', { id: endpoint, baseUrl: server.url });
      return panel.call('models.add', { endpoint, model: server.model });
    });
  },
});
