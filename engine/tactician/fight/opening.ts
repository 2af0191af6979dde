import { amountOf, cloneFight, type Effect, type Fight, type Step, takeStep, unseenCard } from '../../rules';
import { ratePotion } from '../ratings/potions';
import { worthOfPiles } from './piles';
import { keepsakes } from './power-worth';
import type { Situation } from './situation';

/** A step, or a Block potion thrown to the partner. */
export type Play = Step & { forAlly?: boolean };

/** Some plays from the start of the search. */
export interface Opening {
  fight: Fight;
  plays: readonly Play[];
  /** How many plays can be made before the real state must be read again. */
  foreseen: number;
  /** In HP: what the engine doesn't show, such as an early draw. */
  bonus: number;
  /** In HP: potions spent and orders broken, less gains that outlast the fight. */
  price: number;
  /** The damage that unmodelled powers may add to each later turn. */
  offence: number;
  /** In HP: what the plays have added to the piles. */
  piles: number;
  potions: number;
  /** Cards that nobody has seen came into the hand. */
  draws: boolean;
}

/** Keeps a play that achieves nothing out of a line. */
export const playPrice = 0.02;
/** For aiming at another enemy than the one that was ordered. */
export const strayTarget = 25;

export function startOf(fight: Fight): Opening {
  return {
    fight,
    plays: [],
    foreseen: Infinity,
    bonus: 0,
    price: 0,
    offence: 0,
    piles: 0,
    potions: 0,
    draws: false,
  };
}

export function unseenIn({ hand }: Fight): number {
  let count = 0;
  for (const card of hand) if (card === unseenCard) count++;
  return count;
}

export function extend(opening: Opening, play: Play, situation: Situation): Opening {
  const before = opening.fight;
  const fight = cloneFight(before);
  const { card, potion } = play;
  if (play.forAlly && potion) {
    fight.potions = fight.potions.toSpliced(fight.potions.indexOf(potion), 1);
    fight.tally.blockGiven += potion.effects[0]!.amount;
  } else takeStep(fight, play);

  const plays = [...opening.plays, play];
  const surprises =
    fight.reveal !== undefined || fight.doubts.length > before.doubts.length || !(card ?? potion).modelled;
  const drawn = Math.max(0, unseenIn(fight) - unseenIn(before));
  // The earlier a card is drawn, the more energy is left to choose with.
  const foresight = Math.min(drawn, 4) * 0.2 * Math.min(fight.energy, 3);
  const unknownPower = card?.type === 'power' && fight.player.traits === before.player.traits;
  const piles = worthOfPiles(fight) - worthOfPiles(before);
  return {
    fight,
    plays,
    foreseen: surprises ? Math.min(opening.foreseen, plays.length) : opening.foreseen,
    bonus:
      opening.bonus + (situation.looping ? 0 : foresight + unmodelledWorth(play, before, fight, surprises)),
    price: opening.price + priceOf(play, opening, fight, situation),
    offence: opening.offence + (unknownPower ? 3 * Math.max(1, before.energy - fight.energy) : 0),
    // A draw takes cards off the pile unseen, and they are not lost.
    piles: opening.piles + (fight.tally.drawn > before.tally.drawn ? Math.max(0, piles) : piles),
    potions: opening.potions + (potion ? 1 : 0),
    draws: opening.draws || drawn > 0,
  };
}

const givesCards = ({ op, id }: Effect): boolean => op === 'fetch' || (op === 'create' && !id);

/** A guess, in HP, at the part of a play that the engine can't work out. */
function unmodelledWorth({ card, potion }: Play, before: Fight, after: Fight, surprises: boolean): number {
  const { effects, modelled } = card ?? potion;
  const opaque =
    !modelled ||
    effects.some(({ op }) => op === 'later' || (surprises && (op === 'choose' || op === 'special')));
  if (potion) {
    const room = Math.min(after.energy, 3);
    if (effects.some(givesCards)) return 5 + 0.3 * room;
    if (!modelled) return 4 + 0.3 * room;
    return opaque ? room : 0;
  }
  if (!opaque || (card.type !== 'attack' && card.type !== 'skill')) return 0;
  if (effects.length > 1) return 0.7;
  return (modelled ? 0.1 : 0.7) + 1.8 * Math.max(0, before.energy - after.energy);
}

function priceOf(
  { card, potion, target }: Play,
  { fight: before, plays }: Opening,
  after: Fight,
  situation: Situation,
): number {
  let price =
    playPrice + (potion ? situation.potionPrice * ratePotion(potion) : -(keepsakes.get(card.id) ?? 0));
  if (target === undefined) return price;
  const ordered = situation.target === undefined ? undefined : before.enemies[situation.target];
  if (ordered && ordered.hp > 0 && ordered.info.hittable && target !== situation.target) price += strayTarget;
  const exposure = ({ enemies }: Fight): number => amountOf(enemies[target]!, 'VULNERABLE_POWER');
  // The partner may attack at any moment, so Vulnerable goes first.
  if (situation.ally?.damage && exposure(after) > exposure(before)) price += 0.05 * plays.length;
  return price;
}
