// The part of the run's model that depends only on the deck and the relics, so that HP, gold and paths can vary cheaply.
import { rulebook } from '../../game';
import type { Card } from '../../game/fight';
import type { Player } from '../../game/player';
import { owns } from '../../game/run/belongings';
import { relicFactor } from '../../game/run/relics/standing';
import { type Haul, type Hauls, haulsOf, promisesOf } from './hauls';
import {
  asLearned,
  bossLosses,
  hallwayLosses,
  type Losses,
  lossesFor,
  lossesIn,
  MOST_FINDS,
  withUsualFinds,
} from './losses';
import type { Tuning } from './tuning';
import { ACTS, roomsDone, usualPath, type Whereabouts } from './whereabouts';

export interface ActAhead {
  act: number;
  losses: Losses;
  /** The growth that `losses` already holds: before the boss, and at it. */
  credit: number;
  bossCredit: number;
  /** Until its boss. */
  floors: number;
}

export interface Prospect {
  /** This act, then the later ones. */
  acts: readonly ActAhead[];
  hauls: Hauls;
  /** Growth that the net can't see. */
  growth: number;
  goldFactor: number;
  priceFactor: number;
  /** The share of the belt that is usually full at a boss. */
  beltFill: number;
}

export function growthOf(haul: Partial<Haul>, act: number, tuning: Tuning): number {
  const { cards = 0, upgrades = 0, relics = 0, events = 0 } = haul;
  const card = act === 1 ? tuning.earlyCard : act === 2 ? tuning.middleCard : tuning.lateCard;
  return cards * card + upgrades * tuning.upgrade + relics * tuning.relic + events * tuning.event;
}

/** The net takes these to last, but they are soon gone. */
const FLEETING = new Set(['BONE_TEA', 'EMBER_TEA', 'TEA_OF_DISCOURTESY', 'GUILTY']);
/** Fights that a lit Pumpkin Candle needs to count as lasting. */
const CANDLE_FIGHTS = 3;
/** What is fleeting still counts at a boss this near. */
const FLEETING_FLOORS = 3;
/** The last floors of an act are a rest site and its boss, which add no card. */
const SETTLED_FLOORS = 2;
const USUAL_BELT_FILL = 0.6;
/** In card rewards: a card made for two, and each of the first debuffs that serve the partner's attacks too. */
const COOP_CARD = 0.8;
const SHARED_DEBUFF = 0.35;
const MOST_SHARED_DEBUFFS = 3;

function lastingPart(player: Player): Player {
  const relics = player.relics.filter(
    ({ def, counter }) => !FLEETING.has(def.id) && (def.id !== 'PUMPKIN_CANDLE' || counter >= CANDLE_FIGHTS),
  );
  const deck = player.deck.filter(({ def }) => !FLEETING.has(def.id) && def.rarity !== 'quest');
  return { ...player, deck, relics };
}

const debuffs = ({ effects }: Card): boolean =>
  effects.some(({ id }) => id === 'VULNERABLE' || id === 'WEAK');

function unseenHaul({ deck, relics }: Player, { partner }: Whereabouts): Partial<Haul> {
  const haul = { cards: 0, upgrades: 0, relics: 0 };
  for (const { def, counter } of relics) {
    if (!rulebook.relics.find(def.id)) haul.relics += 0.8;
    else if (def.id === 'GIRYA') haul.relics += 0.8 * counter;
  }
  if (partner)
    haul.cards =
      COOP_CARD * deck.filter(({ def }) => def.coopOnly).length +
      SHARED_DEBUFF * Math.min(MOST_SHARED_DEBUFFS, deck.filter(debuffs).length);
  return haul;
}

export function prospectOf(player: Player, where: Whereabouts, tuning: Tuning): Prospect {
  const { act, ascension, lastAct = ACTS } = where;
  const bosses = (where.bosses ?? []).flatMap((id) => rulebook.encounters.find(id) ?? []);
  const present = { ...player, deck: player.deck.map(asLearned) };
  const lasting = lastingPart(present);
  let floors = usualPath(act, ascension).length - roomsDone(where);
  const grown = (floors: number): { found: Player; credit: number } => {
    const cards = Math.min(MOST_FINDS, Math.round(floors * tuning.cardsAFloor));
    const relics = Math.min(MOST_FINDS, Math.round(floors * tuning.relicsAFloor));
    const found = withUsualFinds(floors > FLEETING_FLOORS ? lasting : present, cards, relics);
    return { found, credit: (cards + relics) * tuning.findCredit };
  };
  const actId = where.actId ?? bosses[0]?.act;
  const near = grown(Math.max(0, floors - SETTLED_FLOORS));
  const losses = {
    ...hallwayLosses(lossesFor({ ...present, relics: lasting.relics }, ascension, act), act, actId),
    bosses: bossLosses(lossesFor(near.found, ascension, act), act, actId, bosses),
  };
  const acts: ActAhead[] = [{ act, losses, credit: 0, bossCredit: near.credit * tuning.nearCredit, floors }];
  for (let later = act + 1; later <= lastAct; later++) {
    floors += usualPath(later, ascension).length + 1;
    const { found, credit } = grown(floors);
    acts.push({ act: later, losses: lossesIn(found, ascension, later), credit, bossCredit: credit, floors });
  }
  let growth = -tuning.cardToll * player.deck.length;
  for (const haul of [unseenHaul(player, where), ...promisesOf(player, act)])
    growth += growthOf(haul, act, tuning);
  return {
    acts,
    hauls: haulsOf(player, ascension),
    growth,
    goldFactor: relicFactor(player, 'goldFactor'),
    priceFactor: relicFactor(player, 'priceFactor'),
    beltFill: owns(player, 'SOZU') ? 0 : USUAL_BELT_FILL,
  };
}
