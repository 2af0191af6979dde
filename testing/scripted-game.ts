import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameInfo } from '#shared/contract/games';
import { type Action, actionKey, type Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import type { Game, Observation, Sent } from '../electron/mods/game';

/** A game in memory, whose every state and answer a test sets. */
export class ScriptedGame implements Game {
  readonly info: GameInfo = {
    mod: 'sts2-agent',
    modName: 'Scripted',
    url: `scripted://${randomUUID()}`,
    practice: false,
    abilities: [],
  };
  readonly sent: Action[] = [];
  modAutoplay?: Game['modAutoplay'];
  onMove: (action: Action) => Sent | void = () => undefined;
  failure?: Error;
  reads = 0;
  private snapshot: Snapshot = { game: 'sts2', screen: 'menu' };
  private actions: Action[] = [];

  /** Unless it says otherwise, the state is on floor 3 of one run. */
  show(snapshot: Omit<Snapshot, 'game'>, actions: Action[] = []): this {
    const run = { character: 'IRONCLAD', seed: 'SEED', act: 1, floor: 3, hp: 50, maxHp: 80 };
    this.snapshot = {
      game: 'sts2',
      ...snapshot,
      run: snapshot.screen === 'menu' ? undefined : { ...run, ...snapshot.run },
    };
    this.actions = actions;
    return this;
  }

  async observe(): Promise<Observation> {
    this.reads++;
    if (this.failure) throw this.failure;
    const { snapshot, actions } = this;
    const moves = actions.map((action) => ({ action, label: actionKey(action), request: action }));
    return { snapshot, moves, raw: snapshot, fingerprint: JSON.stringify([snapshot, actions]) };
  }

  async send({ action }: Move): Promise<Sent> {
    this.sent.push(action);
    return this.onMove(action) ?? { status: 'accepted' };
  }

  changed(): Promise<void> {
    return sleep(2);
  }

  close(): void {}
}
