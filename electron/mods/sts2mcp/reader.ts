import { isDeepStrictEqual } from 'node:util';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Combat, Named, RunEnding, Run, Snapshot } from '#shared/snapshot';
import { EventProgress } from '../event-ids';
import type { Observation } from '../game';
import { GridPicks } from '../grid-picks';
import { parsePayload, toObservation } from '../observation';
import { orWaiting, type ScreenReading, waiting } from '../screen-reading';
import { SelectionSource } from '../selection-purpose';
import { CardReader } from './cards';
import { KnownDeck } from './deck';
import { fightScreen, potionMoves, toCombat } from './fight';
import { type MenuRecall, menuScreen } from './menus';
import { bundleScreen, cardRewardScreen, chestScreen, relicSelectScreen, selectionScreen } from './offers';
import { toPartners, toRun } from './player';
import { PlayCounter } from './plays';
import { eventScreen, mapScreen, restScreen, rewardsScreen, shopScreen, sphereScreen } from './rooms';
import { isOldLayout, type State, stateSchema, type WireBattle } from './wire';

const LAST_ACT = 3;
const VICTORY_EVENT = 'THE_ARCHITECT';
/** Past this, a tutorial or a dialogue that stays is stuck rather than long. */
const MAX_PAGES = 10;

/** What was seen of one run and is missing from later states. */
interface RunMemory {
  deck: KnownDeck;
  act?: number;
  floor?: number;
  boss?: Named;
  secondBoss?: Named;
  battle?: WireBattle;
  /** The most paths that the map has offered on this floor. */
  paths?: number;
  /** What the run's end would mean, by the last thing seen. */
  outcome?: RunEnding;
}

/** What was seen and done on one floor. */
interface FloorMemory {
  event: EventProgress;
  claimedRelic?: boolean;
}

const tooOld = (): Problem =>
  new Problem({ message: { key: 'games.tooOld', params: { modName: 'STS2MCP', oldest: '0.4.0' } } });

/** Turns the states of one game into Observations, filling their gaps from earlier states and our own Moves. */
export class StateReader {
  private readonly cards = new CardReader();
  private readonly picks = new GridPicks();
  private readonly plays = new PlayCounter();
  private ownPicks: readonly number[] = [];
  private menu: MenuRecall = { tutorialPage: 1 };
  private memory: RunMemory = { deck: new KnownDeck() };
  private dialoguePage = 1;
  private last?: Observation;
  private floor: FloorMemory = { event: new EventProgress() };
  private readonly source = new SelectionSource();
  private confirmWasOff = false;
  private opensShops = true;
  /** A Move of ours counts for the deck only once the game shows that something came of it. */
  private unproven?: { move: Move; before: Observation; picks: readonly number[] };

  read(raw: unknown): Observation {
    if (isOldLayout(raw)) throw tooOld();
    const state = parsePayload(stateSchema, raw);
    const run = toRun(state);
    this.remember(state, run);
    this.settleDeck(raw, state);
    const combat = this.combat(state, run);
    const playedThisTurn = this.plays.see(combat);
    if (combat) combat.playedThisTurn = playedThisTurn;
    const { moves, ...reading } = orWaiting(this.screen(state, combat), state.players.length > 1);
    const snapshot: Snapshot = { game: 'sts2', ...reading, run, combat, partners: toPartners(state) };
    this.source.see(snapshot);
    const { deck, boss, secondBoss } = this.memory;
    deck.see(snapshot);
    if (run) snapshot.run = { ...run, boss, secondBoss, deck: deck.cards, deckIsPartial: deck.cards && true };
    const potions = moves.length > 0 && !reading.waitingFor && reading.screen !== 'selection';
    this.last = toObservation(raw, snapshot, potions ? [...moves, ...potionMoves(state, combat)] : moves);
    return this.last;
  }

  /** For a Move that was not refused. */
  note(move: Move): void {
    if (this.last?.snapshot.combat === undefined)
      this.unproven = this.last && { move, before: this.last, picks: this.ownPicks };
    this.picks.note(move);
    this.plays.note(move);
    this.source.note(move.action, this.last?.snapshot);
    this.floor.event.note(move.action);
    if (this.last?.snapshot.screen === 'chest' && move.action.kind === 'takeRelic')
      this.floor.claimedRelic = true;
    if (move.action.kind === 'selectCharacter') this.menu.character = move.action.character;
    if (this.last?.snapshot.modal) this.menu.tutorialPage = Math.min(this.menu.tutorialPage + 1, MAX_PAGES);
    if (this.last?.snapshot.event?.page) this.dialoguePage = Math.min(this.dialoguePage + 1, MAX_PAGES);
  }

  /** Another fork reports a closed shelf too, but has no action to open it and sells all the same. */
  noteRefusal({ action }: Move, reason: string): void {
    if (action.kind === 'open' && reason.startsWith('Unknown')) this.opensShops = false;
  }

