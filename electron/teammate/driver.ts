import type { Controls } from '../play/controls';
import { AutoDecisions } from '../play/drivers/autoplay';
import { nextStep } from '../play/next-step';
import { inRun } from '../play/places';
import type { PlayerFirst } from './player-first';

/** Takes the teammate through one lobby and run after another, until it is stopped. */
export async function driveTeammate(controls: Controls, playerFirst: PlayerFirst): Promise<never> {
  const decisions = new AutoDecisions(controls, (option, snapshot) => playerFirst.defers(option, snapshot));
  for (;;) {
    const arrival = await decisions.advance();
    if (arrival.kind === 'decision') await decisions.play(arrival);
    else if (arrival.kind === 'over') await controls.waitAs({ kind: 'finished', outcome: arrival.outcome });
    else await controls.waitAs({ kind: 'waiting', for: 'partner' });
  }
}

/** Does the lobby for an outside agent that has not taken the seat yet, and leaves the run to it. */
export async function standInForAgent(controls: Controls): Promise<never> {
  const { seat, signal } = controls;
  for (let board = await seat.link.fresh(signal); ;) {
    const step = nextStep(seat, board);
    if (step.kind === 'routine' && !inRun(board.snapshot))
      await controls.playMove(board, step.move, 'routine', signal);
    board = await controls.waitAs({ kind: 'waiting', for: 'partner' });
  }
}
