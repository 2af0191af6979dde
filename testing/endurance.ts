import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { offeredRaise } from '#shared/usage';
import { characterIds } from '#engine/game/player';
import type { Seat } from '../electron/play/seat';
import type { Host } from '../electron/platform/host';
import { type Fault, type Practice, startPractice } from '../electron/practice/server';
import { type ModelServer, type ScriptedReply, startModelServer } from './model-server';
import { openPanel, type TestPanel } from './panel';
import { dice } from './random-model';

const HANG_MS = 120_000;
/** One Move in this many is followed by a fault, and one reply in this many is faulty. */
const GAME_FAULT_EVERY = 20;
const MODEL_FAULT_EVERY = 5;

const gameFaults: Fault[] = [
  { kind: 'error', route: '/state', times: 2 },
  { kind: 'error', route: '/state', times: 6, status: 503 },
  { kind: 'error', route: '/action' },
  { kind: 'error', route: '/health' },
  { kind: 'slow', route: '/state', ms: 30 },
  { kind: 'slow', route: '/action', ms: 30 },
  { kind: 'drop', route: '/state' },
  { kind: 'drop', route: '/action' },
  { kind: 'drop', route: '/action', lost: true },
  { kind: 'garble', route: '/state' },
  { kind: 'garble', route: '/action' },
  { kind: 'ignore' },
  { kind: 'refuse' },
  { kind: 'cutStream' },
  { kind: 'playerActs' },
  { kind: 'modAutoplay' },
  { kind: 'screen', screen: 'PAUSE_MENU' },
  { kind: 'restart', downMs: 10 },
];

const modelFaults: ScriptedReply[] = [
  { status: 500, body: { error: { message: 'Overloaded' } } },
  { status: 429, body: { error: { message: 'Slow down' } } },
  { status: 200, body: '<html>A proxy page</html>' },
  { fault: 'drop' },
  { delayMs: 30 },
  { finish: null },
  { text: '{"reason": "cut", "choi', finish: 'length' },
  { text: 'no idea ((' },
  { choice: 99 },
  { usage: null },
];

export interface EnduranceTotals {
  runs: number;
  moves: number;
  requests: number;
  faults: number;
  /** Times that the player had to click, resume or raise the budget. */
  rescues: number;
}

/** One run with faults on both sides, and a player who does what the window asks. */
class FaultyRun {
  private readonly roll: (bound: number) => number;
  private readonly seed: string;
  private sent = 0;
  private faultsLeft = 40;
  private broken?: Error;
  private watched?: Seat;

  constructor(
    private readonly index: number,
    private readonly panel: TestPanel,
    private readonly server: ModelServer,
    private readonly game: Practice,
    private readonly totals: EnduranceTotals,
  ) {
    this.roll = dice(index);
    this.seed = `ENDURE${index}`;
  }

  async play(): Promise<void> {
    const { panel, server, game, totals } = this;
    await panel.run('models.resetSpending');
    await panel.run('models.setBudget', { requests: 5 + this.roll(40) });
    server.requests.length = 0;
    server.always(() => this.reply());
    const deadline = performance.now() + HANG_MS;
    while (!(await this.lookAfter())) {
      if (this.broken) throw this.broken;
      assert(
        performance.now() < deadline,
        `It hangs: ${JSON.stringify(panel.seats.get('player')?.activity)}`,
      );
      await sleep(3);
    }
    if (this.broken) throw this.broken;
    const received = [...game.accepted, ...game.refused];
    assert(received.length <= this.sent, 'The game got more Moves than the Seat sent');
    assert.deepEqual(
      received.filter(({ runId }) => runId === 'ANOTHER'),
      [],
      'A Move went into another run',
    );
    totals.runs++;
    totals.moves += this.sent;
    totals.requests += server.requests.length;
  }

  private async reply(): Promise<ScriptedReply> {
    const cap = this.panel.core.settings.get().models.budget.requests ?? Infinity;
    if (this.server.requests.length > cap) this.broken = new Error('A request went past the cap');
    if (this.index % 10 === 9 && this.server.requests.length === 4) await this.startAnotherRun();
    if (this.roll(MODEL_FAULT_EVERY) > 0) return { choice: this.roll(4) === 0 ? 2 : 1 };
    this.totals.faults++;
    return modelFaults[this.roll(modelFaults.length)]!;
  }

