// The run's public face: which actions are legal, taking one, and copying the run.
import * as fights from '../fight';
import { emptySlot } from './belongings';
import { CARD_CHOICE, DECK_CHOICE } from './deck-edits';
import { EVENTS } from './events';
import { potionActions, usePotion } from './potions';
import { resolveOutcomes } from './resolve';
import { finishBattle, startBattle } from './rooms/battle';
import { CHEST, shareOut } from './rooms/chest';
import { LOOT } from './rooms/loot';
import { EVENT_PAGE, REST_SITE } from './rooms/options';
import { SHOP } from './rooms/shop';
import { SPHERE } from './rooms/sphere';
import {
  screenOf,
  type Climber,
  type Run,
  type RunAction,
  type Screen,
  type ScreenAction,
  type ScreenOf,
  type ScreenRules,
} from './state';
import { enterAct, MAP } from './travel';

const RULES: { [Kind in Screen['kind']]: ScreenRules<ScreenOf<Kind>> } = {
  map: MAP,
  battle: { actions: () => [], act() {} },
  event: EVENT_PAGE,
  restSite: REST_SITE,
  loot: LOOT,
  shop: SHOP,
  chest: CHEST,
  deckChoice: DECK_CHOICE,
  cardChoice: CARD_CHOICE,
  sphere: SPHERE,
};

const rulesOf = (screen: Screen): ScreenRules<Screen> => RULES[screen.kind];

/** Whether the party decides this screen together. */
const isVoted = (run: Run, { kind }: Screen): boolean =>
  run.climbers.length > 1 &&
  (kind === 'map' || kind === 'chest' || (kind === 'event' && EVENTS[run.event!]?.shared === true));

function act(run: Run, climber: Climber, action: ScreenAction): void {
  const screen = screenOf(run, climber)!;
  climber.agenda.pop();
  climber.vote = undefined;
  rulesOf(screen).act(run, climber, screen, action);
}

/** Settles one vote, if everyone has voted or waits. One of the votes is drawn by lot. */
function countVotes(run: Run): boolean {
  const { climbers, random } = run;
  const voting = (kind: Screen['kind']): Climber[] =>
    climbers.filter((climber) => climber.vote && screenOf(run, climber)?.kind === kind);
  const [atChest, atEvent, onMap] = [voting('chest'), voting('event'), voting('map')];
  if (atChest.length > 0) for (const [climber, action] of shareOut(run, atChest)) act(run, climber, action);
  else if (atEvent.length > 0) {
    const winner = random.pick(atEvent)!.vote!;
    for (const climber of atEvent) act(run, climber, winner);
  } else if (onMap.length === climbers.length) {
    const winner = random.pick(onMap)!;
    act(run, winner, winner.vote!);
  } else return false;
  return true;
}

/** Plays on until somebody has a choice to make. Call it after ending `run.fight` with the fight's own `apply`. */
export function advance(run: Run): void {
  const { climbers } = run;
  while (!run.result) {
    if (run.fight) {
      if (!run.fight.outcome) return;
      finishBattle(run, run.fight);
    }
    for (const climber of climbers) resolveOutcomes(run, climber);
    const screens = climbers.map((climber) => screenOf(run, climber));
    if (run.result || screens.some((screen, at) => screen && screen.kind !== 'battle' && !climbers[at]!.vote))
      return;
    if (countVotes(run)) continue;
    if (screens[0]?.kind === 'battle') startBattle(run, screens[0].encounter);
    else if (run.act === run.lastAct) run.result = 'victory';
    else enterAct(run, run.act + 1);
  }
}

/** For every player who may act. One who has voted waits, though `apply` lets them vote again. */
export function legalActions(run: Run): readonly RunAction[] {
  if (run.fight) return fights.legalActions(run.fight);
  const actions: RunAction[] = [];
  run.climbers.forEach((climber, player) => {
    const screen = screenOf(run, climber);
    if (!screen || screen.kind === 'battle' || climber.vote) return;
    for (const action of rulesOf(screen).actions(run, climber, screen)) actions.push({ player, ...action });
    for (const action of potionActions(climber, screen)) actions.push({ player, ...action });
  });
  return actions;
}

/** The place in `run.climbers` of the player whose action it is. */
export const playerOf = (action: RunAction): number =>
  typeof action === 'number' ? fights.actorOf(action) : action.player;

/** Takes one of `legalActions`, which it doesn't check again. A potion may be discarded on any screen. */
export function apply(run: Run, action: RunAction): void {
  if (typeof action === 'number') fights.apply(run.fight!, action);
  else {
    const climber = run.climbers[action.player]!;
    const screen = screenOf(run, climber)!;
    if (action.kind === 'discardPotion') emptySlot(climber.player, action.slot);
    else if (action.kind === 'usePotion') usePotion(climber, screen, action.slot);
    else if (isVoted(run, screen)) climber.vote = action;
    else act(run, climber, action);
  }
  advance(run);
}

export function clone(run: Run): Run {
  return {
    ...run,
    random: run.random.clone(),
    fight: run.fight?.clone(),
    climbers: run.climbers.map((climber) => ({
      ...climber,
      player: { ...climber.player },
      agenda: climber.agenda.slice(),
    })),
  };
}
