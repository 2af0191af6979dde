import type { Notice } from '#shared/notice';
import type { Screen, Snapshot } from '#shared/snapshot';
import { notice } from '../mods/install/problem';

/** The mod gives up after this long. */
export const START_UP_MS = 300_000;
/** The lobby's preselected character, with which the routine readies. */
export const MODS_CHARACTER = 'IRONCLAD';
const READIES_MS = 5000;
const ENDS_ON: Screen[] = ['map', 'combat', 'rest', 'shop', 'chest', 'crystalSphere', 'gameOver'];

/** For a teammate that was launched some time ago. */
export const mayBeStartingUp = (snapshot?: Snapshot): boolean => (snapshot?.run?.floor ?? 0) <= 1;

/** Follows the routine with which the mod takes first options in its own teammate, to say what it took. */
export class StartUp {
  private readonly taken = new Set<string>();
  private first?: Snapshot;
  private last?: Snapshot;
  private unreadySince?: number;

  constructor(
    private ends: number,
    readonly picksCharacter: boolean,
  ) {}

  /** Whether the routine is over. */
  see(snapshot: Snapshot): boolean {
    // Where it leaves the character to others, it waits for as long as they take.
    if (snapshot.lobby && !this.picksCharacter) this.ends = Date.now() + START_UP_MS;
    // It runs once, so a game that has come back for a second run is past it.
    const unready = this.picksCharacter && snapshot.lobby && !snapshot.lobby.ready && !snapshot.lobby.loading;
    this.unreadySince = unready ? (this.unreadySince ?? Date.now()) : undefined;
    if (Date.now() - (this.unreadySince ?? Infinity) > READIES_MS) return true;
    const before = this.last?.event?.options.find(({ locked }) => !locked);
    const stillOffered = snapshot.event?.options.some(({ id }) => id === before?.id);
    if (before && !before.proceeds && !stillOffered) this.taken.add(before.name);
    if (snapshot.run) {
      this.first ??= snapshot;
      this.last = snapshot;
    }
    return ENDS_ON.includes(snapshot.screen) || Date.now() > this.ends;
  }

  report(): Notice | undefined {
    const [first, last] = [this.first?.run, this.last?.run];
    // It can be quicker than the first look. Before the first room, only the first relic is the character's own.
    const relics = last?.relics?.slice((last.floor ?? 0) <= 1 ? 1 : first?.relics?.length) ?? [];
    const cards = last?.deck?.slice(first?.deck?.length) ?? [];
    const taken = new Set([...this.taken, ...[...relics, ...cards].map(({ name }) => name)]);
    if (taken.size > 0) return notice('startUpTook', { taken: [...taken].join(', ') });
    return last && (last.floor ?? 0) <= 1 ? notice('startUpUnseen') : undefined;
  }
}
