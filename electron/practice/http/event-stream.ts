import type { ServerResponse } from 'node:http';
import type { ModState } from '../state';
import type { Payload } from '../frame';

const heartbeatMs = 15_000;

type GameEvent = [type: string, data: Payload];

/** `/events/stream`. Like the mod, it tells only of what differs between two states' outlines. */
export class EventStream {
  private readonly readers = new Set<ServerResponse>();
  private last?: ModState;
  private lastId = 0;

  constructor(private readonly state: () => ModState) {}

  open(response: ServerResponse): void {
    const state = (this.last = this.state());
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' });
    response.write(': stream opened\n\n');
    const { screen, in_combat, turn } = state;
    const ready = { screen, in_combat, turn, action_window_open: canFight(state) };
    response.write(this.frame(['stream_ready', ready]));
    const heartbeat = setInterval(() => response.write(': heartbeat\n\n'), heartbeatMs);
    this.readers.add(response);
    response.on('close', () => {
      clearInterval(heartbeat);
      this.readers.delete(response);
    });
  }

  update(): void {
    if (!this.last || this.readers.size === 0) return;
    const before = this.last;
    this.last = this.state();
    this.send(...differences(before, this.last));
  }

  send(...events: GameEvent[]): void {
    const text = events.map((event) => this.frame(event)).join('');
    if (text) for (const reader of this.readers) reader.write(text);
  }

  cut(): void {
    for (const reader of this.readers) reader.destroy();
  }

  private frame([type, data]: GameEvent): string {
    const id = ++this.lastId;
    const timestamp_utc = new Date().toISOString();
    const body = { event_id: id, type, timestamp_utc, data: { run_id: this.last?.run_id, ...data } };
    return `id: ${id}\nevent: ${type}\ndata: ${JSON.stringify(body)}\n\n`;
  }
}

function canFight(state: ModState): boolean {
  return state.available_actions.includes('end_turn');
}

function differences(before: ModState, after: ModState): GameEvent[] {
  const { screen, turn, available_actions: actions, map, reward, event } = after;
  const changed = (read: (state: ModState) => unknown): boolean =>
    String(read(before)) !== String(read(after));
  const began = (action: string): boolean =>
    actions.includes(action) && !before.available_actions.includes(action);
  const events: (GameEvent | false | null)[] = [
    screen !== before.screen && ['screen_changed', { from: before.screen, to: screen }],
    after.in_combat && !before.in_combat && ['combat_started', { turn }],
    !after.in_combat && before.in_combat && ['combat_ended', {}],
    after.in_combat && turn !== before.turn && ['combat_turn_changed', { from: before.turn, to: turn }],
    changed(canFight) && [
      `player_action_window_${canFight(after) ? 'opened' : 'closed'}`,
      { screen, actions },
    ],
    began('choose_map_node') && [
      'route_decision_required',
      { screen, available_nodes: map?.available_nodes.length },
    ],
    reward &&
      changed((state) => [state.reward?.rewards.length, state.reward?.card_options.length]) && [
        'reward_decision_required',
        { screen, reward_count: reward.rewards.length, card_option_count: reward.card_options.length },
      ],
    event &&
      changed((state) => [state.event?.event_id, state.event?.options.length, state.event?.is_finished]) && [
        'event_state_changed',
        { event_id: event.event_id, option_count: event.options.length, is_finished: event.is_finished },
      ],
    changed((state) => state.available_actions) && ['available_actions_changed', { screen, actions }],
  ];
  return events.filter((entry) => !!entry);
}
