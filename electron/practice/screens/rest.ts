import { t } from '#shared/text';
import { canUpgrade } from '../content/cards';
import type { Hero } from '../run/run';
import { type ActionRequest, chosen, chosenTarget, indexed, Refusal, targeting } from '../view';
import { changeDeck } from './selection';

interface RestOption {
  id: 'HEAL' | 'SMITH' | 'MEND';
  disabled?: boolean;
  targets?: Hero[];
  take(request: ActionRequest): void;
}

const healing = ({ player }: Hero): number => Math.floor(player.maxHp * 0.3);

function restOptions(hero: Hero): RestOption[] {
  const { heroes } = hero.run;
  const others = heroes.filter((other) => other !== hero);
  const otherSlots = others.map(({ slot }) => slot);
  const mend: RestOption = {
    id: 'MEND',
    targets: others,
    take(request) {
      const patient = heroes[chosenTarget(request, otherSlots)]!;
      patient.heal(healing(patient));
    },
  };
  return [
    {
      id: 'HEAL',
      take: () => hero.heal(healing(hero) + (hero.has('REGAL_PILLOW') ? 15 : 0)),
    },
    {
      id: 'SMITH',
      disabled: !hero.player.deck.some(canUpgrade),
      take: () => changeDeck(hero, 'upgrade'),
    },
    ...(others.length > 0 ? [mend] : []),
  ];
}

export function openRestSite(hero: Hero): void {
  let options = restOptions(hero);
  const choose = (request: ActionRequest): void => {
    const option = chosen(request, options);
    if (option.disabled) throw new Refusal('invalid_target', 'That option is disabled.');
    option.take(request);
    options = [];
  };
  hero.open(() => ({
    screen: 'REST',
    actions: options.length > 0 ? { choose_rest_option: choose } : { proceed: hero.close },
    sections: {
      rest: {
        options: indexed(options, ({ id, disabled, targets = [] }) => ({
          option_id: id,
          title: t(`practice.rest.${id}`),
          description: t(`practice.rest.${id}.text`, { hp: healing(hero) }),
          is_enabled: !disabled,
          ...targeting(
            targets.length > 0 && 'run.players',
            targets.map(({ slot }) => slot),
          ),
          valid_target_player_ids: targets.map(({ player }) => player.id),
        })),
      },
    },
  }));
}
