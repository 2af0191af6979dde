import { currentLanguage, t } from '#shared/text';
import { rulebook } from '#engine/game/index';
import { canTakePotion } from '#engine/game/run/belongings';
import type { Reward, ScreenOf } from '#engine/game/run/index';
import { cardName } from '#engine/game/words/index';
import {
  type ActionRequest,
  chosen,
  indexed,
  ModRefusal,
  type Payload,
  type Progress,
  type ScreenFrame,
} from '../frame';
import { offeredCardPayload } from '../payloads/cards';
import { localName } from '../payloads/items';
import type { RunPlayer } from '../run/run-player';

function describe(reward: Reward): [type: string, description: string] {
  switch (reward.kind) {
    case 'gold':
      return ['Gold', t('practice.gold', { amount: reward.amount })];
    case 'potion':
      return ['Potion', localName(rulebook.potions.get(reward.id))];
    case 'relic':
      return ['Relic', localName(rulebook.relics.get(reward.id))];
    case 'cards':
      return ['Card', t('practice.cardReward')];
    case 'card':
      return ['SpecialCard', cardName(reward.card, currentLanguage())];
    case 'removal':
      return ['RemoveCard', t('practice.removalReward')];
  }
}

const fits = ({ climber }: RunPlayer, { kind }: Reward): boolean =>
  kind !== 'potion' || canTakePotion(climber.player);

function rewardsOf({ screen }: RunPlayer): readonly Reward[] | undefined {
  return screen?.kind === 'loot' ? screen.rewards : undefined;
}

function take(player: RunPlayer, reward: Reward, card?: number): void {
  const { live, climber, clicks } = player;
  const rewards = rewardsOf(player)!;
  // The simulator closes an emptied screen. After a fight the game leaves it open, until Proceed.
  const isLastOfFight =
    rewards.length === 1 &&
    live.shownFight &&
    climber.agenda.filter(({ kind }) => kind === 'loot').length === 1;
  if (isLastOfFight) {
    climber.agenda.splice(-1, 0, { kind: 'loot', rewards: [] });
    clicks.rewardsStuck = live.players.length === 1 && live.listener.habits.shows('emptyRewards');
  }
  clicks.cardReward = undefined;
  player.take({ kind: 'take', reward: rewards.indexOf(reward), card });
}

function claim(player: RunPlayer, reward: Reward): void {
  if (!fits(player, reward)) {
    throw new ModRefusal('invalid_action', 'The potion belt is full.', { reason: 'potion_slots_full' });
  }
  if (reward.kind === 'cards') player.clicks.cardReward = reward;
  else take(player, reward);
}

/** The row stays in the list, as it does in the real game. */
function skipCards({ clicks }: RunPlayer): void {
  clicks.skippedRewards = [...(clicks.skippedRewards ?? []), clicks.cardReward!];
  clicks.cardReward = undefined;
}

function takeCard(player: RunPlayer, request: ActionRequest): void {
  const reward = player.clicks.cardReward!;
  take(player, reward, chosen(request, reward.kind === 'cards' ? [...reward.cards.keys()] : []));
}

/** Claims all that is left and leaves, unless a choice comes between. */
function collect(player: RunPlayer): Progress {
  const { clicks } = player;
  for (let rewards = rewardsOf(player); rewards && !clicks.cardReward; rewards = rewardsOf(player)) {
    const next = rewards.find((reward) => fits(player, reward) && !clicks.skippedRewards?.includes(reward));
    if (!next) return player.take({ kind: 'proceed' });
    claim(player, next);
  }
  return 'pending';
}

function resolve(player: RunPlayer, request: ActionRequest): Progress {
  const wasOpen = player.clicks.cardReward;
  const progress = collect(player);
  if (!player.clicks.cardReward || request.option_index == null) return progress;
  if (request.option_index !== -1) takeCard(player, request);
  else {
    if (!wasOpen) player.live.listener.habits.lapses.push('cardRewardUnseen');
    skipCards(player);
  }
  return collect(player);
}

function frame(actions: ScreenFrame['actions'], reward: Payload): ScreenFrame {
  const bare = {
    pending_card_choice: false,
    can_proceed: false,
    rewards: [],
    card_options: [],
    alternatives: [],
  };
  return { screen: 'REWARD', actions, sections: { reward: { ...bare, ...reward } } };
}

/** After a boss, Proceed stays off until every player has pressed it. */
export function awaitingPartnerFrame({ live }: RunPlayer): ScreenFrame {
  const force = (): void => void live.listener.habits.lapses.push('leftWithoutPartner');
  return frame({ resolve_rewards: force, collect_rewards_and_proceed: force }, {});
}

export function rewardsFrame(player: RunPlayer, { rewards }: ScreenOf<'loot'>): ScreenFrame {
  const { cardReward, rewardsStuck } = player.clicks;
  const stuck = rewardsStuck && rewards.length === 0;
  const waysOut: ScreenFrame['actions'] = {
    resolve_rewards: (request) => resolve(player, request),
    collect_rewards_and_proceed: () => (stuck ? 'pending' : collect(player)),
  };
  if (cardReward?.kind === 'cards') {
    return frame(
      {
        ...waysOut,
        choose_reward_card: (request) => takeCard(player, request),
        skip_reward_cards: () => skipCards(player),
        discard_potion: false,
      },
      {
        pending_card_choice: true,
        card_options: indexed(cardReward.cards, offeredCardPayload),
        alternatives: [{ index: 0, label: t('practice.skip') }],
      },
    );
  }
  return frame(
    {
      ...waysOut,
      claim_reward: rewards.length > 0 && ((request) => claim(player, chosen(request, rewards))),
    },
    {
      can_proceed: !stuck,
      rewards: indexed(rewards, (reward) => {
        const [reward_type, description] = describe(reward);
        return { reward_type, description, claimable: fits(player, reward) };
      }),
    },
  );
}