  /** While the model thinks, the player gives up and starts again. */
  private async startAnotherRun(): Promise<void> {
    const { game } = this;
    await game.fault({ kind: 'clear' });
    if (!game.state().run) return;
    let state = await game.console('die');
    for (let clicks = 0; state.screen !== 'CHARACTER_SELECT' && clicks < 20; clicks++) {
      const wanted = ['open_character_select', 'return_to_main_menu', 'close_main_menu_submenu'];
      const action =
        wanted.find((name) => state.available_actions.includes(name)) ?? state.available_actions[0];
      state = action ? await game.act({ action }) : await sleep(5, game.state());
    }
    await game.act({ action: 'embark', seed: 'ANOTHER' });
  }

  private watch(seat: Seat): void {
    this.watched = seat;
    let lastTaken: number | undefined;
    seat.link.on('sent', (move, { status }) => {
      this.sent++;
      const revision = seat.board?.revision;
      if (revision === lastTaken) this.broken = new Error(`Sent twice into one state: ${move.label}`);
      if (status !== 'refused') lastTaken = revision;
      if (this.faultsLeft === 0 || !seat.journal || this.roll(GAME_FAULT_EVERY) > 0) return;
      this.faultsLeft--;
      this.totals.faults++;
      void this.inject(gameFaults[this.roll(gameFaults.length)]!);
    });
  }

  /** A click of the player's may find nothing to do. */
  private inject(fault: Fault): Promise<void> {
    return this.game.fault(fault).catch(() => undefined);
  }

  /** Whether the run is over. */
  private async lookAfter(): Promise<boolean> {
    const { panel, game } = this;
    const seat = panel.seats.get('player');
    if (seat?.game.info.url !== game.url) {
      await panel.games.connect(game.url).catch(() => undefined);
      return false;
    }
    if (seat !== this.watched) this.watch(seat);
    const { activity } = seat;
    const { screen, run_id: runId, available_actions: actions } = game.state();
    if (seat.driver !== 'autoplay' && (screen === 'GAME_OVER' || runId === 'ANOTHER')) return true;
    if (seat.driver === 'autoplay' && activity.kind !== 'needsPlayer') return false;

    if (this.sent > 0) this.totals.rescues++;
    const notice = activity.kind === 'paused' ? activity.notice : undefined;
    if (offeredRaise(notice)) await panel.run('models.raiseBudget', offeredRaise(notice));
    if (notice?.next === 'pauseModAutoplay') await panel.call('games.pauseModAutoplay');
    await this.inject({ kind: 'clear' });
    if (activity.kind === 'needsPlayer' || seat.link.awaitingResult) {
      await this.inject({ kind: 'playerActs' });
      await seat.link.read().catch(() => undefined);
    }
    if (seat.driver === 'autoplay' || seat.link.awaitingResult) return false;
    const character = characterIds[this.index % characterIds.length];
    const saved = actions.includes('continue_run');
    await panel.call('play.start', saved ? { continue: true } : { character, seed: this.seed });
    return false;
  }
}

/** Throws at the first Move sent twice or into another run, request past a cap, or hang. */
export async function endure(
  host: Host,
  first: number,
  count: number,
  onRun?: (totals: EnduranceTotals) => void,
): Promise<EnduranceTotals> {
  const totals = { runs: 0, moves: 0, requests: 0, faults: 0, rescues: 0 };
  const server = await startModelServer();
  const panel = openPanel(host, { patience: { stallMs: 100, retryMs: [1, 5, 10] } });
  try {
    await panel.useModel(server);
    for (let index = first; index < first + count; index++) {
      const game = await startPractice({ acts: 1 });
      await new FaultyRun(index, panel, server, game, totals)
        .play()
        .catch((cause: unknown) => Promise.reject(new Error(`Run ${index} failed`, { cause })))
        .finally(() => game.close());
      onRun?.(totals);
    }
    return totals;
  } finally {
    await panel.close();
    await server.close();
  }
}
