import type { Reward, ShopItem } from '#shared/snapshot';
import { t } from '#shared/text';
import { roomKind } from '../enums';
import { eventIdOf, withOptionIds } from '../event-ids';
import { distinctKeys, keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { moveIf, type ScreenReading } from '../screen-reading';
import { pickCard } from './fight';
import { toCard, toNamed, toRestOption } from './things';
import type { StatePart } from './wire';

export function mapScreen({ AllNodes, AvailableNodes }: StatePart<'Map'>): ScreenReading {
  const nodes = new Map(
    [...AllNodes, ...AvailableNodes].map(({ Row: row, Col: col, NodeType }) => [
      `${row},${col}`,
      { row, col, room: roomKind(NodeType) },
    ]),
  );
  return {
    screen: 'map',
    map: { nodes: [...nodes.values()] },
    moves: AvailableNodes.map(({ Row: row, Col: col }, index) => ({
      action: { kind: 'travel', row, col },
      index,
      request: { action: 'move_to_map_coord', col, row },
    })),
  };
}

export function eventScreen(event: StatePart<'Event'>, choicesMade: number): ScreenReading {
  const id = eventIdOf(event.Name);
  const titled = event.Options.map((option) => ({
    name: option.Text,
    text: option.DetailDescription,
    locked: option.IsLocked ?? undefined,
    proceeds: option.IsProceed ?? undefined,
  }));
  const options = withOptionIds(id, titled, choicesMade);
  const choices = event.Options.flatMap(({ Index, IsLocked }, place) =>
    moveIf(
      !IsLocked,
      { kind: 'eventOption', option: options[place]!.id },
      { action: 'event_action', option_index: Index },
      Index,
    ),
  );
  return {
    screen: 'event',
    event: { ...toNamed(event), id, options },
    moves: event.IsFinished ? moveIf(true, { kind: 'proceed' }, { action: 'event_action' }) : choices,
  };
}

export function restScreen({ Options, TargetSelection }: StatePart<'Rest'>): ScreenReading {
  const rest = Options.map(toRestOption);
  const targets = TargetSelection?.Targets.map(({ Index, PlayerName }): MoveDraft => ({
    action: { kind: 'other', option: `player#${Index}` },
    label: PlayerName,
    index: Index,
    request: { action: 'rest_action', card_index: Index },
  }));
  const choices = Options.map(({ Index }, place): MoveDraft => ({
    action: { kind: 'restOption', option: rest[place]!.id },
    index: Index,
    request: { action: 'rest_action', option_index: Index },
  }));
  const leave = moveIf(choices.length === 0, { kind: 'proceed' }, { action: 'rest_action' });
  return { screen: 'rest', rest, moves: targets ?? [...choices, ...leave] };
}

export function chestScreen(chest: StatePart<'Treasure'>): ScreenReading {
  const verb = (shop_action: string): object => ({ action: 'treasure_action', shop_action });
  if (!chest.ChestOpened)
    return { screen: 'chest', moves: moveIf(true, { kind: 'open' }, verb('open_chest')) };
  const relics = chest.Relics.map(toNamed);
  if (chest.MyVoteIndex !== undefined && !chest.CanLeave)
    return { screen: 'chest', relics, waitingFor: 'partner', moves: [] };
  const takes = chest.Relics.flatMap(({ Index }, place) =>
    moveIf(
      chest.MyVoteIndex === undefined,
      { kind: 'takeRelic', relic: relics[place]!.id },
      { ...verb('pick_relic'), choice_index: Index },
      Index,
    ),
  );
  return {
    screen: 'chest',
    relics,
    moves: [...takes, ...moveIf(chest.CanLeave, { kind: 'proceed' }, verb('leave'))],
  };
}

export function shopScreen(shop: StatePart<'Shop'>, gold: number): ScreenReading {
  const verb = (shop_action: string): object => ({ action: 'shop_action', shop_action });
  const shelves = {
    character_card: shop.CharacterCards,
    colorless_card: shop.ColorlessCards,
    relic: shop.Relics,
    potion: shop.Potions,
  };
  const items: ShopItem[] = [];
  const moves: MoveDraft[] = [];
  const offer = (item: ShopItem, request: object): void => {
    moves.push(...moveIf(item.price <= gold, { kind: 'buy', item: item.key }, request, items.length));
    items.push(item);
  };
  for (const [shelf, entries] of Object.entries(shelves)) {
    for (const entry of entries.filter(({ IsStocked }) => IsStocked)) {
      const thing = toNamed(entry);
      const item = { key: `${shelf}#${entry.Index}`, price: entry.Price };
      const request = { ...verb('buy'), choice_type: shelf, item_index: entry.Index };
      if (shelf === 'relic') offer({ ...item, kind: 'relic', relic: thing }, request);
      else if (shelf === 'potion') offer({ ...item, kind: 'potion', potion: thing }, request);
      else offer({ ...item, kind: 'card', card: { ...thing, key: thing.id } }, request);
    }
  }
  if (shop.RemoveCardCost > 0)
    offer({ key: 'removal', kind: 'removal', price: shop.RemoveCardCost }, verb('remove_card'));
  return {
    screen: 'shop',
    shop: { open: true, items },
    moves: [...moves, { action: { kind: 'proceed' }, request: verb('leave') }],
  };
}

export interface RewardRecall {
  /** The card that was chosen before its reward was opened. */
  card?: string;
  /** Potions that were claimed and are still listed, as the belt is full. */
  potionsLeft: number;
}

/**
 * An opened card reward can't be skipped. So once the other rewards are in, its cards are offered unopened:
 * taking one opens it, and then only that card is offered.
 */
export function rewardScreen(
  { Items, CardSelection, CanSkip }: StatePart<'Reward'>,
  recall: RewardRecall,
): ScreenReading {
  if (CardSelection) {
    const cards = keyCards(CardSelection.Options.map(toCard));
    const chosen = cards.find(({ key }) => key === recall.card);
    const moves = cards.flatMap(({ key }, index) =>
      moveIf(!chosen || key === chosen.key, { kind: 'takeCard', card: key }, pickCard(index), index),
    );
    return { screen: 'cardReward', cards: chosen ? [chosen] : cards, moves };
  }
  const claim = (index: number): object => ({ action: 'pick_reward', choice_index: index });
  const leave = { action: 'pick_reward', choice_type: 'skip' };
  const left = Items.filter(({ Type }) => Type === 'potion').slice(0, recall.potionsLeft);
  const loot = Items.filter((item) => item.Type !== 'card' && !left.includes(item));
  const offered = Items.flatMap(({ Index, CardOptions }) => CardOptions.map((card) => ({ Index, card })));
  if (loot.length === 0 && offered.length > 0) {
    const cards = keyCards(offered.map(({ card }) => toCard(card)));
    const takes = cards.map(({ key }, index): MoveDraft => ({
      action: { kind: 'takeCard', card: key },
      index,
      request: claim(offered[index]!.Index),
    }));
    return { screen: 'cardReward', cards, moves: [...takes, ...moveIf(CanSkip, { kind: 'skip' }, leave)] };
  }
  const keys = distinctKeys(loot.map(({ Type }) => Type));
  const rewards = loot.map(({ Type, Name, Description = Name }, place): Reward => ({
    key: keys[place]!,
    kind: Type === 'gold' || Type === 'relic' || Type === 'potion' ? Type : 'other',
    name: Type === 'potion' ? t('mods.reward.potion') : Description,
  }));
  const claims = loot.map(({ Index }, place): MoveDraft => ({
    action: { kind: 'claimReward', reward: keys[place]! },
    index: Index,
    request: claim(Index),
  }));
  return { screen: 'rewards', rewards, moves: [...claims, ...moveIf(CanSkip, { kind: 'proceed' }, leave)] };
}
