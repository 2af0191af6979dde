// A treasure room: gold for everyone, and one relic for each player to pick from.
import { afterPoverty } from '../ascension';
import { owns } from '../belongings';
import { gainGold, gainRelic, remove } from '../outcomes';
import { drawRelic } from '../relic-bag';
import {
  PROCEED,
  schedule,
  type Climber,
  type Run,
  type ScreenAction,
  type ScreenOf,
  type ScreenRules,
} from '../state';

const SPOILS = 600;

export function openChest(run: Run): void {
  const isEmpty =
    run.chestsOpened++ === 0 && run.climbers.some(({ player }) => owns(player, 'SILVER_CRUCIBLE'));
  const relics = isEmpty ? [] : run.climbers.map((climber) => drawRelic(run, climber, undefined, 'chest'));
  const isMarked = run.act === 2 && run.map[run.path.at(-1)!]!.kind === 'treasure';
  for (const climber of run.climbers) {
    const maps = isMarked ? climber.player.deck.filter(({ def }) => def.id === 'SPOILS_MAP') : [];
    schedule(climber, [
      ...(isEmpty ? [] : [gainGold([afterPoverty(42, run.ascension), afterPoverty(52, run.ascension)])]),
      ...maps.flatMap(() => [gainGold(SPOILS), remove(1, 'first', { id: 'SPOILS_MAP' })]),
      { kind: 'chest', relics },
    ]);
  }
}

/** Where two want the same relic, chance decides, and the loser gets the other one. */
export function shareOut(run: Run, voters: readonly Climber[]): [Climber, ScreenAction][] {
  const taken: number[] = [];
  return run.random.sample(voters, voters.length).map((climber) => {
    const vote = climber.vote!;
    if (vote.kind !== 'pick') return [climber, vote];
    const index = taken.includes(vote.index) ? 1 - vote.index : vote.index;
    taken.push(index);
    return [climber, { kind: 'pick', index }];
  });
}

export const CHEST: ScreenRules<ScreenOf<'chest'>> = {
  actions: (_run, _climber, { relics }) => [
    ...relics.map((_, index) => ({ kind: 'pick', index }) as const),
    PROCEED,
  ],
  act(_run, climber, { relics }, action) {
    if (action.kind === 'pick') climber.agenda.push(gainRelic(relics[action.index]!));
  },
};
