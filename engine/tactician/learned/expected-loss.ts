import type { EncounterDef } from '../../game/fight';
import type { Player } from '../../game/player';
import { writeEncounter, writePlayer } from './deck-inputs';
import { Inputs, lossOf, type Net } from './net';
import { shippedNets } from './nets';

/**
 * The HP that this deck and these relics are expected to lose in a fight, with no potion, however much HP there is.
 * Healing after the fight isn't counted. Each call of the result takes about a microsecond.
 */
export function expectedLosses(
  player: Player,
  ascension: number,
  net: Net = shippedNets().deck,
): (encounter: EncounterDef) => number {
  const inputs = new Inputs();
  writePlayer(inputs, player, ascension);
  const own = net.accumulate(net.newSums(), inputs);
  const sums = net.newSums();
  return (encounter) => {
    inputs.count = 0;
    writeEncounter(inputs, encounter);
    sums.set(own);
    return lossOf(net.output(net.accumulate(sums, inputs)));
  };
}

/** How widely a fight's real loss spreads around the expected one, in logarithms. */
const SPREAD = 0.27;
const SLACK = 4;

/** The chance that a fight which is expected to cost `loss` takes all of `hp`. */
export function deathRisk(loss: number, hp: number): number {
  return 1 / (1 + Math.exp(Math.log((hp + SLACK) / (Math.max(0, loss) + SLACK)) / SPREAD));
}
