import { bossOf } from '../content/encounters';
import { Dice } from '../dice';
import type { Payload, Screen } from '../view';
import { generateMap, type MapNode } from './map';

export interface DeckCard {
  id: string;
  upgraded: boolean;
}

export interface Player {
  /** The network id: 64 bits, so a string. */
  id: string;
  character: string;
  hp: number;
  maxHp: number;
  gold: number;
  deck: DeckCard[];
  relics: string[];
  potions: (string | null)[];
  removals: number;
}

/** All that a save holds. A run is saved as it enters a room, and a loaded run enters that room again. */
export interface RunData {
  seed: string;
  mode: string;
  ascension: number;
  /** The column taken in each row so far. */
  path: number[];
  /** Encounters and events already met. */
  seen: string[];
  players: Player[];
}

export interface RunListener {
  /** Calls `next` once the game has shown a transition frame. */
  animate(next: () => void): void;
  /** `undefined` deletes the save. */
  save(data: RunData | undefined): void;
}

export class Run {
  readonly map: MapNode[];
  readonly boss: string;
  readonly heroes: Hero[];
  outcome?: 'victory' | 'defeat';
  private afterTransition?: () => void;

  constructor(
    readonly data: RunData,
    readonly listener: RunListener,
  ) {
    this.map = generateMap(data.seed, data.ascension);
    this.boss = bossOf(data.seed);
    this.heroes = data.players.map((player, slot) => new Hero(this, player, slot));
  }

  get floor(): number {
    return this.data.path.length;
  }

  get coop(): boolean {
    return this.heroes.length > 1;
  }

  get node(): MapNode {
    return this.map.find(({ row, col }) => row === this.floor - 1 && col === this.data.path[row])!;
  }

  /** The same for a seed and floor whatever was played before, so that runs of one seed compare fairly. */
  dice(...purpose: (string | number)[]): Dice {
    return new Dice(this.data.seed, this.floor, ...purpose);
  }

  /** Nobody can act during a transition. */
  get animating(): boolean {
    return this.afterTransition !== undefined;
  }

  transition(next: () => void): void {
    this.afterTransition = next;
    this.listener.animate(() => {
      if (this.afterTransition !== next) return;
      this.afterTransition = undefined;
      next();
    });
  }

  clearRoom(): void {
    this.afterTransition = undefined;
    for (const hero of this.heroes) hero.reset();
  }

  end(outcome: 'victory' | 'defeat'): void {
    this.outcome = outcome;
    this.listener.save(undefined);
  }
}

/** A player within a run: what they have open, which no save holds. */
export class Hero {
  /** The last is showing. With none, the map is. */
  screens: Screen[] = [];
  vote?: MapNode;
  /** The last fight's sections. As in the real mod, they outlive the fight until the next room. */
  fightSections?: () => Payload;
  inFight = false;
  connected = true;
  dice: Dice;

  constructor(
    readonly run: Run,
    readonly player: Player,
    readonly slot: number,
  ) {
    this.dice = run.dice('player', slot);
  }

  reset(): void {
    this.screens = [];
    this.vote = this.fightSections = undefined;
    this.inFight = false;
    this.dice = this.run.dice('player', this.slot);
  }

  open(screen: Screen): void {
    this.screens.push(screen);
  }

  readonly close = (): void => {
    this.screens.pop();
  };

  heal(amount: number): void {
    this.player.hp = Math.min(this.player.maxHp, this.player.hp + amount);
  }

  hurt(amount: number): void {
    this.player.hp = Math.max(this.run.coop ? 1 : 0, this.player.hp - amount);
    if (this.player.hp === 0) this.run.end('defeat');
  }

  changeMaxHp(amount: number): void {
    this.player.maxHp = Math.max(1, this.player.maxHp + amount);
    this.heal(Math.max(0, amount));
  }

  has(relic: string): boolean {
    return this.player.relics.includes(relic);
  }

  addCard(id: string): void {
    this.player.deck.push({ id, upgraded: false });
  }

  get beltIsFull(): boolean {
    return !this.player.potions.includes(null);
  }

  addPotion(id: string): void {
    if (!this.beltIsFull) this.player.potions[this.player.potions.indexOf(null)] = id;
  }
}
