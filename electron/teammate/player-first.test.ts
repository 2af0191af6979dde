import { expect, it, vi } from 'vitest';
import { ScriptedGame } from '../../testing/scripted-game';
import { afterMoreReads, foe, plannerOf, showFight, sit, strike } from '../../testing/seats';
import { planLine } from '../play/talk/intention';
import { driveTeammate } from './driver';
import { PlayerFirst } from './player-first';

it.each(['go ahead', 'the end of their turn'])(
  'says what the player should play first, and waits until %s',
  async (cue) => {
    const game = showFight(new ScriptedGame(), { hand: [strike('s')], enemies: [foe('Brute', 30)] });
    const option = {
      label: 'Strike',
      steps: [{ kind: 'playCard', card: 's', target: 'Brute' }],
      partnerFirst: [{ name: 'Bash' }],
    };
    const player = { combat: { turn: 1, endedTurn: false } };
    const rule = ({ snapshot }) => (playerFirst.holds(snapshot) ? 'playerFirst' : undefined);
    const seat = sit(game, { planner: plannerOf([option], true), coop: { partner: () => player, rule } });
    const playerFirst = new PlayerFirst(seat);
    const plans = [];
    seat.on('intent', (intention) => plans.push(planLine(intention, intention.snapshot)));
    void seat.drive('teammate', (controls) => driveTeammate(controls, playerFirst));
    await vi.waitUntil(() => plans.length > 0, 10_000);
    await afterMoreReads(game);
    expect([plans, game.sent]).toEqual([['Play Bash first, and I’ll follow. My plan: Strike.'], []]);
    if (cue === 'go ahead') playerFirst.goAhead();
    else player.combat.endedTurn = true;
    await vi.waitUntil(() => game.sent.length > 0, 10_000);
  },
);
