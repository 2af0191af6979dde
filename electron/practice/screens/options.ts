// The screens that list options: an event's page and a rest site.
import { currentLanguage, type MessageKey, t } from '#shared/text';
import { rulebook } from '#engine/game/index';
import { EVENTS, isLocked, type RunOption, type ScreenOf } from '#engine/game/run/index';
import { inLanguage, outcomesText } from '#engine/game/words/index';
import {
  type ActionRequest,
  chosen,
  chosenTarget,
  indexed,
  ModRefusal,
  type Payload,
  type ScreenFrame,
  targeting,
} from '../frame';
import { optionWords } from '../payloads/options';
import type { RunPlayer } from '../run/run-player';

const locked = ({ live, climber }: RunPlayer, option: RunOption): boolean =>
  isLocked(live.run, climber.player, option);

/** Takes an option of the screen `shown`. `finished` is that room once nothing is left to choose. */
function choose(
  player: RunPlayer,
  request: ActionRequest,
  options: readonly RunOption[],
  shown: ScreenFrame,
  finished: () => ScreenFrame,
): void {
  const { clicks } = player;
  const { habits } = player.live.listener;
  if (locked(player, chosen(request, options)))
    throw new ModRefusal('invalid_target', 'That option is locked.');
  clicks.finished = finished;
  player.take({ kind: 'choose', option: request.option_index! });
  const opened = ['deckChoice', 'cardChoice', 'loot'].includes(player.screen?.kind ?? '');
  const again = (): void => void habits.lapses.push('choseLeftover');
  clicks.leftover =
    opened && habits.shows('leftoverOptions')
      ? { frame: { ...shown, actions: { [request.action]: again } } }
      : undefined;
}

function eventPage(
  player: RunPlayer,
  options: Payload[],
  is_finished: boolean,
  actions: ScreenFrame['actions'],
): ScreenFrame {
  const event_id = player.live.run.event ?? 'FAKE_MERCHANT';
  const title = inLanguage(EVENTS[event_id]!.name, currentLanguage());
  const description = t(is_finished ? 'practice.eventOver' : 'practice.eventAsks');
  return {
    screen: 'EVENT',
    actions,
    sections: { event: { event_id, title, description, is_finished, options } },
  };
}

function finishedEvent(player: RunPlayer, leave: () => void): ScreenFrame {
  const option = {
    index: 0,
    text_key: 'PROCEED',
    title: t('practice.proceed'),
    description: '',
    is_locked: false,
    is_proceed: true,
    will_kill_player: false,
    has_relic_preview: false,
  };
  return eventPage(player, [option], true, {
    choose_event_option(request) {
      chosen(request, [option]);
      leave();
    },
  });
}

function kills({ outcomes }: RunOption, { hp, maxHp }: RunPlayer['belongings']): boolean {
  return outcomes.some(
    (outcome) =>
      outcome.kind === 'die' ||
      (outcome.kind === 'damage' && outcome.amount >= hp) ||
      (outcome.kind === 'loseMaxHp' && outcome.amount >= maxHp),
  );
}

/** The event's fight waits for the partner. */
export const awaitingFightFrame = (player: RunPlayer): ScreenFrame => eventPage(player, [], false, {});

export function eventFrame(player: RunPlayer, { page, options }: ScreenOf<'event'>): ScreenFrame {
  const { belongings, live } = player;
  if (options.every((option) => locked(player, option)))
    return finishedEvent(player, () => player.take({ kind: 'proceed' }));
  const listed = indexed(options, (option) => ({
    ...optionWords(live.run.event!, page, option, belongings),
    is_locked: locked(player, option),
    is_proceed: false,
    will_kill_player: kills(option, belongings),
    has_relic_preview: rulebook.relics.find(option.id) !== undefined,
  }));
  const frame: ScreenFrame = eventPage(player, listed, false, {
    choose_event_option(request) {
      const { shared } = EVENTS[live.run.event!]!;
      choose(player, request, options, frame, () => finishedEvent(player, player.leaveRoom));
      const vote = { playerId: player.id, index: request.option_index!, last: !player.climber.vote };
      if (shared) live.listener.voted?.({ at: 'event', ...vote });
    },
  });
  return frame;
}

export function restFrame(player: RunPlayer, { options, rested }: ScreenOf<'restSite'>): ScreenFrame {
  const partners = player.live.players.filter((other) => other !== player);
  const slots = partners.map(({ slot }) => slot);
  const finished = (): ScreenFrame => ({
    screen: 'REST',
    actions: { proceed: player.leaveRoom },
    sections: { rest: { options: [] } },
  });
  const leave = (): void => {
    player.leaveRoom();
    player.take({ kind: 'proceed' });
  };
  const frame: ScreenFrame = {
    screen: 'REST',
    actions: {
      choose_rest_option(request) {
        if (chosen(request, options).id === 'MEND') chosenTarget(request, slots);
        choose(player, request, options, frame, finished);
      },
      proceed: rested && leave,
    },
    sections: {
      rest: {
        options: indexed(options, (option) => ({
          option_id: option.id,
          title: t(`practice.rest.${option.id}` as MessageKey),
          description: outcomesText(option.outcomes, currentLanguage(), player.belongings),
          is_enabled: !locked(player, option),
          ...targeting(option.id === 'MEND' && 'run.players', slots),
          valid_target_player_ids: option.id === 'MEND' ? partners.map(({ id }) => id) : [],
        })),
      },
    },
  };
  return frame;
}
