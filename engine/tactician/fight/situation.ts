import type { Snapshot } from '#shared/snapshot';
import { doubt, type Fight, type Foe, fightFrom } from '../../rules';
import { beltIsFull, nodeAt, sum } from '../board';
import { orderOf, type PlanContext } from '../context';
import { traitsOf } from '../ratings/traits';

/** What stays the same while one turn is searched. Lists follow the order of the enemies. */
export interface Situation {
  root: Fight;
  /** The damage that the deck deals in an ordinary turn, before powers. */
  offence: number;
  /** What each enemy deals in an ordinary turn, before Strength. */
  threats: number[];
  /** The share of its worth that using a potion costs. */
  potionPrice: number;
  /** So many cards were played in this turn that drawing more is no aim in itself. */
  looping: boolean;
  holdPotions: boolean;
  target?: number;
  stance?: 'attack' | 'defend';
  ally?: Ally;
}

/** The co-op partner, and what they can still do in this turn. */
export interface Ally {
  key: string;
  hp: number;
  /** What they have, and can still gain. */
  block: number;
  damage: number;
  /** The enemies that they can kill by themselves. */
  kills: number[];
}

const lastAct = 3;
const longestTurn = 50;
const longestFight = 10;
/** More HP than this marks an enemy that isn't meant to be killed. */
export const mostHp = 1500;

export function situationOf(snapshot: Snapshot, context: PlanContext): Situation | undefined {
  const root = fightFrom(snapshot);
  if (!root) return undefined;
  const threats = root.enemies.map(threatOf);
  root.enemies.forEach((foe, index) => guessHiddenAttack(root, foe, threats[index]!));
  const ordered = orderOf(context, 'target')?.enemy;
  const target = root.enemies.findIndex(({ info }) => info.key === ordered);
  return {
    root,
    threats,
    offence: offenceOf(snapshot),
    potionPrice: potionPriceOf(snapshot, context),
    looping: (context.memory.fight?.plays ?? 0) > longestTurn,
    holdPotions: orderOf(context, 'holdPotions') !== undefined,
    target: target < 0 ? undefined : target,
    stance: orderOf(context, 'stance')?.stance,
  };
}

/** Across the bestiary, damage in a turn grows with the root of an enemy's HP. */
function threatOf({ maxHp, damage, hits }: Foe): number {
  const usual = 1.15 * Math.sqrt(Math.min(maxHp, 500));
  return hits > 0 && damage > 0 ? 0.7 * usual + 0.3 * damage * hits : usual;
}

function guessHiddenAttack(fight: Fight, foe: Foe, threat: number): void {
  const { intents } = foe.info;
  const hidden = intents?.some(({ kind, damage }) => kind === 'attack' && damage === undefined) ?? true;
  if (!hidden || foe.hp <= 0) return;
  foe.damage = Math.round(threat);
  foe.hits = 1;
  doubt(fight, 'intent', foe.info);
}

function offenceOf({ run = {}, partners = [], combat }: Snapshot): number {
  const { deck = [], floor = 1, act = Math.ceil(floor / 17) } = run;
  const usual = 17 + 14 * (act - 1);
  const dealt =
    deck.length >= 8 ? ((3.5 + 0.7 * act) * sum(deck, (card) => traitsOf(card).damage)) / deck.length : usual;
  const team = ((usual + dealt) / 2) * (1 + partners.filter(({ alive }) => alive).length);
  // Decks grow stronger within a long fight, so few take more turns than this.
  const toughest = Math.max(0, ...(combat?.enemies.map(({ maxHp }) => (maxHp > mostHp ? 0 : maxHp)) ?? []));
  return Math.max(team, toughest / longestFight);
}

export function fightKind(
  { combat, map, run }: Snapshot,
  { memory }: PlanContext,
): 'monster' | 'elite' | 'boss' {
  const room = combat?.kind ?? nodeAt(map, map?.current)?.room ?? memory.roomKind;
  // With nothing else to go by, this much HP marks a hard fight.
  if (!room && sum(combat?.enemies ?? [], ({ maxHp }) => maxHp) >= 50 + 60 * (run?.act ?? 1)) return 'elite';
  return room === 'elite' || room === 'boss' ? room : 'monster';
}

function potionPriceOf(snapshot: Snapshot, context: PlanContext): number {
  const kind = fightKind(snapshot, context);
  if (kind === 'boss') return (snapshot.run?.act ?? 1) >= lastAct ? 0.25 : 0.45;
  // With a full belt, the next potion found would be lost.
  return (kind === 'elite' ? 0.85 : 1) * (beltIsFull(snapshot) ? 0.65 : 1);
}
