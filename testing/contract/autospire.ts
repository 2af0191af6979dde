import { connect } from '../../electron/mods/autospire/adapter';
import { answerAction, type Dialect, QUICK, serveHttp } from './mock-mod';

export const card = (id: string, Name: string, more: object = {}): object => ({
  Id: `CARD.${id}`,
  Name,
  Cost: 1,
  Type: 'Attack',
  Damage: 6,
  Description: 'Deal [blue]6[/blue] damage.',
  CanPlay: true,
  NeedsTarget: true,
  ValidTargetIds: [2],
  ...more,
});

export const runState = (Phase: string, sections: object = {}): object => ({
  Phase,
  WaitingForInput: true,
  Run: {
    CurrentAct: 1,
    CurrentFloor: 3,
    Gold: 99,
    DeckCards: [{ Id: 'CARD.STRIKE_IRONCLAD', Name: 'Strike', Count: 5 }],
  },
  ...sections,
});

export const menuState = (Screen: string, CanContinue = false): object => ({
  Phase: 'menu',
  WaitingForInput: true,
  Run: { CurrentAct: 1, CurrentFloor: 0, Gold: 0, DeckCards: [] },
  Menu: { Screen, CanContinue },
});

export const autospireDialect: Dialect = {
  async serve(script) {
    const server = await serveHttp(({ url, headers }, body) => {
      if (!headers.host?.startsWith('localhost:')) return [400];
      // The mod swallows the exceptions of a game that it doesn't fit.
      if (url === '/state')
        return [200, script.broken ? { Phase: 'loading', WaitingForInput: false } : script.read()];
      if (url !== '/action') return [404];
      return answerAction(script.act(body), {
        accept: [200, { Success: true }],
        refuse: [422, { Success: false, Error: 'Invalid hand_index' }],
        busy: [422, { Success: false, Error: 'Not in play phase' }],
      });
    });
    return { ...server, connect: (timing = QUICK) => connect(server.url, undefined, timing) };
  },

  fight({ enemyHp = 20, enemyTurn = false } = {}) {
    const cultist = { Name: 'Cultist', MaxHp: 20, Block: 0 };
    const IntentLabel =
      'This enemy intends to [gold]Attack[/gold] for [blue]6[/blue] damage [blue]2[/blue] times.';
    return runState('combat', {
      WaitingForInput: !enemyTurn,
      Combat: {
        RoundNumber: 1,
        Energy: 1,
        DrawPileCount: 2,
        Hand: [
          card('STRIKE_IRONCLAD', 'Strike'),
          card('BASH', 'Bash', { Cost: 2, CanPlay: false, ValidTargetIds: [] }),
        ],
        Player: { CurrentHp: 50, MaxHp: 80, Block: 0 },
        Enemies: [
          { ...cultist, CombatId: 1, CurrentHp: 0, IsAlive: false },
          { ...cultist, CombatId: 2, CurrentHp: enemyHp, IsAlive: true, IsHittable: true, IntentLabel },
        ],
      },
    });
  },

  strike: { action: 'play_card', hand_index: 0, target_id: 2 },
  mainMenu: menuState('main_menu', true),
  gameOver: runState('game_over'),
};
