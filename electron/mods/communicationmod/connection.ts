import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GameInfo } from '#shared/contract/games';
import type { RunSetup } from '#shared/contract/play';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import { type Message, render } from '#shared/text';
import type { Game, ModHealth, Observation, Sent } from '../game';
import { EnemyKeys } from '../keys';
import { SelectionSource } from '../selection-purpose';
import { oneAtATime } from '../../platform/one-at-a-time';
import type { Timing } from '../settling';
import { findCommand, rawInput, startMove } from './commands';
import { CHARACTERS } from './ids';
import { parseState } from './json';
import type { RelayLink } from './link';
import { type RawState, readState } from './read';

export const RELAY_ADDRESS = 'communicationmod://relay';

const GONE: Message = { key: 'games.unreachable', params: { url: RELAY_ADDRESS } };

/** The mod pushes most changes, so polling only catches the rest. */
const POLLS_BETWEEN_READS = 4;
const INTENT_WAITS = 5;

const isState = (line: string): boolean => line.includes('"available_commands"');

function intentsAreMissing({ raw, snapshot, moves }: Observation): boolean {
  const monsters = (raw as RawState).game_state?.combat_state?.monsters ?? [];
  const missing = monsters.some(({ intent, is_gone }) => intent === 'DEBUG' && !is_gone);
  return missing && snapshot.screen === 'combat' && moves.length > 0;
}

export class CommunicationModGame implements Game {
  readonly info: GameInfo;
  readonly rawInput = rawInput;
  private readonly enemyKeys = new EnemyKeys();
  private readonly source = new SelectionSource();
  /** Replies carry no id, so only one command is out at a time. */
  private readonly inTurn = oneAtATime();
  /** The newest state from the mod, and when it first came. */
  private latest = { line: '', since: 0 };
  private lastRead?: { line: string; observation: Observation };

  constructor(
    private readonly link: RelayLink,
    private readonly timing: Timing,
  ) {
    this.info = {
      mod: 'communicationmod',
      modName: 'CommunicationMod',
      url: RELAY_ADDRESS,
      practice: false,
      characters: [...CHARACTERS],
      abilities: ['startRun', 'seed', 'ascension', 'restart', 'deck', 'quietReads'],
    };
    link.onLine((line) => {
      if (isState(line) && line !== this.latest.line) this.latest = { line, since: Date.now() };
    });
  }

  observe(signal?: AbortSignal): Promise<Observation> {
    return this.inTurn(async () => {
      const known = this.lastRead?.line;
      let observation = await this.ask('STATE', signal);
      const { ready_for_command: ready } = observation.raw as RawState;
      // A command that changes nothing leaves the ready flag down. The mod raises it after a wait, if it is idle.
      if (!ready && Date.now() - this.latest.since > this.timing.effectMs) this.link.write('WAIT 1');
      if (this.lastRead?.line === known) return observation;
      for (let waits = 0; waits < INTENT_WAITS && intentsAreMissing(observation); waits++)
        observation = await this.ask('WAIT 30', signal);
      return observation;
    });
  }

  async changed(signal: AbortSignal): Promise<void> {
    const isNew = (line: string): boolean => line !== this.lastRead?.line;
    if (this.latest.line && isNew(this.latest.line)) return;
    await this.link.next(this.timing.pollMs * POLLS_BETWEEN_READS, signal, isNew);
  }

  send(move: Move): Promise<Sent> {
    return this.inTurn(() => this.carryOut(move)).catch((): Sent => ({ status: 'unknown' }));
  }

  startMove(setup: RunSetup): Move {
    const move = startMove(setup);
    const message = this.savedRunInTheWay(move);
    if (message) throw new Problem({ message });
    return move;
  }

  command(line: string, moves: Move[]): Move | undefined {
    const raw = this.lastRead?.observation.raw as RawState | undefined;
    return findCommand(line, moves, raw?.game_state?.choice_list ?? []);
  }

  async restart(signal: AbortSignal): Promise<void> {
    const { outcome, run } = (await this.observe(signal)).snapshot;
    if (outcome !== 'defeat' || !run?.seed) throw new Problem({ message: { key: 'mods.restartNeedsDeath' } });
    await this.mustSend({ action: { kind: 'proceed' }, label: '', request: 'PROCEED' });
    await this.until(({ snapshot, moves }) => snapshot.screen === 'menu' && moves.length > 0, signal);
    await this.mustSend(this.startMove(run));
    await this.until(({ snapshot }) => snapshot.run !== undefined && !snapshot.waitingFor, signal);
  }

  async health(): Promise<ModHealth> {
    if (this.link.closed) throw new Problem({ message: GONE });
    return { autoplay: false, broken: [], raw: { relayVersion: this.link.rendezvous.version } };
  }

  close(): void {
    this.link.close();
  }

  private async ask(command: string, signal?: AbortSignal): Promise<Observation> {
    const { link } = this;
    if (!link.closed) link.write(command);
    const line = link.closed ? undefined : await link.next(this.timing.replyMs, signal, isState);
    signal?.throwIfAborted();
    if (line === undefined)
      throw new Problem({ message: link.closed ? GONE : { ...GONE, key: 'games.noAnswer' } });
    this.lastRead = { line, observation: readState(parseState(line), this.enemyKeys, this.source) };
    return this.lastRead.observation;
  }

  /** A refusal comes at once, but a result only when the game is ready. So any state that follows means yes. */
  private async carryOut(move: Move): Promise<Sent> {
    const { link, timing } = this;
    const obstacle = link.closed ? GONE : this.savedRunInTheWay(move);
    if (obstacle) return { status: 'refused', reason: render(obstacle) };

    const before = this.latest.line;
    link.write(move.request as string);
    let reply = await link.next(timing.pollMs, undefined, (line) => line !== before);
    if (reply === undefined && !link.closed) {
      link.write('STATE');
      reply = await link.next(timing.replyMs);
    }
    if (reply === undefined) return { status: 'unknown' };
    if (isState(reply)) {
      this.source.note(move.action, this.lastRead?.observation.snapshot);
      if (move.action.kind === 'playCard') this.enemyKeys.aimAt(move.action.target);
      return { status: 'accepted' };
    }
    const { error = reply, ready_for_command } = parseState(reply) as RawState;
    return { status: 'refused', reason: error, busy: !ready_for_command };
  }

  /** `START` would overwrite that character's saved run without a word. */
  private savedRunInTheWay({ request }: Move): Message | undefined {
    const [verb, className] = (request as string).split(' ');
    const save = join(this.link.rendezvous.gameFolder, 'saves', `${className}.autosave`);
    return verb === 'START' && existsSync(save) ? { key: 'mods.savedRun' } : undefined;
  }

  private async mustSend(move: Move): Promise<void> {
    const sent = await this.send(move);
    if (sent.status === 'refused')
      throw new Problem({ message: { key: 'mods.restartFailed' }, detail: sent.reason });
  }

  private async until(reached: (observation: Observation) => boolean, signal: AbortSignal): Promise<void> {
    const deadline = Date.now() + 3 * this.timing.replyMs;
    while (!reached(await this.observe(signal))) {
      if (Date.now() > deadline) throw new Problem({ message: { key: 'mods.restartFailed' } });
      await this.changed(signal);
    }
  }
}
