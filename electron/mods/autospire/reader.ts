import type { Action, Move } from '#shared/move';
import type { Combat, Run, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { EventProgress } from '../event-ids';
import type { Observation } from '../game';
import { GridPicks, markPicks } from '../grid-picks';
import { keyCards, keyPile } from '../keys';
import { type MoveDraft, parsePayload, toObservation } from '../observation';
import { promptedCount, SelectionSource, selectionPurpose } from '../selection-purpose';
import { moveIf, orWaiting, type ScreenReading, waiting } from '../screen-reading';
import { fightMoves, handSelectionScreen, pickCard, toCombat, toPotions } from './fight';
import { FightRewards } from './fight-rewards';
import {
  chestScreen,
  eventScreen,
  mapScreen,
  restScreen,
  type RewardRecall,
  rewardScreen,
  shopScreen,
} from './rooms';
import { toCard, toNamed, withoutCategory } from './things';
import { type StatePart, type State, stateSchema } from './wire';

/** In the order of the game's buttons: the mod doesn't list them. */
export const CHARACTERS = ['IRONCLAD', 'SILENT', 'REGENT', 'NECROBINDER', 'DEFECT'] as const;
/** The mod counts floors within the act. */
const FLOORS_BEFORE_ACT = [0, 0, 17, 33];
const LAST_ACT = 3;

/** Turns the states of one game into Observations, with what they don't show of our own Moves. */
export class StateReader {
  private readonly picks = new GridPicks();
  private rewards: RewardRecall = { potionsLeft: 0 };
  private potionsListed = 0;
  private character?: string;
  private readonly source = new SelectionSource();
  private readonly fightRewards = new FightRewards();
  private event = new EventProgress();
  private last?: Snapshot;

  read(raw: unknown): Observation {
    const state = parsePayload(stateSchema, raw);
    const potions = state.Reward?.Items.filter(({ Type }) => Type === 'potion').length ?? 0;
    if (state.Phase !== 'reward') this.rewards = { potionsLeft: 0 };
    else if (potions < this.potionsListed) this.rewards.potionsLeft = 0;
    this.potionsListed = potions;
    if (state.Menu?.Screen !== 'character_select') this.character = undefined;
    if (state.Phase === 'map') this.event = new EventProgress();
    this.fightRewards.see(state);

    const combat = state.Combat && toCombat(state.Combat);
    const { moves, ...reading } = orWaiting(this.screen(state, combat));
    this.last = { game: 'sts2', ...reading, run: toRun(state), combat };
    this.source.see(this.last);
    return toObservation(raw, this.last, moves);
  }

  /** For a Move that was not refused. */
  note(move: Move): void {
    const { action } = move;
    this.picks.note(move);
    this.source.note(action, this.last);
    this.event.note(action);
    this.fightRewards.note(move);
    if (action.kind === 'selectCharacter') this.character = action.character;
    if (action.kind === 'takeCard') this.rewards.card = action.card;
    if (action.kind === 'claimReward' && action.reward.startsWith('potion')) this.rewards.potionsLeft++;
  }

  private screen(state: State, combat: Combat | undefined): ScreenReading {
    const grid = (state.Combat ?? state.Shop ?? state.Rest ?? state.Event)?.CardSelection;
    const picks = this.picks.on(
      grid && JSON.stringify([grid.Prompt, grid.Options.map(({ Id }) => Id).sort()]),
    );
    if (state.Combat?.HandCardSelection)
      return handSelectionScreen(state.Combat.HandCardSelection, this.source.id);
    if (grid) return gridScreen(grid, picks, this.source.id);
    if (state.Combat && combat) {
      const acting = state.WaitingForInput && combat.player.hp > 0;
      return { screen: 'combat', moves: acting ? fightMoves(state.Combat, combat) : [] };
    }
    if (state.Map) return this.fightRewards.cover() ?? mapScreen(state.Map);
    if (state.Reward) return rewardScreen(state.Reward, this.rewards);
    if (state.Shop) return shopScreen(state.Shop, state.Run?.Gold ?? 0);
    if (state.Rest) return restScreen(state.Rest);
    if (state.Event) return eventScreen(state.Event, this.event.choicesMade(state.Event));
    if (state.Treasure) return chestScreen(state.Treasure);
    if (state.Menu) return menuScreen(state.Menu, this.character);
    if (state.Phase !== 'game_over') return waiting('transition');
    return {
      screen: 'gameOver',
      outcome: (state.Run?.CurrentAct ?? LAST_ACT) < LAST_ACT ? 'defeat' : 'ended',
      moves: [],
    };
  }
}

function toRun({ Run: run, Combat: combat }: State): Run | undefined {
  // Outside a run the mod sends placeholders.
  if (!run?.DeckCards.length) return undefined;
  const deck = run.DeckCards.flatMap(({ Id, Name, Count }) =>
    Array.from({ length: Count }, () => ({
      id: withoutCategory(Id),
      name: Name,
      upgraded: Name.endsWith('+'),
    })),
  );
  return {
    character: CHARACTERS.find((character) => deck.some(({ id }) => id.endsWith(`_${character}`))),
    ascension: run.AscensionLevel,
    act: run.CurrentAct,
    floor: (FLOORS_BEFORE_ACT[run.CurrentAct] ?? 0) + run.CurrentFloor,
    gold: run.Gold,
    deck: keyPile(deck),
    relics:
      combat?.Player.Relics.map((relic) => ({ ...toNamed(relic), id: withoutCategory(relic.Id) })) ??
      run.Relics.map(toNamed),
    hp: combat?.Player.CurrentHp,
    maxHp: combat?.Player.MaxHp,
    maxEnergy: combat?.MaxEnergy,
    potions: combat && toPotions(combat),
  };
}

/** A grid has no confirm action: most close by themselves, and the rest need the player's click. */
function gridScreen(
  grid: NonNullable<StatePart<'Shop'>['CardSelection']>,
  picks: readonly number[],
  source: string | undefined,
): ScreenReading {
  const cards = keyCards(grid.Options.map(toCard));
  const { Prompt: prompt } = grid;
  const asked = promptedCount(prompt, cards.length);
  // The mod doesn't name the screen that offers a few new cards, but only that grid has this title.
  const screen = /^(choose a card|选择一张牌)[.。]?$/i.test(prompt ?? '') ? 'gain' : undefined;
  const purpose = selectionPurpose({ screen, source, prompt, inHand: false });
  const more = picks.length < (asked.max ?? Infinity);
  return {
    screen: 'selection',
    selection: { ...asked, purpose, source, prompt, picked: picks.length, cards: markPicks(cards, picks) },
    moves: cards.flatMap(({ key }, index) =>
      moveIf(more && !picks.includes(index), { kind: 'selectCard', card: key }, pickCard(index), index),
    ),
  };
}

/** `set_ascension` is not offered: it overwrites the highest ascension that the player has unlocked. */
function menuScreen({ Screen, CanContinue }: StatePart<'Menu'>, selected: string | undefined): ScreenReading {
  const press = (menu_action: string, action: Action, rest?: object): MoveDraft => ({
    action,
    request: { action: 'menu_action', menu_action, ...rest },
  });
  const newRun = { kind: 'newRun', mode: 'standard' } as const;
  switch (Screen) {
    case 'logo':
      return waiting('transition');
    case 'main_menu':
      return {
        screen: 'menu',
        moves: [CanContinue ? press('continue_run', { kind: 'continueRun' }) : press('singleplayer', newRun)],
      };
    case 'singleplayer_submenu':
      return { screen: 'menu', moves: [press('standard', newRun), press('back', { kind: 'close' })] };
    case 'character_select': {
      const characters = CHARACTERS.map((id) => ({ id, name: t(`mods.character.${id}`), locked: false }));
      const choices = CHARACTERS.map((character, index) => ({
        ...press('select_character', { kind: 'selectCharacter', character }, { character_index: index }),
        index,
      }));
      return {
        screen: 'lobby',
        lobby: { coop: false, characters, selected },
        moves: [...choices, press('embark', { kind: 'embark' })],
      };
    }
    default:
      return waiting('playerMenu', 'player');
  }
}
