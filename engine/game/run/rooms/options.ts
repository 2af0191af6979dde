// The screens that list options: an event's page and a rest site.
import type { Player } from '../../player';
import { canEdit, hasCard, owns, potionsOf } from '../belongings';
import { roll } from '../chance';
import { EVENTS } from '../events';
import { gainRelic, option, upgrade, type Outcome, type RunOption } from '../outcomes';
import { askRelics } from '../relics/standing';
import {
  PROCEED,
  schedule,
  type Climber,
  type Run,
  type ScreenAction,
  type ScreenOf,
  type ScreenRules,
} from '../state';

function isBarred(run: Run, player: Player, outcome: Outcome, place: number): boolean {
  switch (outcome.kind) {
    case 'pay':
      return typeof outcome.amount === 'number' && outcome.amount > player.gold;
    case 'damage':
      return run.climbers.length > 1 && outcome.amount >= player.hp;
    case 'die':
      return run.climbers.length > 1;
    case 'losePotion':
      return !potionsOf(player).some(({ id }) => id === outcome.id);
    case 'editDeck': {
      const { does } = outcome.change;
      const needed =
        outcome.by === 'choose' && outcome.count !== 'all' && (place === 0 || does === 'enchant');
      return needed && !canEdit(player, does === 'remove' ? outcome : { ...outcome, count: 1 });
    }
    default:
      return false;
  }
}

/** Whether the player lacks what the option asks for, or a card for it to work on. */
export const isLocked = (run: Run, player: Player, { outcomes }: RunOption): boolean =>
  outcomes.some((outcome, place) => isBarred(run, player, outcome, place));

function choices(
  run: Run,
  { player }: Climber,
  options: readonly RunOption[],
  mayLeave = false,
): ScreenAction[] {
  const open = options.flatMap((shown, at): ScreenAction[] =>
    isLocked(run, player, shown) ? [] : [{ kind: 'choose', option: at }],
  );
  return mayLeave || open.length === 0 ? [...open, PROCEED] : open;
}

/** Shows a page of the room's event, with its amounts rolled. */
export function turnPage(
  run: Run,
  climber: Climber,
  { page, step, shown }: Extract<Outcome, { kind: 'page' }>,
): void {
  const written = EVENTS[run.event!]!.pages[page]!;
  const listed =
    typeof written === 'function' ? written({ run, climber, player: climber.player, step, shown }) : written;
  const rolled = (outcome: Outcome): Outcome =>
    outcome.kind === 'pay' || outcome.kind === 'gainGold'
      ? { ...outcome, amount: roll(run.random, outcome.amount) }
      : outcome;
  climber.agenda.push({
    kind: 'event',
    page,
    options: listed.map(({ id, outcomes }) => ({ id, outcomes: outcomes.map(rolled) })),
  });
}

export const EVENT_PAGE: ScreenRules<ScreenOf<'event'>> = {
  actions: (run, climber, { options }) => choices(run, climber, options),
  act(_run, climber, { options }, action) {
    if (action.kind === 'choose') schedule(climber, options[action.option]?.outcomes ?? []);
  },
};

export function openRestSite(run: Run, climber: Climber): void {
  const options = [
    option('HEAL', { kind: 'rest' }),
    option('SMITH', upgrade(1)),
    ...(run.climbers.length > 1 ? [option('MEND', { kind: 'mend' })] : []),
    ...askRelics(run, climber, (rules, holding) => rules.restOption?.(holding)),
    ...(hasCard(climber.player, 'BYRDONIS_EGG') ? [option('HATCH', gainRelic('BYRDPIP'))] : []),
  ];
  climber.agenda.push({ kind: 'restSite', options });
}

export const REST_SITE: ScreenRules<ScreenOf<'restSite'>> = {
  actions: (run, climber, { options, rested }) => choices(run, climber, options, rested),
  act(_run, climber, { options }, action) {
    if (action.kind !== 'choose') return;
    if (owns(climber.player, 'MINIATURE_TENT') && options.length > 1)
      climber.agenda.push({ kind: 'restSite', options: options.toSpliced(action.option, 1), rested: true });
    schedule(climber, options[action.option]!.outcomes);
  },
};
