// What a fight of a run file costs the fast policy.
import { mean } from 'es-toolkit';
import type { ExpectedFight } from '#shared/review';
import { newFight, rulebook } from '../game';
import { inFight } from '../game/fight';
import { Random } from '../game/random';
import type { Stakes } from '../tactician/search/judge';
import { playFight } from '../tactician/search/play-fight';
import { type Holdings, simulatedPlayer } from './holdings';
import type { FileFloor, RunFile } from './run-file';

export const TRIES = 20;
const LARGEST_PARTY = 2;

/** Potions cost nothing, since the tactician gets only those that the player drank. */
const STAKES: Stakes = { hp: 1, death: 60, potion: 0, lasting: 0 };

/** `party` is each player's holdings by floor. Undefined where the simulator can't play that fight. */
export function expectedFight(
  run: RunFile,
  party: Holdings[][],
  { floor, act, fight: fought, stats }: FileFloor,
  player: number,
): ExpectedFight | undefined {
  const encounter = rulebook.encounters.find(fought?.encounter ?? '');
  if (!encounter || party.length > LARGEST_PARTY) return undefined;
  const players = party.flatMap((holdings, at) => {
    const held = { ...holdings[floor - 1]!, potions: stats[at]!.potion_used };
    return simulatedPlayer(run, at, held) ?? [];
  });
  if (players.length < party.length) return undefined;
  const random = Random.from(`${run.seed} ${floor}`);
  const losses: number[] = [];
  let wins = 0;
  for (let left = TRIES; left > 0; left--) {
    const fight = newFight({ players, encounter, act, ascension: run.ascension, random });
    playFight(fight, STAKES, random);
    losses.push(inFight(fight.heroes[player]!, 'hpLost'));
    if (fight.outcome === 'won') wins++;
  }
  losses.sort((a, b) => a - b);
  return {
    floor,
    hpLost: Math.round(mean(losses)),
    usual: [losses[TRIES / 10]!, losses.at(-1 - TRIES / 10)!],
    winChance: wins / TRIES,
  };
}
