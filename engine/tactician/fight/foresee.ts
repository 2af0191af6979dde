// Turns a weighed line into what the player is told of it, and into the steps that are sent.
import type { TurnOutcome } from '#shared/decision';
import type { Action } from '#shared/move';
import { actorOf, type Fight } from '../../game/fight';
import { bestNode, pathTo, searchTurn, type TurnRules } from '../search/turn-search';
import type { TurnLine } from '../search/weigh-turn';
import { figuresOf, type TurnFigures } from './aims';
import { outcomeOf } from './outcome';
import type { TurnOrderer } from './partner-turn';
import { isCard, PARTNER, type PlannedPlay, playOf, playsTo } from './plays';
import type { Situation } from './situation';

export interface ForeseenLine {
  line: TurnLine;
  figures: TurnFigures;
  /** This character's plays, with the cards that it holds now. */
  plays: PlannedPlay[];
  /** The partner's plays that should come before those. */
  partnerFirst: PlannedPlay[];
  steps: Action[];
  outcome: TurnOutcome;
}

/** After a draw, the line goes on with the cards and potions that were held already. */
function knownPlays(
  { example, actions, whole }: TurnLine,
  rules: Omit<TurnRules, 'width'>,
  { judge, effort }: Situation,
): PlannedPlay[] {
  if (whole) return playsTo(example);
  const start = pathTo(example)[actions.length - 1]!;
  const before = start.parent!.fight;
  const { hand, potions } = before.hero;
  const held = new Set([...hand, ...potions]);
  const tollOf: TurnRules['tollOf'] = (fight, action, plays) => {
    const { thing, byPartner } = playOf(fight, action);
    // A card that was made, such as a Shiv, is no surprise unless dice chose it.
    const isForeseen = isCard(thing) && thing.made && fight.random.state === before.random.state;
    // One that was upgraded in the hand is another object, but the same card.
    const isChanged =
      isCard(thing) && thing.upgraded && hand.some((card) => card.def === thing.def && !card.upgraded);
    return byPartner || held.has(thing) || isForeseen || isChanged
      ? rules.tollOf(fight, action, plays)
      : Infinity;
  };
  const rest = bestNode(searchTurn(start.fight, judge, { width: effort.sampleWidth + 1, tollOf }));
  return [...playsTo(start), ...playsTo(rest)];
}

export function foresee(
  line: TurnLine,
  worlds: readonly Fight[],
  rules: Omit<TurnRules, 'width'>,
  orderTurn: TurnOrderer,
  situation: Situation,
): ForeseenLine {
  const { example, actions, whole } = line;
  const all = knownPlays(line, rules, situation);
  const path = pathTo(example);
  const { ownNow, partnerFirst } = orderTurn(all);
  const steps = path
    .slice(0, actions.length)
    .filter(({ action }) => actorOf(action) !== PARTNER)
    .map(({ parent, action }) => situation.observed.actionOf(parent!.fight, action));
  const plays = all.filter(({ byPartner }) => !byPartner);
  // The partner's plays are a hope, so the outcome is told without them.
  const outcome = outcomeOf(plays, worlds, situation);
  const { hero } = example.fight;
  const isOver =
    hero.done || hero.hp <= 0 || (example.fight.outcome !== undefined && plays.length === all.length);
  if (steps.length === 0 || (whole && !isOver)) steps.push({ kind: 'endTurn' });
  steps.splice(ownNow);
  const root = path[0]?.parent?.fight ?? example.fight;
  return {
    line,
    figures: figuresOf(root, example.fight),
    plays,
    partnerFirst,
    steps,
    outcome,
  };
}
