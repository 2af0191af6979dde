// What the deck's net is told before a fight. It answers with the HP that the whole fight will cost.
import { rulebook } from '../../game';
import type { EncounterDef } from '../../game/fight';
import { characterIds, type Player } from '../../game/player';
import { CardInputs, perTurn } from './card-inputs';
import { InputNames, type Inputs } from './net';

export const deckNames = new InputNames();

const idsOf = (defs: readonly { id: string }[]): string[] => defs.map(({ id }) => id);

const general = deckNames.addEach('deck', ['bias', 'tough', 'deadly', 'pace', 'guard', 'spread', 'relics']);
const cards = new CardInputs(deckNames);
const characterRows: Record<string, number> = deckNames.addEach('character', characterIds);
const relicRows = deckNames.addEach('relic', idsOf(rulebook.relics.all));
const encounterRows = deckNames.addEach('encounter', idsOf(rulebook.encounters.all));
const tierRows = deckNames.addEach('tier', ['weak', 'normal', 'elite', 'boss']);
const actRows = deckNames.addEach('act', ['OVERGROWTH', 'UNDERDOCKS', 'HIVE', 'GLORY']);

export function writePlayer(inputs: Inputs, { character, deck, relics }: Player, ascension: number): void {
  inputs.set(general.bias);
  inputs.set(general.tough, Number(ascension >= 8));
  inputs.set(general.deadly, Number(ascension >= 9));
  inputs.set(characterRows[character.id]);
  inputs.set(general.relics, Math.log(relics.length + 1) / 2 - 1);
  for (const { def } of relics) inputs.set(relicRows[def.id], 0.7);
  const totals = cards.write(inputs, deck);
  inputs.set(general.pace, Math.log((3 + perTurn(totals, totals.damage + totals.lingering, 3)) / 20));
  inputs.set(general.guard, Math.log1p(perTurn(totals, totals.block, 3)) - 2.3);
  inputs.set(general.spread, Math.log1p(perTurn(totals, totals.spread, 3)) / 2);
}

export function writeEncounter(inputs: Inputs, { id, tier, act }: EncounterDef): void {
  inputs.set(encounterRows[id]);
  inputs.set(tierRows[tier]);
  inputs.set(act && actRows[act]);
}
