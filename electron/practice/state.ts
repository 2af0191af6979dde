import { offered, type Payload, type ScreenFrame } from './frame';

/** `/state`, typed as far as the practice game reads it back. */
export interface ModState extends Payload {
  run_id: string;
  screen: string;
  in_combat: boolean;
  turn: number | null;
  available_actions: string[];
  run: { floor: number } | null;
  map: { available_nodes: Payload[] } | null;
  reward: { rewards: Payload[]; card_options: Payload[] } | null;
  event: { event_id: string; is_finished: boolean; options: Payload[] } | null;
}

const emptySections = Object.fromEntries(
  `combat run multiplayer multiplayer_lobby map selection reward event shop rest chest bundles character_select
   timeline modal game_over crystal_sphere unlock capstone`
    .split(/\s+/)
    .map((name) => [name, null]),
);

export function sessionPayload(phase: string, coop: boolean): Payload {
  return { mode: coop ? 'multiplayer' : 'singleplayer', phase, control_scope: 'local_player' };
}

export function statePayload(frame: ScreenFrame): ModState {
  const { screen, sections } = frame;
  const outline = {
    native_profile_id: 1,
    run_id: sections.run_id ?? 'run_unknown',
    screen,
    session: sections.session ?? sessionPayload('menu', false),
    turn: sections.turn ?? null,
    available_actions: offered(frame),
  };
  return {
    state_version: 17,
    ...outline,
    in_combat: false,
    ...emptySections,
    ...sections,
    agent_view: { version: 14, ...outline, combat: null, glossary: {}, ...(sections.agent_view as Payload) },
  } as Payload as ModState;
}
