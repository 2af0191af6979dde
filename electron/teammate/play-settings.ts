// How the player's settings bear on the teammate's play.
import type { Settings } from '#shared/settings';
import type { Model, Models } from '../models/model';

/** The model that drives and chats: only a verified one, and only where the player chose a model. */
export function teammateModel({ teammate }: Settings, models: Pick<Models, 'forRole'>): Model | undefined {
  const model = teammate.driver === 'model' ? models.forRole('teammate') : undefined;
  return model?.verified ? model : undefined;
}

/** The Play tab's notes, and its ways of doing without a model or fights, are about the player's own character. */
export const teammatePlay = ({ play }: Settings): Settings['play'] => ({
  ...play,
  ask: play.ask === 'never' ? 'whenItMatters' : play.ask,
  leaveFights: false,
  notes: '',
});
