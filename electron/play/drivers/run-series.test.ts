import { expect, it, vi } from 'vitest';
import { Problem } from '#shared/notice';
import { connected, seatFor } from '../../../testing/contract/harness';
import { sts2AgentDialect } from '../../../testing/contract/sts2-agent';
import { modState } from '../../../testing/fake-mod';
import { ScriptedGame } from '../../../testing/scripted-game';
import { modelThat, needsPlayer, showDefeat, sit } from '../../../testing/seats';

const run = { character_id: 'SILENT', floor: 1, current_hp: 9, max_hp: 70 };
const outside = (screen: string, actions: string[], more = {}) =>
  modState(screen, actions, { run: null, ...more });
const timeline = (state: string, ...actions: string[]) =>
  outside('TIMELINE', actions, { timeline: { back_enabled: true, slots: [{ index: 0, state }] } });
const over = (phase: string, save_status: string) =>
  modState('GAME_OVER', ['continue_game_over', 'return_to_main_menu'], {
    run,
    game_over: { phase, save_status },
  });
const menu = outside('MAIN_MENU', ['open_character_select', 'open_timeline']);
const lobby = (selected_character_id: string) =>
  outside('CHARACTER_SELECT', ['select_character', 'embark'], {
    character_select: {
      selected_character_id,
      characters: ['IRONCLAD', 'SILENT'].map((character_id, index) => ({ index, character_id })),
    },
  });
const event = modState('EVENT', ['choose_event_option'], {
  run,
  event: { event_id: 'A_TRAP', options: [0, 1].map((index) => ({ index, title: `Door ${index}` })) },
});

/** Each action of a game whose runs are one deadly event long, with the state that it leads to. */
const LAP: [string, unknown][] = [
  ['continue_game_over', modState('UNLOCK', ['confirm_unlock'], { run })],
  ['confirm_unlock', over('summary_ready', 'verified')],
  ['return_to_main_menu', menu],
  ['open_timeline', timeline('obtained', 'choose_timeline_epoch', 'close_main_menu_submenu')],
  ['choose_timeline_epoch', timeline('complete', 'confirm_timeline_overlay')],
  ['confirm_timeline_overlay', timeline('complete', 'close_main_menu_submenu')],
  ['close_main_menu_submenu', menu],
  ['open_character_select', lobby('IRONCLAD')],
  ['select_character', lobby('SILENT')],
  ['embark', event],
  ['choose_event_option', over('intro', 'pending')],
];
const lap = LAP.map(([action]) => action);

async function shortRuns(options = {}) {
  const { game, script } = await connected(sts2AgentDialect, over('intro', 'pending'));
  script.react = ({ action }: any) => {
    script.state = LAP.find(([name]) => name === action)![1];
    return 'accept';
  };
  const seat = seatFor(game, options);
  await seat.link.read();
  return { seat, script, sent: () => script.received.map(({ action }: any) => action) };
}

it('plays again as the same character, after the summary, the unlocks and the Timeline', async () => {
  const { seat, sent } = await shortRuns();
  const [ending] = await Promise.all([seat.playAgain(), seat.playAgain()]);
  expect(ending).toEqual({ kind: 'finished', outcome: 'defeat' });
  expect(sent()).toEqual(lap);
});

it('plays runs in a row, through a pause between two of them, and leaves the last screen alone', async () => {
  const { seat, script, sent } = await shortRuns();
  script.state = event;
  const runs = new Set();
  seat.on('decision', ({ chooser }, runId) => chooser !== 'routine' && runs.add(runId));
  seat.link.on('sent', () => sent().length === 4 && seat.pause());
  expect(await seat.start({ character: 'SILENT', runs: 3 })).toMatchObject({ kind: 'paused' });
  expect(await seat.start()).toMatchObject({ kind: 'finished' });
  expect(sent()).toEqual(['choose_event_option', ...lap, ...lap]);
  expect(runs.size).toBe(3);
});

it('stops a series at the budget, and tells the mod the model’s reasons', async () => {
  let asked = 0;
  const model = modelThat(() => {
    if (++asked > 1) throw new Problem({ message: { key: 'play.unusable' }, next: 'raiseBudget' });
    return { choice: 2, reason: 'The second door is quieter.' };
  });
  const { seat, script } = await shortRuns({ model: () => model });
  script.state = event;
  expect(await seat.start({ runs: 5 })).toMatchObject({ kind: 'paused', notice: { next: 'raiseBudget' } });
  expect(seat.state.series?.number).toBe(2);
  expect(script.received[0]).toMatchObject({
    client_context: { decision_reason: 'The second door is quieter.' },
  });
});

it('asks the player to leave a game-over screen that the mod can’t, and then goes on', async () => {
  const game = new ScriptedGame();
  showDefeat(game);
  const seat = sit(game);
  await seat.link.read();
  void seat.playAgain();
  await needsPlayer(seat, 'play.leaveGameOver');
  game.show({ screen: 'menu' }, [{ kind: 'newRun', mode: 'standard' }]);
  await vi.waitFor(() => expect(game.sent).toEqual([{ kind: 'newRun', mode: 'standard' }]));
});

it('with no model, leaves a selection that nothing explains to the player', async () => {
  const cards = ['BASH', 'DOUBT'].map((id) => ({ id, key: id, name: id }));
  const game = new ScriptedGame().show(
    { screen: 'selection', selection: { purpose: 'unknown', picked: 0, cards } },
    cards.map(({ key }) => ({ kind: 'selectCard', card: key })),
  );
  const seat = sit(game);
  void seat.start();
  await needsPlayer(seat, 'games.task.selection');
  expect(game.sent).toEqual([]);
});
