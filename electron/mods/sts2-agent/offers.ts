import type { Reward, SelectionPurpose } from '#shared/snapshot';
import { t } from '#shared/text';
import { distinctKeys } from '../keys';
import { plainText } from '../markup';
import { selectionPurpose } from '../selection-purpose';
import {
  beltIsFull,
  currentRoom,
  type Draft,
  option,
  type Reading,
  type ScreenPart,
  simple,
} from './reading';

const REWARD_KINDS = new Map<unknown, Reward['kind']>([
  ['Gold', 'gold'],
  ['Card', 'card'],
  ['Potion', 'potion'],
  ['Relic', 'relic'],
  ['RemoveCard', 'removal'],
]);

const PURPOSES = new Map<unknown, SelectionPurpose>([
  ['deck_upgrade_select', 'upgrade'],
  ['combat_hand_upgrade_select', 'upgrade'],
  ['deck_transform_select', 'transform'],
  ['deck_enchant_select', 'enchant'],
  ['choose_card_select', 'gain'],
]);

export function rewardScreen(reading: Reading): ScreenPart {
  const { state, items, memory } = reading;
  if (!state.reward) return { screen: 'transition' };
  if (state.reward.pending_card_choice) return cardRewardScreen(reading);

  // Newer mods call a potion unclaimable while the belt is full. It is listed all the same, for a swap.
  const rows = (state.reward.rewards ?? [])
    .filter(({ claimable, reward_type }) => claimable || (reward_type === 'Potion' && beltIsFull(state)))
    .map((row) => ({
      index: row.index,
      kind: REWARD_KINDS.get(row.reward_type) ?? 'other',
      name: plainText(row.description) ?? row.reward_type ?? '',
    }));
  const keys = distinctKeys(rows.map(({ kind, name }) => (kind === 'card' ? kind : `${kind}:${name}`)));
  const rewards = rows.map(({ kind, name }, place): Reward => {
    const entry = kind === 'potion' || kind === 'relic' ? items.catalogue.named(kind, name) : undefined;
    return {
      key: keys[place] ?? kind,
      kind,
      name,
      potion: entry && kind === 'potion' ? items.potion({ potion_id: entry.id }) : undefined,
      relic: entry && kind === 'relic' ? items.relic({ relic_id: entry.id }) : undefined,
    };
  });
  // A potion claimed with a full belt is refused, or reported as taken for ever.
  const fits = ({ kind }: { kind: Reward['kind'] }): boolean => kind !== 'potion' || !beltIsFull(state);
  const moves = rows.flatMap((row, place): Draft | [] =>
    fits(row) ? option({ kind: 'claimReward', reward: keys[place] ?? '' }, 'claim_reward', row.index) : [],
  );
  // The game can leave its Proceed button off for good, and then the mod's ways out force it.
  const deadEnd = state.reward.can_proceed === false && moves.length === 0 && !mayAwaitPartner(reading);
  if (memory.isStuck(deadEnd) || state.reward.can_proceed !== false) {
    // Both ways out pick up whatever is left, and only the first leaves the cards.
    const takesMore = rows.some((row) => row.kind !== 'card' && fits(row));
    moves.push({
      action: { kind: 'proceed' },
      label: takesMore ? t('move.takeRestAndLeave') : undefined,
      request:
        state.available_actions.includes('resolve_rewards') || rows.some(({ kind }) => kind === 'card')
          ? { action: 'resolve_rewards', option_index: -1 }
          : { action: 'collect_rewards_and_proceed' },
    });
  }
  return {
    screen: 'rewards',
    rewards,
    moves,
    waitingFor: deadEnd && moves.length === 0 ? 'game' : undefined,
  };
}

/** After a boss, Proceed stays off until every player has pressed it. */
function mayAwaitPartner(reading: Reading): boolean {
  const coop = reading.state.run?.players?.some(({ is_local }) => is_local === false) ?? false;
  return coop && (currentRoom(reading) ?? 'boss') === 'boss';
}

function cardRewardScreen({ state, items }: Reading): ScreenPart {
  const offered = state.reward?.card_options ?? [];
  // The cards appear a few frames after the screen and its Skip button.
  if (offered.length === 0) return { screen: 'transition' };
  const cards = items.cards(offered);
  const takes = offered.map(({ index }, place) =>
    option({ kind: 'takeCard', card: cards[place]?.key ?? '' }, 'choose_reward_card', index),
  );
  return { screen: 'cardReward', cards, moves: [...takes, simple({ kind: 'skip' }, 'skip_reward_cards')] };
}

export function selectionScreen({ state: { selection }, items, memory }: Reading): ScreenPart {
  const confirm = simple({ kind: 'confirm' }, 'confirm_selection');
  // With the whole hand picked, no cards are left to list.
  if (!selection)
    return { screen: 'selection', selection: { purpose: 'unknown', picked: 0, cards: [] }, moves: [confirm] };

  const listed = items.cards(selection.cards);
  const picks = memory.picksAmong(listed.map(({ key }) => key));
  const cards = listed.map((card, place) => {
    const { selected, index = place } = selection.cards[place] ?? {};
    return { ...card, selected: selected ?? picks.has(index) };
  });
  const picked = Math.max(selection.selected_count ?? 0, cards.filter(({ selected }) => selected).length);
  const source = memory.source.id;
  const inHand = selection.kind?.startsWith('combat_hand') ?? false;
  const prompt = plainText(selection.prompt);
  const max = selection.max_select || undefined;
  // A second click would unselect a card.
  const selects = cards.flatMap(({ key, selected }, place) =>
    selected || picked >= (max ?? Infinity)
      ? []
      : option({ kind: 'selectCard', card: key }, 'select_deck_card', selection.cards[place]?.index ?? place),
  );
  return {
    screen: 'selection',
    selection: {
      purpose: selectionPurpose({ screen: PURPOSES.get(selection.kind), source, prompt, inHand }),
      source,
      prompt,
      min: max && (selection.min_select ?? undefined),
      max,
      picked,
      cards,
    },
    moves: [...selects, confirm],
  };
}

export function bundleScreen({ state, items }: Reading): ScreenPart {
  const bundles = state.bundles ?? [];
  return {
    screen: 'bundle',
    bundles: bundles.map(({ cards }) => items.cards(cards)),
    moves: state.available_actions.includes('confirm_bundle')
      ? [simple({ kind: 'confirm' }, 'confirm_bundle')]
      : bundles.map(({ index }, bundle) => option({ kind: 'takeBundle', bundle }, 'choose_bundle', index)),
  };
}
