import type { Board, Move } from '#shared/move';
import type { RoomKind, Screen, Snapshot } from '#shared/snapshot';
import { EnemyKeys } from '../keys';
import { SelectionSource } from '../selection-purpose';

/** Past this, a dialog that stays is stuck rather than long. */
const MAX_PAGES = 6;
/** How long the game may take to play out a card or a choice. */
const EFFECT_MS = 3000;

/** The parts of a screen that a vote leaves as they are until the partner has voted too. */
const ballot = ({ screen, event, relics, run }: Snapshot): string =>
  JSON.stringify([screen, event, relics, run]);

const OPENED_BY_A_CHOICE: Screen[] = [
  'selection',
  'rewards',
  'cardReward',
  'bundle',
  'crystalSphere',
  'combat',
];

const page = ({ screen, run, event, rest }: Snapshot): string =>
  JSON.stringify([screen, run?.floor, event, rest]);

/** What a connection knows from its own Moves, which the mod's state doesn't tell. */
export class Memory {
  readonly enemies = new EnemyKeys();
  /** The places clicked in the open selection. */
  readonly picks = new Set<number>();
  readonly source = new SelectionSource();
  /** The main menu doesn't tell whether the Timeline holds an unlock, so it is looked into before each run. */
  timeline: 'unseen' | 'openedByUs' | 'seen' = 'unseen';
  /** A teammate's game joins a lobby by itself, and must be left on its main menu. */
  isTeammate = false;
  /** The room last travelled to. */
  room?: RoomKind;
  /** Tutorial pages look alike, so they are counted. */
  modalPage = 1;
  /** The game was waiting for a Move, so whatever opened since is the player's doing. */
  playerHadTheFloor = false;
  private vote?: string;
  /** The event page or rest site last answered, and when it came back from a screen that the answer opened. */
  private answered?: { page: string; away?: boolean; backAt?: number };
  private playedAt = -Infinity;
  private last?: Snapshot;
  private deadEndSince?: number;

  /** `effectMs` is 0 for a saved state, which will never change. */
  constructor(private readonly effectMs = EFFECT_MS) {}

  /** Returns what to call once `move` has reached the game, or may have. */
  sending(move: Move): () => void {
    const { last } = this;
    this.playerHadTheFloor = false;
    this.deadEndSince = undefined;
    if (last?.screen === 'menu' && move.action.kind === 'open') this.timeline = 'openedByUs';
    this.enemies.aimAt('target' in move.action ? move.action.target : undefined);
    return () => last && this.sent(move, last);
  }

  private sent({ action, index }: Move, snapshot: Snapshot): void {
    if (snapshot.modal) this.modalPage = Math.min(this.modalPage + 1, MAX_PAGES);
    else if (action.kind === 'selectCard' && index !== undefined) this.picks.add(index);
    this.source.note(action, snapshot);
    if (action.kind === 'eventOption' || action.kind === 'restOption')
      this.answered = { page: page(snapshot) };
    this.playedAt = snapshot.combat && action.kind !== 'endTurn' ? Date.now() : -Infinity;
    if (action.kind === 'travel') {
      this.room = snapshot.map?.nodes.find(({ row, col }) => row === action.row && col === action.col)?.room;
    }
    if (snapshot.partners && ['eventOption', 'takeRelic'].includes(action.kind)) this.vote = ballot(snapshot);
  }

  saw({ snapshot, moves }: Board): void {
    const { screen, selection, modal, waitingFor, combat } = snapshot;
    const covered = screen === 'playerMenu' || screen === 'transition' || screen === 'modal';
    if (!covered && !combat) this.enemies.reset();
    if (!covered && !selection) this.picks.clear();
    this.source.see(snapshot);
    if (screen !== 'rewards') this.deadEndSince = undefined;
    if (screen === 'gameOver' || combat) this.timeline = 'unseen';
    else if (screen === 'menu' && this.last?.screen === 'modal' && this.timeline === 'openedByUs')
      this.timeline = 'seen';
    if (screen === 'map' && !waitingFor) this.room = undefined;
    if (!modal?.page) this.modalPage = 1;
    if (!covered && moves.length > 0) this.playerHadTheFloor = true;
    if (!covered && !this.hasVoted(snapshot)) this.vote = undefined;
    if (this.answered && OPENED_BY_A_CHOICE.includes(screen)) this.answered.away = true;
    this.last = snapshot;
  }

  /** In co-op this tells our own animation from a wait for the partner. */
  get playIsResolving(): boolean {
    return Date.now() - this.playedAt < this.effectMs;
  }

  /** While a choice plays out, the mod still offers the options that it was made from, and would take a second. */
  isLeftOver(snapshot: Snapshot): boolean {
    const { answered } = this;
    if (!answered?.away || answered.page !== page(snapshot)) return false;
    answered.backAt ??= Date.now();
    return Date.now() - answered.backAt < this.effectMs;
  }

  /** Whether a screen with no way on has stayed so for longer than an animation would. */
  isStuck(deadEnd: boolean): boolean {
    this.deadEndSince = deadEnd ? (this.deadEndSince ?? Date.now()) : undefined;
    return Date.now() - (this.deadEndSince ?? Infinity) >= this.effectMs;
  }

  hasVoted(snapshot: Snapshot): boolean {
    return this.vote !== undefined && this.vote === ballot(snapshot);
  }

  /** Picks belong to one list of cards: a second selection can follow the first at once. */
  picksAmong(keys: readonly string[]): ReadonlySet<number> {
    const before = this.last?.selection?.cards.map(({ key }) => key);
    if (before && before.join() !== keys.join()) this.picks.clear();
    return this.picks;
  }
}
