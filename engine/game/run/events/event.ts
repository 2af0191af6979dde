// What an event's record is made of.
import type { ActId } from '../../fight';
import type { Wording } from '../../names';
import type { Player } from '../../player';
import type { Outcome, RunOption, Shown } from '../outcomes';
import type { Climber, Run } from '../state';

/** What a page that depends on the player or on chance is made from. */
export interface EventVisit {
  readonly run: Run;
  readonly climber: Climber;
  readonly player: Player;
  readonly step: number;
  readonly shown: Shown;
}

/** Unless an option leads to another page, it ends the event. */
export type EventPage = readonly RunOption[] | ((visit: EventVisit) => readonly RunOption[]);

export interface EventDef {
  readonly name: Wording;
  /** Named acts, or act numbers from 1. */
  readonly acts: readonly (ActId | number)[];
  /** Must hold for every player, or the event is passed over. */
  readonly needs?: (player: Player, run: Run) => boolean;
  /** In co-op the party votes, and the winning option happens to everyone. */
  readonly shared?: true;
  /** What happens on arrival, where that is not the page `INITIAL`. */
  readonly opens?: Outcome;
  readonly pages: Readonly<Record<string, EventPage>>;
}

export type EventDefs = Readonly<Record<string, EventDef>>;

export const hasGold =
  (gold: number) =>
  (player: Player): boolean =>
    player.gold >= gold;

export const hasHp =
  (hp: number) =>
  (player: Player): boolean =>
    player.hp >= hp;

/** Alone, a player may take a lethal option. In co-op the event waits until everyone would survive it. */
export const partySurvives =
  (damage: number) =>
  (player: Player, run: Run): boolean =>
    run.climbers.length === 1 || player.hp > damage;
