import { canUpgrade } from '../content/cards';
import type { Hero } from '../run/run';
import { type ActionRequest, chosen, chosenTarget, indexed, Refusal, targeting } from '../view';
import { changeDeck } from './selection';

interface RestOption {
  id: string;
  title: string;
  description: string;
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
    title: 'Mend',
    description: 'Another player heals 30% of their Max HP.',
    targets: others,
    take(request) {
      const patient = heroes[chosenTarget(request, otherSlots)]!;
      patient.heal(healing(patient));
    },
  };
  return [
    {
      id: 'HEAL',
      title: 'Rest',
      description: `Heal 30% of your Max HP (${healing(hero)}).`,
      take: () => hero.heal(healing(hero) + (hero.has('REGAL_PILLOW') ? 15 : 0)),
    },
    {
      id: 'SMITH',
      title: 'Smith',
      description: '[gold]Upgrade[/gold] a card.',
      disabled: !hero.player.deck.some(canUpgrade),
      take: () => changeDeck(hero, 'Upgrade'),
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
        options: indexed(options, ({ id, title, description, disabled, targets = [] }) => ({
          option_id: id,
          title,
          description,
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
