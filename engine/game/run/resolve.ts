// Carries out outcomes, until each player stands before a screen.
import { upgrade, type Card } from '../fight';
import {
  addPotion,
  canTakePotion,
  counterOf,
  dropRelic,
  emptySlot,
  newCard,
  owns,
  replaceRelic,
  setCounter,
} from './belongings';
import { roll } from './chance';
import { offerPacks, startDeckEdit } from './deck-edits';
import { addToDeck, drawPotion, earnGold, loseHp, lowerMaxHp, pickUpRelic, restoreHp } from './gains';
import { times, type CardSource, type Outcome } from './outcomes';
import { COMMON_CURSES, drawCards } from './random-cards';
import { drawRelic } from './relic-bag';
import { askRelics } from './relics/standing';
import { offerPrizes } from './rooms/loot';
import { turnPage } from './rooms/options';
import { openFakeShop } from './rooms/shop';
import { openSphere } from './rooms/sphere';
import { isScreen, schedule, type Climber, type Run } from './state';

const REST_SHARE = 0.3;

/** Heals, and gives what relics add to that. */
function rest(run: Run, climber: Climber): Outcome[] {
  restoreHp(climber.player, climber.player.maxHp * REST_SHARE);
  return askRelics(run, climber, (rules, holding) => rules.afterRest?.(holding));
}

/** The partner's relics add to the heal, but offer no rewards. */
function mend(run: Run, partner: Climber): void {
  for (const outcome of rest(run, partner)) if (outcome.kind !== 'rewards') resolve(run, partner, outcome);
}

function drawFromEach(
  run: Run,
  climber: Climber,
  sources: readonly CardSource[],
  each: number,
  shown: Card[] = [],
): Card[] {
  const before = shown.length;
  for (const source of sources) drawCards(run, climber, source, each, shown);
  return shown.slice(before);
}

function resolve(run: Run, climber: Climber, outcome: Outcome): void {
  const { player } = climber;
  const add = (cards: readonly Card[]): void => cards.forEach((card) => addToDeck(run, climber, card));
  switch (outcome.kind) {
    case 'damage':
      return loseHp(run, player, outcome.amount - (owns(player, 'TUNGSTEN_ROD') ? 1 : 0));
    case 'heal':
      return restoreHp(player, outcome.amount);
    case 'healShare':
      return restoreHp(player, player.maxHp * outcome.share);
    case 'rest':
      return schedule(climber, rest(run, climber));
    case 'mend':
      for (const other of run.climbers) if (other !== climber) mend(run, other);
      return;
    case 'gainMaxHp':
      player.maxHp += outcome.amount;
      return restoreHp(player, outcome.amount);
    case 'loseMaxHp':
      return lowerMaxHp(run, player, outcome.amount);
    case 'gainGold':
      return earnGold(run, climber, roll(run.random, outcome.amount));
    case 'pay':
      player.gold = Math.max(0, player.gold - roll(run.random, outcome.amount));
      return;
    case 'loseAllGold':
      player.gold = 0;
      return;
    case 'addCard': {
      const card = newCard(outcome.id);
      return add(times(outcome.count, outcome.upgraded ? upgrade(card) : card));
    }
    case 'gainCard':
      return add([outcome.card]);
    case 'addRandomCard':
      return add(drawCards(run, climber, outcome.source, 1));
    case 'addRandomCurses':
      return add(run.random.sample(COMMON_CURSES, outcome.count).map((id) => newCard(id)));
    case 'chooseCards': {
      const cards = drawFromEach(run, climber, outcome.sources, outcome.each);
      return offerPacks(
        climber,
        cards.map((card) => [card]),
        outcome.min,
        outcome.max,
      );
    }
    case 'choosePack': {
      const shown: Card[] = [];
      const packs = Array.from({ length: outcome.count }, () =>
        drawFromEach(run, climber, outcome.sources, 1, shown),
      );
      return offerPacks(climber, packs, 1, 1);
    }
    case 'editDeck':
      return startDeckEdit(run, climber, outcome);
    case 'gainRelic':
      return pickUpRelic(run, climber, outcome.id ?? drawRelic(run, climber, outcome.rarity), outcome.colour);
    case 'loseRelic':
      climber.wax = climber.wax.filter((id) => id !== outcome.id);
      return dropRelic(player, outcome.id);
    case 'replaceRelic':
      return replaceRelic(player, outcome.id, outcome.by);
    case 'charge':
      return setCounter(player, outcome.id, counterOf(player, outcome.id) + outcome.amount);
    case 'losePotion':
      return emptySlot(
        player,
        player.potions.findIndex((potion) => potion?.id === outcome.id),
      );
    case 'gainPotions':
      for (let count = 0; count < outcome.count && canTakePotion(player); count++)
        addPotion(player, outcome.id ?? drawPotion(run, player));
      return;
    case 'gainPotionSlots':
      player.potions = [...player.potions, ...times(outcome.count, undefined)];
      return;
    case 'rewards':
      return offerPrizes(run, climber, outcome.prizes);
    case 'oneOf':
      return schedule(climber, run.random.pick(outcome.branches)!);
    case 'page':
      return turnPage(run, climber, outcome);
    case 'fight':
      return schedule(climber, [{ kind: 'battle', encounter: outcome.encounter, event: outcome }]);
    case 'divine':
      return openSphere(run, climber, outcome.times);
    case 'fakeShop':
      return openFakeShop(run, climber);
    case 'die':
      player.hp = 0;
      run.result = 'defeat';
  }
}

export function resolveOutcomes(run: Run, climber: Climber): void {
  for (
    let next = climber.agenda.at(-1);
    next && !isScreen(next) && !run.result;
    next = climber.agenda.at(-1)
  ) {
    climber.agenda.pop();
    resolve(run, climber, next);
  }
}
