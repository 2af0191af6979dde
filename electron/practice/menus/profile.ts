import { characters } from '../content/characters';
import type { RunData } from '../run/run';
import type { Progress, View } from '../view';
import { modal } from './overlays';

/** What outlasts a restart of the game. */
export class Profile {
  unlocked: string[];
  savedRun?: RunData;
  /** By the screen that shows them. */
  private readonly tutorials = new Map<string, { type: string; pages: number }>();

  /** A fresh profile has one character, and every tutorial still to see. */
  constructor(fresh: boolean) {
    this.unlocked = Object.keys(characters).slice(0, fresh ? 1 : undefined);
    if (!fresh) return;
    this.tutorials.set('MAP', { type: 'NMapSelectFtue', pages: 1 });
    this.tutorials.set('COMBAT', { type: 'NCombatRulesFtue', pages: 3 });
    this.tutorials.set('REST', { type: 'NRestSiteFtue', pages: 1 });
  }

  withTutorial(view: View): View {
    const tutorial = this.tutorials.get(view.screen);
    if (!tutorial) return view;
    const turnPage = (): Progress => {
      if (--tutorial.pages > 0) return 'pending';
      this.tutorials.delete(view.screen);
    };
    return modal(tutorial.type, turnPage)(view);
  }
}
