import { sts2Agent } from '../../electron/mods/sts2-agent/adapter';
import { type Answer, answerAction, type Dialect, serveHttp } from './mock-mod';

const success = (data: unknown): Answer => [200, { ok: true, data }];
const failure = (status: number, code: string): Answer => [status, { ok: false, error: { code } }];
const run = { character_id: 'IRONCLAD', floor: 3, current_hp: 50, max_hp: 80 };

export const sts2AgentDialect: Dialect = {
  async serve(script) {
    const server = await serveHttp(({ url }, body) => {
      if (url === '/health')
        return success({ service: 'sts2-ai-agent', status: 'ready', mod_version: '0.19.3' });
      if (url === '/state') return script.broken ? failure(500, 'internal_error') : success(script.read());
      if (url !== '/action') return failure(404, 'not_found');
      const reaction = script.act(body);
      // This mod gives up waiting by itself, and says so.
      if (reaction === 'silent') return success({ status: 'pending', state: script.state });
      return answerAction(reaction, {
        accept: success({ status: 'completed', state: script.state }),
        refuse: failure(409, 'invalid_action'),
        busy: failure(409, 'action_in_flight'),
      });
    });
    return { ...server, connect: () => sts2Agent.connect(server.url) };
  },

  fight({ enemyHp = 20, enemyTurn = false, shuffled = false } = {}) {
    const aimed = {
      target_type: 'AnyEnemy',
      requires_target: true,
      target_index_space: 'enemies',
      valid_target_indices: [1],
    };
    const draw = [
      { line: 'Defend [1]: Gain 5 Block.', card_ids: ['DEFEND_IRONCLAD'] },
      { line: 'Anger [0]: Deal 6 damage.', card_ids: ['ANGER'] },
    ];
    const cultist = { enemy_id: 'CULTIST', name: 'Cultist', max_hp: 20, block: 0 };
    return {
      screen: 'COMBAT',
      available_actions: enemyTurn ? [] : ['play_card', 'end_turn', 'save_and_quit'],
      in_combat: true,
      turn: 1,
      run,
      agent_view: { combat: { draw: shuffled ? draw.reverse() : draw } },
      combat: {
        player: { current_hp: 50, max_hp: 80, block: 0, energy: 1 },
        hand: [
          { ...aimed, index: 0, card_id: 'STRIKE_IRONCLAD', name: 'Strike', energy_cost: 1, playable: true },
          { ...aimed, index: 1, card_id: 'BASH', name: 'Bash', energy_cost: 2, playable: false },
        ],
        enemies: [
          { ...cultist, index: 0, current_hp: 0, is_alive: false },
          {
            ...cultist,
            index: 1,
            current_hp: enemyHp,
            intents: [{ intent_type: 'Attack', damage: 6, hits: 2 }],
          },
        ],
      },
    };
  },

  strike: { action: 'play_card', card_index: 0, target_index: 1 },
  mainMenu: { screen: 'MAIN_MENU', available_actions: ['continue_run', 'abandon_run'] },
  gameOver: {
    screen: 'GAME_OVER',
    available_actions: ['return_to_main_menu'],
    run,
    game_over: { is_victory: false },
  },
};
