import { type ModelServer, startModelServer } from '../testing/model-server';
import { test as base } from './fixtures';

export { expect, expectAccessible } from './fixtures';

export const test = base.extend<{ server: ModelServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, provide) => {
    const server = await startModelServer();
    await provide(server);
    await server.close();
  },
});
