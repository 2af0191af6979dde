import type { Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { turnOf } from '../play/places';
import { isSharedEvent } from './coop-rule';

/** Equal for two states of one turn, screen or page of an event. */
const pageOf = (snapshot: Snapshot): string =>
  `${turnOf(snapshot)} ${snapshot.event?.options.map(({ id }) => id).join()}`;

/** What the teammate faces, and what has been said and voted there. */
export class FacedPage {
  /** The window's revision when the page came. */
  since = 0;
  /** The player said not to wait for them here. */
  excused = false;
  /** The character or event option that the player named. */
  told?: string;
  /** The teammate's own. */
  vote?: string;
  private page = '';
  /** The player's last choice in an event, which the teammate's game may not have reached yet. */
  private playersVote?: { option: string; floor?: number };

  /** Grows with each page, also where one comes again. */
  private pages = 0;

  constructor(private readonly revision: () => number) {}

  see(snapshot: Snapshot): void {
    if (pageOf(snapshot) === this.page) return;
    this.page = pageOf(snapshot);
    this.since = this.revision();
    this.begin();
  }

  notePlayersVote(option: string, floor: number | undefined): void {
    this.playersVote = { option, floor };
  }

  /** For a vote that takes time to learn: it counts only if the page is still this one. */
  listen(): (option: string) => void {
    const { pages } = this;
    return (option) => {
      if (pages === this.pages) this.told = option;
    };
  }

  /** The option of a shared event that the teammate is to follow. */
  eventVote({ run }: Snapshot): string | undefined {
    const { playersVote } = this;
    return this.told ?? (playersVote?.floor === run?.floor ? playersVote?.option : undefined);
  }

  noteSent({ action }: Move, snapshot: Snapshot | undefined): void {
    if (action.kind === 'takeRelic') this.vote = action.relic;
    if (action.kind !== 'eventOption' || !snapshot || !isSharedEvent(snapshot)) return;
    // A page may come again, and is then voted on afresh.
    this.begin();
    this.vote = action.option;
    this.playersVote = undefined;
  }

  private begin(): void {
    this.pages++;
    this.excused = false;
    this.told = this.vote = undefined;
  }
}
