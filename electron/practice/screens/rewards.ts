import { t } from '#shared/text';
import { offerPayload } from '../content/cards';
import { nameOf } from '../content/names';
import { gainRelic } from '../content/relics';
import type { DeckCard, Hero } from '../run/run';
import { type ActionRequest, chosen, indexed, type Progress, Refusal, type View } from '../view';

export type Reward =
  | { type: 'Gold'; amount: number }
  | { type: 'Potion' | 'Relic'; id: string }
  | { type: 'Card'; cards: DeckCard[]; skipped?: boolean };

type CardReward = Extract<Reward, { type: 'Card' }>;

function describe(reward: Reward): string {
  switch (reward.type) {
    case 'Gold':
      return t('practice.gold', { amount: reward.amount });
    case 'Potion':
    case 'Relic':
      return nameOf(reward.id);
    case 'Card':
      return t('practice.cardReward');
  }
}

export function openRewards(hero: Hero, rewards: Reward[]): void {
  let choice: CardReward | undefined;
  const remove = (reward: Reward): void => void rewards.splice(rewards.indexOf(reward), 1);
  const fits = (reward: Reward): boolean => reward.type !== 'Potion' || !hero.beltIsFull;

  const claim = (reward: Reward): void => {
    if (!fits(reward)) {
      throw new Refusal('invalid_action', 'The potion belt is full.', { reason: 'potion_slots_full' });
    }
    if (reward.type === 'Card') return void (choice = reward);
    remove(reward);
    if (reward.type === 'Gold') hero.player.gold += reward.amount;
    else if (reward.type === 'Potion') hero.addPotion(reward.id);
    else gainRelic(hero, reward.id);
  };
  const take = (request: ActionRequest): void => {
    hero.player.deck.push(chosen(request, choice!.cards));
    remove(choice!);
    choice = undefined;
  };
  /** The row stays in the list, as it does in the real game. */
  const skip = (): void => {
    choice!.skipped = true;
    choice = undefined;
  };
  const collect = (): Progress => {
    while (!choice) {
      const next = rewards.find((reward) => fits(reward) && !('skipped' in reward));
      if (!next) return hero.close();
      claim(next);
    }
    return 'pending';
  };
  const resolve = (request: ActionRequest): Progress => {
    if (collect() !== 'pending' || request.option_index == null) return choice && 'pending';
    if (request.option_index === -1) skip();
    else take(request);
    return collect();
  };

  hero.open((): View => ({
    screen: 'REWARD',
    actions: {
      resolve_rewards: resolve,
      collect_rewards_and_proceed: collect,
      claim_reward: !choice && rewards.length > 0 && ((request) => claim(chosen(request, rewards))),
      choose_reward_card: choice && take,
      skip_reward_cards: choice && skip,
      ...(choice && { discard_potion: false, use_potion: false }),
    },
    sections: {
      reward: {
        pending_card_choice: !!choice,
        can_proceed: !choice,
        rewards: indexed(choice ? [] : rewards, (reward) => ({
          reward_type: reward.type,
          description: describe(reward),
          claimable: fits(reward),
        })),
        card_options: indexed(choice?.cards ?? [], offerPayload),
        alternatives: choice ? [{ index: 0, label: t('practice.skip') }] : [],
      },
    },
  }));
}
