import { cardSteps, type Fight, type Fighter, potionSteps } from '../../rules';
import { finish, type Line } from './line';
import { extend, type Opening, type Play } from './opening';
import type { Situation } from './situation';

export const nodeBudget = 2500;
const longestLine = 24;
/** Ranks unfinished lines: energy that is left will be put to use. */
const worthOfEnergy = 2.5;

/** What may be played. The game's own list decides the first play; the engine decides the later ones. */
export interface Rules {
  first?: Play[];
  allows: (play: Play) => boolean;
}

export const cardsOnly: Rules = { allows: ({ potion }) => !potion };

/**
 * Every line that was tried, each of which ends the turn after its plays.
 * The search is complete where the budget allows, and otherwise keeps the most promising lines of each length.
 */
export function search(start: Opening, situation: Situation, rules: Rules, budget: number): Line[] {
  const lines = [finish(start, situation)];
  const seen = new Map<number, number>();
  let layer = [...lines];
  for (let depth = 0; layer.length > 0 && depth < longestLine; depth++) {
    const playsLeft = Math.max(2, Math.min(layer[0]!.fight.hand.length, layer[0]!.fight.energy + 3));
    const share = lines.length + (budget - lines.length) / playsLeft;
    const next: Line[] = [];
    for (const line of layer) {
      if (lines.length + next.length > share && next.length > 0) break;
      for (const play of (depth === 0 && rules.first) || playsIn(line.fight, rules)) {
        const opening = extend(line, play, situation);
        const key = hashFight(opening.fight);
        const merit = opening.bonus - opening.price;
        if (merit <= (seen.get(key) ?? -Infinity) + 1e-9) continue;
        seen.set(key, merit);
        next.push(finish(opening, situation));
      }
    }
    lines.push(...next);
    layer = next.sort((a, b) => promise(b) - promise(a));
  }
  return lines;
}

function playsIn(fight: Fight, rules: Rules): Play[] {
  return [...cardSteps(fight), ...potionSteps(fight)].filter((play) => rules.allows(play));
}

function promise({ score, fight }: Line): number {
  return score + worthOfEnergy * Math.min(fight.energy, 2 * fight.hand.length);
}

const mix = (hash: number, value: number): number =>
  Math.imul((hash << 5) | (hash >>> 27), 0x9e3779b1) ^ value;

const textHashes = new Map<string, number>();

function hashText(text: string): number {
  let hash = textHashes.get(text);
  if (hash === undefined) {
    hash = 17;
    for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
    textHashes.set(text, (hash = mix(hash, 0)));
  }
  return hash;
}

function hashFighter(hash: number, { hp, block, traits }: Fighter): number {
  let powers = 0;
  for (const { rule, amount } of traits) powers = (powers + mix(mix(hashText(rule.id), amount), 0)) | 0;
  return mix(mix(mix(hash, hp), block), powers);
}

/** Equal for orders of play that come to the same thing. */
function hashFight(fight: Fight): number {
  let held = 0;
  for (const { key } of fight.hand) held = (held + hashText(key)) | 0;
  for (const { id } of fight.potions) held = (held + hashText(id)) | 0;
  let hash = mix(mix(mix(mix(held, fight.energy), fight.stars), fight.osty?.hp ?? 0), fight.tally.blockGiven);
  for (const { id, evoke } of fight.orbs) hash = mix(mix(hash, hashText(id)), evoke);
  for (const foe of fight.enemies) hash = hashFighter(hash, foe);
  return hashFighter(mix(hash, fight.exhaust.length), fight.player);
}
