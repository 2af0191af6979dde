import { runSetupSchema } from '#shared/contract/play';
import type { DecisionRecord } from '#shared/journal';
import type { Move } from '#shared/move';
import { briefNotes } from '#shared/insight-words';
import { noticeText } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import { findMoveAgain } from '../play/find-again';
import { startRun } from '../play/drivers/start-run';
import { optionLine, outlookLines } from '../play/prompt/outlook';
import type { Sent } from '../mods/game';
import { actionName, type Args, legalCalls, resolveAction, wholeNumber } from './actions';
import { type AgentDriver, CallRefused } from './agent-driver';
import {
  advance,
  allowedMoves,
  isHeld,
  look,
  type AgentOptions,
  optionsOf,
  playMove,
  playOption,
  STALE,
} from './agent-options';
import type { TeamChannel } from './team-channel';
import { Narrator, type ToolReply } from './view';

const OBSERVE_MS = 5000;
const CHAT_CHECK_MS = 200;

/** `observe` and `act` for one client. */
export class PlayTools {
  private readonly narrator = new Narrator();
  /** The latest state with a map that the client was told of. */
  lastMap?: Snapshot;
  private shown?: AgentOptions;
  private sphereTool?: unknown;

  constructor(
    private readonly driver: AgentDriver,
    private readonly team: TeamChannel,
  ) {}

  async observe(mode: 'compact' | 'delta' | 'full', cancel: AbortSignal): Promise<ToolReply> {
    const { driver } = this;
    // Nobody else plays a teammate's routine steps.
    const drives =
      driver.driving ||
      (driver.seatName === 'teammate' && driver.welcome && !driver.paused && driver.seat.driver !== 'agent');
    const offer = await driver.run((signal) => (drives ? advance : look)(driver, signal), cancel, OBSERVE_MS);
    if (mode === 'compact') this.narrator.forget();
    return this.report(offer, mode === 'full');
  }

  async act(
    given: string,
    args: Args,
    revision: number | undefined,
    cancel: AbortSignal,
  ): Promise<ToolReply> {
    const { driver } = this;
    const name = actionName(given);
    if (name === 'say') return this.team.say(args.text ?? args.message);
    if (name === 'crystal_sphere_set_tool') {
      this.sphereTool = args.tool;
      // Where a click names its tool, there is nothing to send.
      const switches = driver.seat.board?.moves.some(
        ({ action }) => action.kind === 'other' && action.option === args.tool,
      );
      if (!switches) return this.observe('delta', cancel);
    }
    const { seat } = driver;
    const routine: string[] = [];
    const before = seat.activity;
    let sent = false;
    let note: string | undefined;
    const onSent = (_: Move, { status }: Sent): void => {
      sent ||= status !== 'refused';
    };
    const onDecision = ({ chooser, moves }: DecisionRecord): void => {
      if (chooser === 'routine') routine.push(...moves.map(({ label }) => label));
    };
    seat.link.on('sent', onSent);
    seat.on('decision', onDecision);
    // A line from the player ends a wait for them.
    const listening = setInterval(
      () => seat.activity.kind === 'waiting' && this.team.unread().length > 0 && driver.stop(),
      CHAT_CHECK_MS,
    );
    try {
      const offer = await driver.run(async (signal) => {
        if (name === 'wait') await driver.whilePaused(signal);
        else note = await this.perform(name, args, revision, signal);
        signal.throwIfAborted();
        return advance(driver, signal);
      }, cancel);
      const inFlight = seat.activity.kind === 'acting' && seat.activity !== before;
      return {
        sent: offer || name === 'wait' ? undefined : sent || inFlight,
        note,
        auto: routine.join(', ') || undefined,
        ...this.report(offer),
      };
    } catch (error) {
      if (!(error instanceof CallRefused)) throw error;
      const offer = await driver.run((signal) => look(driver, signal), cancel, OBSERVE_MS);
      const legal = offer && legalCalls(allowedMoves(driver, offer.board), offer.board);
      return { error: error.message, sent: sent || undefined, legal, ...this.report(offer) };
    } finally {
      clearInterval(listening);
      seat.link.off('sent', onSent);
      seat.off('decision', onDecision);
    }
  }

  /** A result that never arrived told the client nothing. */
  forget(): void {
    this.narrator.forget();
    this.shown = undefined;
  }

  /** Resolves to a note for the agent, if one is due. */
  private async perform(
    name: string,
    args: Args,
    revision: number | undefined,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { driver } = this;
    const controls = driver.claim();
    const { seat } = controls;
    const now = await seat.link.settle(signal);
    if (revision !== undefined && revision !== now.revision) throw new CallRefused(STALE);
    if (name === 'start_run') {
      const setup = runSetupSchema.safeParse(args).data;
      if (!setup)
        throw new CallRefused('start_run takes args {character?, ascension?, mode?, seed?, continue?}.');
      await startRun(controls, setup, signal);
      return undefined;
    }
    if (name === 'choose') {
      if (!this.shown && revision === undefined)
        throw new CallRefused('Read the options first. Nothing was sent.');
      const reason = typeof args.reason === 'string' ? args.reason.slice(0, 500) : undefined;
      return playOption(
        driver,
        this.shown ?? (await look(driver, signal)),
        wholeNumber(args.choice, 'choice'),
        reason,
        signal,
      );
    }
    // An index means what the agent saw at that place, even if a partner has acted since.
    const board = await seat.link.settle(signal, (seen) => isHeld(seat, seen));
    const saw = this.shown?.seat === seat && this.shown.options.length > 0 ? this.shown.board : board;
    const meant = resolveAction(
      name,
      name === 'crystal_sphere_click_cell' ? { tool: this.sphereTool, ...args } : args,
      saw,
    );
    const move = saw.revision === board.revision ? meant : findMoveAgain(meant, saw.snapshot, board);
    if (!move) throw new CallRefused(STALE);
    if (move.action.kind === 'embark' && typeof args.seed === 'string')
      await startRun(controls, { seed: args.seed }, signal);
    else await playMove(driver, board, move, signal);
    return undefined;
  }

  /** With no AgentOptions, the call ran out of time or was stopped. */
  private report(offer: AgentOptions | undefined, raw = false): ToolReply {
    const { driver } = this;
    const { seat } = driver;
    const { board } = seat;
    this.shown = offer ?? (board && optionsOf(driver, seat, board));
    if (!this.shown) return { waiting: 'game' };
    const { options, board: shown } = this.shown;
    if (shown.snapshot.map) this.lastMap = shown.snapshot;
    const { activity } = seat;
    const waits = options.length === 0 && !shown.snapshot.outcome;
    const waitingFor = activity.kind === 'waiting' ? activity.for : (shown.snapshot.waitingFor ?? 'game');
    return {
      rev: shown.revision,
      ...(raw
        ? { state: shown.raw }
        : this.narrator.tell(shown, outlookLines(shown.snapshot, this.shown, seat.context().memory))),
      options: waits
        ? undefined
        : options.map(
            (option, place) =>
              `${place + 1} ${optionLine(option, options, seat.orders, shown.snapshot, briefNotes)}`,
          ),
      waiting: waits ? (driver.paused || activity.kind === 'needsPlayer' ? 'player' : waitingFor) : undefined,
      notice: activity.kind === 'needsPlayer' ? noticeText(activity.notice) : undefined,
      paused: driver.paused || undefined,
    };
  }
}
