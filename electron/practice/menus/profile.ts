import { characterIds } from '#engine/game/player';
import { allUnlocks, type Unlocks } from '../coop/data-folder';
import type { PracticeSave } from '../run/saved-run';
import type { Progress, ScreenFrame } from '../frame';
import { modal } from './overlays';

/** What outlasts a restart of the game. */
export class Profile {
  readonly unlocks: Unlocks;
  savedRun?: PracticeSave;
  /** The next run is as long as the last, unless `embark` says otherwise. */
  lastSetup?: { acts?: number };
  /** One that is `obtained` has yet to be revealed. */
  readonly epochs = [{ epoch_id: 'NEOW_EPOCH', title: 'First Steps', state: 'complete' }];
  /** By the screen that shows them. */
  private readonly tutorials = new Map<string, { type: string; pages: number }>();

  /** A fresh profile has every tutorial still to see, and one character unless it was given more. */
  constructor(fresh: boolean, given?: Unlocks) {
    this.unlocks = given ?? (fresh ? { characters: characterIds.slice(0, 1), ascension: 0 } : allUnlocks());
    if (!fresh) return;
    this.tutorials.set('MAP', { type: 'NMapSelectFtue', pages: 1 });
    this.tutorials.set('COMBAT', { type: 'NCombatRulesFtue', pages: 3 });
    this.tutorials.set('REST', { type: 'NRestSiteFtue', pages: 1 });
  }

  earnEpoch(): void {
    const number = this.epochs.length + 1;
    this.epochs.push({ epoch_id: `EPOCH_${number}`, title: `Epoch ${number}`, state: 'obtained' });
  }

  withTutorial(frame: ScreenFrame): ScreenFrame {
    const tutorial = this.tutorials.get(frame.screen);
    if (!tutorial) return frame;
    const turnPage = (): Progress => {
      if (--tutorial.pages > 0) return 'pending';
      this.tutorials.delete(frame.screen);
    };
    return modal(tutorial.type, turnPage)(frame);
  }
}
