import { runSetupSchema } from '#shared/contract/play';
import type { DecisionRecord } from '#shared/journal';
import { findMove, type Move } from '#shared/move';
import { noticeText } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import { turnOf } from '../play/pilot';
import { startRun } from '../play/start-run';
import type { Sent } from '../mods/game';
import { actionName, type Args, legalCalls, resolveAction, wholeNumber } from './actions';
import { type Helm, Refusal } from './helm';
import {
  advance,
  allowedMoves,
  isHeld,
  look,
  type Offer,
  offerOf,
  playMove,
  playOption,
  settle,
  STALE,
} from './offer';
import type { TeamChannel } from './team-channel';
import { Narrator, type View } from './view';

const OBSERVE_MS = 5000;
const CHAT_CHECK_MS = 200;

/** `observe` and `act` for one client. */
export class PlayTools {
  private readonly narrator = new Narrator();
  /** The latest state with a map that the client was told of. */
  lastMap?: Snapshot;
  private shown?: Offer;
  private sphereTool?: unknown;

  constructor(
    private readonly helm: Helm,
    private readonly team: TeamChannel,
  ) {}

  async observe(mode: 'compact' | 'delta' | 'full', cancel: AbortSignal): Promise<View> {
    const { helm } = this;
    // Nobody else plays a teammate's routine steps.
    const drives =
      helm.driving ||
      (helm.seatName === 'teammate' && helm.welcome && !helm.paused && helm.table.seat.driver === 'player');
    const offer = await helm.run((signal) => (drives ? advance : look)(helm, signal), cancel, OBSERVE_MS);
    if (mode === 'compact') this.narrator.forget();
    return this.report(offer, mode === 'full');
  }

  async act(given: string, args: Args, revision: number | undefined, cancel: AbortSignal): Promise<View> {
    const { helm } = this;
    const name = actionName(given);
    if (name === 'say') return this.team.say(args.text ?? args.message);
    if (name === 'crystal_sphere_set_tool') {
      this.sphereTool = args.tool;
      // Where a click names its tool, there is nothing to send.
      const switches = helm.table.seat.board?.moves.some(
        ({ action }) => action.kind === 'other' && action.option === args.tool,
      );
      if (!switches) return this.observe('delta', cancel);
    }
    const { seat, pilot } = helm.table;
    const routine: string[] = [];
    const before = pilot.activity;
    let sent = false;
    let note: string | undefined;
    const onSent = (_: Move, { status }: Sent): void => {
      sent ||= status !== 'refused';
    };
    const onDecision = ({ chooser, moves }: DecisionRecord): void => {
      if (chooser === 'routine') routine.push(...moves.map(({ label }) => label));
    };
    seat.on('sent', onSent);
    pilot.on('decision', onDecision);
    // A line from the player ends a wait for them.
    const listening = setInterval(
      () => pilot.activity.kind === 'waiting' && this.team.unread().length > 0 && helm.stop(),
      CHAT_CHECK_MS,
    );
    try {
      const offer = await helm.run(async (signal) => {
        if (name === 'wait') await helm.whilePaused(signal);
        else note = await this.perform(name, args, revision, signal);
        signal.throwIfAborted();
        return advance(helm, signal);
      }, cancel);
      const inFlight = pilot.activity.kind === 'acting' && pilot.activity !== before;
      return {
        sent: offer || name === 'wait' ? undefined : sent || inFlight,
        note,
        auto: routine.join(', ') || undefined,
        ...this.report(offer),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const offer = await helm.run((signal) => look(helm, signal), cancel, OBSERVE_MS);
      const legal = offer && legalCalls(allowedMoves(helm, offer.board), offer.board);
      return { error: error.message, sent: sent || undefined, legal, ...this.report(offer) };
    } finally {
      clearInterval(listening);
      seat.off('sent', onSent);
      pilot.off('decision', onDecision);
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
    const { helm } = this;
    const table = helm.claim();
    const now = await settle(table, signal);
    if (revision !== undefined && revision !== now.revision) throw new Refusal(STALE);
    if (name === 'start_run') {
      const setup = runSetupSchema.safeParse(args).data;
      if (!setup)
        throw new Refusal('start_run takes args {character?, ascension?, mode?, seed?, continue?}.');
      await startRun(table.pilot, setup, signal);
      return undefined;
    }
    if (name === 'choose') {
      if (!this.shown && revision === undefined)
        throw new Refusal('Read the options first. Nothing was sent.');
      const reason = typeof args.reason === 'string' ? args.reason.slice(0, 500) : undefined;
      return playOption(
        helm,
        this.shown ?? (await look(helm, signal)),
        wholeNumber(args.choice, 'choice'),
        reason,
        signal,
      );
    }
    // An index means what the agent saw at that place, even if a partner has acted since.
    const board = await settle(table, signal, (seen) => isHeld(table, seen));
    const saw = this.shown?.table === table && this.shown.options.length > 0 ? this.shown.board : board;
    const meant = resolveAction(
      name,
      name === 'crystal_sphere_click_cell' ? { tool: this.sphereTool, ...args } : args,
      saw,
    );
    const sameTurn = turnOf(saw.snapshot) === turnOf(board.snapshot);
    const move = saw.revision === board.revision ? meant : sameTurn && findMove(board.moves, meant.action);
    if (!move) throw new Refusal(STALE);
    if (move.action.kind === 'embark' && typeof args.seed === 'string')
      await startRun(table.pilot, { seed: args.seed }, signal);
    else await playMove(helm, board, move, signal);
    return undefined;
  }

  /** With no Offer, the call ran out of time or was stopped. */
  private report(offer: Offer | undefined, raw = false): View {
    const { helm } = this;
    const { table } = helm;
    const { board } = table.seat;
    this.shown = offer ?? (board && offerOf(helm, table, board));
    if (!this.shown) return { waiting: 'game' };
    const { options, board: shown } = this.shown;
    if (shown.snapshot.map) this.lastMap = shown.snapshot;
    const { activity } = table.pilot;
    const waits = options.length === 0 && !shown.snapshot.outcome;
    const waitingFor = activity.kind === 'waiting' ? activity.for : (shown.snapshot.waitingFor ?? 'game');
    return {
      rev: shown.revision,
      ...(raw ? { state: shown.raw } : this.narrator.tell(shown)),
      options: waits
        ? undefined
        : options.map(({ label, why }, place) => `${place + 1} ${label}${why ? ` (${why})` : ''}`),
      waiting: waits ? (helm.paused || activity.kind === 'needsPlayer' ? 'player' : waitingFor) : undefined,
      notice: activity.kind === 'needsPlayer' ? noticeText(activity.notice) : undefined,
      paused: helm.paused || undefined,
    };
  }
}
