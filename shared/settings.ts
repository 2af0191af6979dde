import { z } from 'zod';
import { arenaSettings } from './contract/arena';
import { connectSettings } from './contract/connect';
import { gamesSettings } from './contract/games';
import { modelsSettings } from './contract/models';
import { playSettings } from './contract/play';
import { teammateSettings } from './contract/teammate';
import { windowSettings } from './contract/window';

/** Everything in the settings file. It holds no secret, so the window may see all of it. */
export const settingsSchema = z.object({
  models: modelsSettings.prefault({}),
  games: gamesSettings.prefault({}),
  play: playSettings.prefault({}),
  teammate: teammateSettings.prefault({}),
  connect: connectSettings.prefault({}),
  arena: arenaSettings.prefault({}),
  window: windowSettings.prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