  /** The game may have gone on unseen, so the last fight no longer explains the run's end. */
  lookedAway(): void {
    this.plays.lookedAway();
    if (this.memory.outcome === 'defeat' && this.last?.snapshot.screen !== 'gameOver')
      this.memory.outcome = undefined;
  }

  private settleDeck(raw: unknown, state: State): void {
    if (!this.unproven || isDeepStrictEqual(raw, this.unproven.before.raw)) return;
    const { move, before, picks } = this.unproven;
    // The first of two confirmations only opens a preview.
    if (!state.card_select?.preview_showing) this.memory.deck.note(move, before.snapshot, picks);
    this.unproven = undefined;
  }

  private remember(state: State, run: Run | undefined): void {
    if (state.menu_screen === 'main' || (run?.floor ?? Infinity) < (this.memory.floor ?? 0))
      this.memory = { deck: new KnownDeck() };
    if (state.menu_screen === 'main' || run) this.menu = { tutorialPage: 1 };
    if (!state.event?.in_dialogue) this.dialoguePage = 1;
    if (!run) return;

    const { memory } = this;
    if (run.act !== memory.act) memory.boss = memory.secondBoss = undefined;
    if (run.floor !== memory.floor) {
      memory.battle = memory.paths = undefined;
      this.floor = { event: new EventProgress() };
    }
    memory.paths = Math.max(memory.paths ?? 0, state.map?.next_options.length ?? 0);
    Object.assign(memory, { act: run.act, floor: run.floor });
    const [boss, secondBoss] = [state.map?.boss, state.map?.bosses[1]].map((listed) =>
      listed?.id ? { id: listed.id, name: listed.name ?? listed.id } : undefined,
    );
    if (boss) Object.assign(memory, { boss, secondBoss });
    if (state.battle?.round) memory.battle = state.battle;
    if (state.event?.event_id === VICTORY_EVENT) memory.outcome = 'victory';
    else if (state.battle || state.event) memory.outcome ??= 'defeat';

    // A `choose` screen closes on the first click, so it holds no picks.
    const grid = state.card_select?.screen_type === 'choose' ? undefined : state.card_select;
    const gridName = grid ? JSON.stringify([grid.prompt, grid.cards.map((card) => card.id)]) : undefined;
    this.confirmWasOff = (this.confirmWasOff && this.picks.isOn(gridName)) || grid?.can_confirm === false;
    this.ownPicks = this.picks.on(gridName);
  }

  /** A grid that opens during a fight comes without the enemies. */
  private combat({ player, players, state_type: type }: State, run: Run | undefined): Combat | undefined {
    if (!player?.hand || type === 'game_over') return undefined;
    const kind = (['monster', 'elite', 'boss'] as const).find((name) => name === type);
    const combat = toCombat(player, this.memory.battle, this.cards, run?.character);
    const endedTurn = players.find(({ is_local }) => is_local)?.is_ready_to_end_turn ?? undefined;
    return { ...combat, endedTurn, kind: kind ?? this.last?.snapshot.combat?.kind };
  }

  private screen(state: State, combat: Combat | undefined): ScreenReading {
    const { cards } = this;
    const shop = state.shop ?? state.fake_merchant?.shop;
    const selection = state.hand_select ?? state.card_select;
    if (state.state_type === 'menu') return menuScreen(state, this.menu);
    if (state.state_type === 'game_over' || state.overlay?.screen_type === 'NGameOverScreen')
      return { screen: 'gameOver', outcome: this.outcome(state), moves: [] };
    if (selection)
      return selectionScreen(selection, cards, {
        source: this.source.id,
        picks: this.ownPicks,
        confirmWasOff: this.confirmWasOff,
      });
    if (state.battle && combat) return fightScreen(state, combat);
    if (shop)
      return shopScreen(
        shop,
        state,
        cards,
        this.opensShops && (shop.inventory_open ?? state.fake_merchant?.inventory_open) === false,
      );
    if (state.map) return mapScreen(state.map, state, this.memory.paths);
    if (state.event)
      return eventScreen(state.event, state, this.dialoguePage, this.floor.event.choicesMade(state.event));
    if (state.rewards) return rewardsScreen(state.rewards, state);
    if (state.card_reward) return cardRewardScreen(state.card_reward, cards);
    if (state.rest_site) return restScreen(state.rest_site);
    if (state.treasure) return chestScreen(state.treasure, this.floor.claimedRelic ?? false);
    if (state.relic_select) return relicSelectScreen(state.relic_select);
    if (state.bundle_select) return bundleScreen(state.bundle_select, cards);
    if (state.crystal_sphere) return sphereScreen(state.crystal_sphere);
    const between = ['unknown', 'monster', 'elite', 'boss'].includes(state.state_type);
    return between ? waiting('transition') : { screen: 'unknown', moves: [] };
  }

  /** The mod has no flag for a win, and a winner's HP is 0 too. */
  private outcome({ run }: State): RunEnding {
    return this.memory.outcome ?? ((run?.act ?? LAST_ACT) < LAST_ACT ? 'defeat' : 'ended');
  }
}
