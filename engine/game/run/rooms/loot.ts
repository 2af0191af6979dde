// The rewards screen, and what a fight puts on it.
import type { FightKind } from '../../fight';
import { afterPoverty } from '../ascension';
import { addPotion, canTakePotion, newCard, owns } from '../belongings';
import { roll } from '../chance';
import { addToDeck, drawPotion, earnGold, pickUpRelic } from '../gains';
import { cardReward, POTION, randomRelic, RELIC, remove, type Prize } from '../outcomes';
import { drawCardReward } from '../random-cards';
import { drawRelic } from '../relic-bag';
import { askRelics, every } from '../relics/standing';
import {
  PROCEED,
  type Climber,
  type Reward,
  type Run,
  type ScreenAction,
  type ScreenOf,
  type ScreenRules,
} from '../state';

const GOLD = { monster: [10, 20], elite: [35, 45], boss: [100, 100] } as const;

/** A drop makes the next less likely, and a miss more. */
function dropsPotion(run: Run, climber: Climber, room: FightKind): boolean {
  if (owns(climber.player, 'WHITE_BEAST_STATUE')) return true;
  const drops = run.random.chance(climber.potionChance + (room === 'elite' ? 0.125 : 0));
  climber.potionChance += drops ? -0.1 : 0.1;
  return drops;
}

/** `goldShare` is lowered by enemies that got away. */
export function fightPrizes(run: Run, climber: Climber, room: FightKind, goldShare = 1): Prize[] {
  const [low, high] = GOLD[room];
  const gold = (amount: number): number => Math.round(afterPoverty(amount, run.ascension) * goldShare);
  return [
    ...(goldShare > 0 ? [{ kind: 'gold', amount: [gold(low), gold(high)] } as const] : []),
    ...(dropsPotion(run, climber, room) ? [POTION] : []),
    ...(room === 'elite' ? [RELIC] : []),
    cardReward({ odds: room }),
    ...askRelics(run, climber, (rules, holding) => rules.prizes?.(holding, room)),
  ];
}

function reveal(run: Run, climber: Climber, prize: Prize): Reward {
  switch (prize.kind) {
    case 'gold':
      return { kind: 'gold', amount: roll(run.random, prize.amount) };
    case 'potion':
      return { kind: 'potion', id: prize.id ?? drawPotion(run, climber.player, prize.rarity) };
    case 'relic':
      return { kind: 'relic', id: prize.id ?? drawRelic(run, climber, prize.rarity), wax: prize.wax };
    case 'cards': {
      const reroll = owns(climber.player, 'DRIFTWOOD') ? prize.source : undefined;
      return { kind: 'cards', cards: drawCardReward(run, climber, prize.source), reroll };
    }
    case 'card':
      return { kind: 'card', card: prize.card ?? newCard(prize.id) };
    case 'removal':
      return prize;
  }
}

function show(climber: Climber, rewards: readonly Reward[]): void {
  if (rewards.length > 0) climber.agenda.push({ kind: 'loot', rewards });
}

export function offerPrizes(run: Run, climber: Climber, prizes: readonly Prize[]): void {
  show(
    climber,
    prizes.map((prize) => reveal(run, climber, prize)),
  );
}

function take(run: Run, climber: Climber, reward: Reward, card = 0): void {
  switch (reward.kind) {
    case 'gold':
      return earnGold(run, climber, reward.amount);
    case 'potion':
      return addPotion(climber.player, reward.id);
    case 'relic':
      if (reward.wax) climber.wax = [...climber.wax, reward.id];
      return pickUpRelic(run, climber, reward.id);
    case 'cards':
      return addToDeck(run, climber, reward.cards[card]!);
    case 'card':
      return addToDeck(run, climber, reward.card);
    case 'removal':
      climber.agenda.push(remove(1));
  }
}

export const LOOT: ScreenRules<ScreenOf<'loot'>> = {
  actions(_run, { player }, { rewards }) {
    const actions: ScreenAction[] = [];
    rewards.forEach((offered, reward) => {
      if (offered.kind === 'cards') {
        offered.cards.forEach((_, card) => actions.push({ kind: 'take', reward, card }));
        if (offered.reroll) actions.push({ kind: 'reroll', reward });
        if (owns(player, 'PAELS_WING')) actions.push({ kind: 'sacrifice', reward });
      } else if (offered.kind !== 'potion' || canTakePotion(player)) actions.push({ kind: 'take', reward });
    });
    actions.push(PROCEED);
    return actions;
  },

  act(run, climber, { rewards }, action) {
    if (!('reward' in action)) return;
    const reward = rewards[action.reward]!;
    if (action.kind === 'reroll' && reward.kind === 'cards' && reward.reroll)
      return show(
        climber,
        rewards.with(action.reward, { kind: 'cards', cards: drawCardReward(run, climber, reward.reroll) }),
      );
    show(climber, rewards.toSpliced(action.reward, 1));
    if (action.kind === 'take') take(run, climber, reward, action.card);
    else if (every(2, { player: climber.player, id: 'PAELS_WING' })) climber.agenda.push(randomRelic());
  },
};
