import { connect } from '../../electron/mods/sts2mcp/connection';
import { answerAction, type Dialect, QUICK, serveHttp } from './mock-mod';

export const card = (index: number, id: string, name: string, more: object = {}): object => ({
  index,
  id,
  name,
  type: 'Attack',
  cost: '1',
  star_cost: null,
  description: 'Deal 6 damage.',
  target_type: 'AnyEnemy',
  can_play: true,
  ...more,
});

/** A state of a run, with `section` under the key of its type. */
export const runState = (
  type: string,
  section: object = {},
  player: object = {},
): Record<string, unknown> => ({
  state_type: type,
  [type]: section,
  run: { act: 1, floor: 3, ascension: 0 },
  player: {
    character: 'The Ironclad',
    hp: 50,
    max_hp: 80,
    block: 0,
    gold: 99,
    max_potion_slots: 1,
    ...player,
  },
});

export const sts2mcpDialect: Dialect = {
  async serve(script) {
    const server = await serveHttp(({ url = '' }, body) => {
      if (url === '/') return [200, { message: 'Hello from STS2 MCP v0.4.0', status: 'ok' }];
      if (!url.endsWith('player')) return [404, { error: 'Not found' }];
      const coop = (script.state as { game_mode?: string }).game_mode === 'multiplayer';
      if (coop !== url.endsWith('/multiplayer')) return [409, { error: 'Wrong route' }];
      if (!body)
        return script.broken ? [500, { error: 'System.MissingMethodException' }] : [200, script.read()];
      return answerAction(script.act(body), {
        accept: [200, { status: 'ok', message: 'Done' }],
        refuse: [200, { status: 'error', error: 'card_index 0 out of range' }],
        busy: [200, { status: 'error', error: 'Player actions are currently disabled' }],
      });
    });
    return { ...server, connect: (timing = QUICK) => connect(server.url, undefined, timing) };
  },

  fight({ enemyHp = 20, enemyTurn = false, shuffled = false } = {}) {
    const draw = ['Defend', 'Anger'].map((name) => ({ name, cost: '1', description: null }));
    const hand = [
      card(0, 'STRIKE_IRONCLAD', 'Strike'),
      card(1, 'BASH', 'Bash', { cost: '2', can_play: false }),
    ];
    const intents = [{ type: 'Attack', label: '6x2' }];
    return {
      ...runState('monster', {}, { energy: 1, hand, draw_pile: shuffled ? draw.reverse() : draw }),
      battle: {
        round: 1,
        turn: enemyTurn ? 'enemy' : 'player',
        is_play_phase: !enemyTurn,
        enemies: [
          {
            entity_id: 'CULTIST_0',
            combat_id: 2,
            name: 'Cultist',
            hp: enemyHp,
            max_hp: 20,
            block: 0,
            intents,
          },
        ],
      },
    };
  },

  strike: { action: 'play_card', card_index: 0, target: '2' },
  mainMenu: {
    state_type: 'menu',
    menu_screen: 'main',
    options: ['continue', 'abandon_run', 'settings', 'quit'],
  },
  gameOver: runState('game_over', { options: ['main_menu'] }, { hp: 0 }),
};
