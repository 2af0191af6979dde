import { describe, expect, it } from 'vitest';
import { endTurn, stage } from '../../../testing/simulated-fight';
import { rulebook } from '../index';
import {
  damage,
  type Fight,
  type FoeMemory,
  forecast,
  type ForecastMove,
  intentsOf,
  kill,
  recall,
  showsAlike,
} from '.';

const summary = (moves: ForecastMove[]) =>
  moves.map(({ move, odds, intents }) => [move.id, Number(odds.toFixed(3)), intents[0]?.damage]);

function recalled(fight: Fight, lastTurn?: FoeMemory[], at = 0) {
  const [foe, hero] = [fight.foes[at]!, fight.heroes[0]!];
  return recall(foe, hero, { intents: intentsOf(foe, hero) }, lastTurn);
}

describe('forecast', () => {
  it('counts the Strength gained on the way, and leaves the fight as it is', () => {
    const fight = stage({ encounter: 'NIBBITS_WEAK', hp: 1 });
    expect(forecast(fight.foes[0]!, { turns: 3 }).map(summary)).toEqual([
      [['SLICE_MOVE', 1, 6]],
      [['HISS_MOVE', 1, undefined]],
      [['BUTT_MOVE', 1, 14]],
    ]);
    expect([fight.round, fight.heroes[0]!.hp]).toEqual([1, 1]);
  });

  it('gives exact odds, with limits on repeats', () => {
    const [, second, third] = forecast(stage({ foes: ['TWIG_SLIME_M'] }).foes[0]!, { turns: 3 }).map(summary);
    expect(second).toEqual([
      ['POKEY_POUNCE_MOVE', 0.5, 11],
      ['STICKY_SHOT_MOVE', 0.5, undefined],
    ]);
    expect(third).toEqual([
      ['STICKY_SHOT_MOVE', 0.5, undefined],
      ['POKEY_POUNCE_MOVE', 0.5, 11],
    ]);
  });

  it('has nothing for an enemy that will be gone', () => {
    expect(forecast(stage({ foes: ['GAS_BOMB', 'DUMMY'] }).foes[0]!)).toEqual([[]]);
  });
});

describe('recall', () => {
  it('tells moves that look alike apart by the round', () => {
    const fight = stage({ foes: ['AXE_RUBY_RAIDER'] });
    endTurn(fight);
    expect(recalled(fight)).toMatchObject({
      fit: 'pattern',
      memories: [{ move: { id: 'SWING_2' }, odds: 1 }],
    });
  });

  it('knows what follows a stun', () => {
    const fight = stage({ encounter: 'TERROR_EEL_ELITE' });
    damage(fight.foes[0], 80);
    expect(recalled(fight).memories).toMatchObject([{ queued: { id: 'TERROR_MOVE' } }]);
  });

  it('reads the size of a growing attack from its intent', () => {
    const fight = stage({ encounter: 'TEST_SUBJECT_BOSS' });
    kill(fight.foes[0]!);
    endTurn(fight);
    endTurn(fight);
    expect(recalled(fight)).toMatchObject({ fit: 'move', memories: [{ memo: 1 }] });
  });

  it('says when an enemy leaves its record', () => {
    const { foes, heroes } = stage({ encounter: 'NIBBITS_WEAK' });
    const fitOf = (intent: object) =>
      recall(foes[0]!, heroes[0]!, { intents: [{ kind: 'attack', ...intent }] }).fit;
    expect([{ damage: 12 }, { damage: 40 }, { kind: 'summon' }].map(fitOf)).toEqual([
      'pattern',
      'kind',
      'none',
    ]);
  });

  it("forecasts every encounter's next moves from intents alone", () => {
    const misses: string[] = [];
    for (const { id } of rulebook.encounters.all) {
      const fight = stage({ encounter: id, ascension: 9 });
      const hero = fight.heroes[0]!;
      fight.selector = (_, { cards }) => cards.slice(0, 1);
      hero.hp = hero.maxHp = 5000;
      while (fight.round < 8 && !fight.outcome) {
        const forecasts = fight.foes.map(
          (foe, at) =>
            [foe, forecast(foe, { memories: recalled(fight, undefined, at).memories })[0]!] as const,
        );
        endTurn(fight);
        for (const [foe, moves] of forecasts)
          if (
            !foe.gone &&
            !fight.outcome &&
            !moves.some(({ move, intents }) => move === foe.move && showsAlike(intentsOf(foe, hero), intents))
          )
            misses.push(`${foe.def.id} ${foe.move.id} in round ${fight.round}`);
      }
    }
    expect(misses).toEqual([]);
  });
});
