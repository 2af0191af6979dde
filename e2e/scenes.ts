import { type Practice, startPractice } from '../electron/practice/server';
import type { ModelServer } from '../testing/model-server';
import type { Panel } from './panel';

/** Saves the server's model for every role, and gives its id. */
export async function addModel(panel: Panel, server: ModelServer): Promise<string> {
  const endpoint = await panel.call('models.addEndpoint', { preset: 'custom' });
  await panel.call('models.editEndpoint', { id: endpoint, baseUrl: server.url });
  return panel.call('models.add', { endpoint, model: server.model });
}

export async function playFast(panel: Panel): Promise<void> {
  await panel.call('settings.update', { section: 'play', patch: { pace: 'fast', effort: 'quick' } });
}

/** A practice game in the test's own process, in a run's first fight. */
export async function practiceFight(): Promise<Practice> {
  const game = await startPractice({ seed: 'WINDOW', acts: 1 });
  await game.act({ action: 'open_character_select' });
  await game.act({ action: 'embark' });
  await game.console('fight CULTISTS_NORMAL');
  return game;
}
