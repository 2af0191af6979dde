/** The fields of a recorded STS2MCP state that tests look at. */
interface RecordedState {
  state_type: string;
  battle?: { is_play_phase: boolean; enemies: { entity_id: string; combat_id: number }[] };
  player: {
    hand?: { name: string; target_type: string }[];
    potions: { slot: number; target_type: string }[];
    max_potion_slots?: number;
  };
  card_select?: { preview_showing: boolean };
  rewards?: { items: { type: string }[] };
}

export interface RecordedStep {
  source: string;
  before: RecordedState;
  action: { action: string; card_index?: number; slot?: number; index?: number; target?: string };
  after: RecordedState;
  result?: { status: string };
}

export const wasAccepted = ({ result }: RecordedStep): boolean => result?.status !== 'error';

/** The recorded request as we send it: aimed by `combat_id`, and only where the mod reads a target. */
export function equivalentRequest({ before, action: { target, ...request } }: RecordedStep): object {
  const { hand, potions } = before.player;
  const used = hand?.[request.card_index ?? -1] ?? potions.find(({ slot }) => slot === request.slot);
  const enemy = before.battle?.enemies.find(({ entity_id }) => entity_id === target);
  return enemy && used?.target_type === 'AnyEnemy'
    ? { ...request, target: String(enemy.combat_id) }
    : request;
}

export function withheldBecause({ before, action }: RecordedStep): string | undefined {
  const { player, card_select, rewards } = before;
  if (action.action === 'select_card' && card_select?.preview_showing) return 'the selection is complete';
  const claimed = action.action === 'claim_reward' ? rewards?.items[action.index ?? -1] : undefined;
  if (claimed?.type === 'potion' && player.potions.length === player.max_potion_slots)
    return 'the belt is full';
  return undefined;
}
