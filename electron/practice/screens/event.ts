import { t } from '#shared/text';
import { choiceKey, type EventChoice, type GameEvent } from '../content/events';
import { nameOf, textOf } from '../content/names';
import { relics } from '../content/relics';
import type { Hero } from '../run/run';
import { type ActionRequest, chosen, indexed, type Payload, Refusal } from '../view';

const proceedOption = (): Payload => ({
  index: 0,
  text_key: 'PROCEED',
  title: t('practice.proceed'),
  description: '',
  is_locked: false,
  is_proceed: true,
  will_kill_player: false,
  has_relic_preview: false,
});

export function openEvent(hero: Hero, id: string, event: GameEvent): void {
  const { player } = hero;
  const choices = event.map((choice) => (Array.isArray(choice) ? hero.dice.pick(choice) : choice));
  let finished = false;

  const isLocked = ({ gold = 0 }: EventChoice): boolean => gold > player.gold;
  const describe = (choice: EventChoice): Payload => ({
    text_key: `${id}.pages.INITIAL.options.${choice.id}`,
    title: nameOf(choiceKey(id, choice)),
    description: textOf(choiceKey(id, choice)),
    is_locked: isLocked(choice),
    is_proceed: false,
    will_kill_player: (choice.hp ?? 0) >= player.hp,
    has_relic_preview: choice.id in relics,
  });
  const choose = (request: ActionRequest): void => {
    const choice = chosen(request, choices);
    if (isLocked(choice)) throw new Refusal('invalid_target', 'That option is locked.');
    finished = true;
    player.gold -= choice.gold ?? 0;
    hero.hurt(choice.hp ?? 0);
    choice.take(hero);
  };
  const leave = (request: ActionRequest): void => {
    chosen(request, [proceedOption()]);
    hero.close();
  };

  hero.open(() => ({
    screen: 'EVENT',
    actions: { choose_event_option: finished ? leave : choose },
    sections: {
      event: {
        event_id: id,
        title: nameOf(id),
        description: finished ? t('practice.eventOver') : textOf(id),
        is_finished: finished,
        options: finished ? [proceedOption()] : indexed(choices, describe),
      },
    },
  }));
}
