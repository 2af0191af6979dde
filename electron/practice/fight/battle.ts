import { collectVictory, type Fight, newFight, playRound, startFight } from '#engine/rules/index';
import { fightCard } from '../content/cards';
import { type EncounterKind, encounters } from '../content/encounters';
import { rollCards, rollGold, rollPotions, rollRelics } from '../content/loot';
import type { Hero, Run } from '../run/run';
import { openRewards, type Reward } from '../screens/rewards';
import { Enemy } from './enemy';

/** One player's part in a fight. */
export interface Side {
  hero: Hero;
  fight: Fight;
  endedTurn: boolean;
}

/** A fight of all the players against one set of enemies. */
export class Battle {
  readonly sides: Side[];
  phase: 'opening' | 'players' | 'enemies' | 'over' = 'opening';
  private readonly kind: EncounterKind;
  private readonly enemies: Enemy[];
  private lastCardId = 0;

  constructor(
    readonly run: Run,
    encounter: string,
  ) {
    const [kind, ...lineup] = encounters[encounter]!;
    const dice = run.dice('enemies');
    this.kind = kind;
    this.enemies = lineup.map((entry, index) => {
      const [id, step] = typeof entry === 'string' ? [entry, 0] : entry;
      return new Enemy(id, step, String(index), run, dice);
    });
    const enemies = this.enemies.map(({ foe }) => foe);
    this.sides = run.heroes.map((hero) => {
      const { hp, maxHp, deck, relics } = hero.player;
      const cardDice = run.dice('cards', hero.slot);
      const fight = newFight({
        hp,
        maxHp,
        enemies,
        deck: deck.map(fightCard),
        relics: relics.map((id) => ({ id })),
        dealer: { random: (bound) => cardDice.int(0, bound - 1) },
      });
      return { hero, fight, endedTurn: false };
    });
    for (const enemy of this.enemies) enemy.appear(this.sides[0]!.fight);
    run.transition(() => {
      this.phase = 'players';
      for (const { fight } of this.sides) startFight(fight);
      this.settle();
    });
  }

  /** The game drops the dead from its list, so indices shift after a kill. */
  get livingEnemies(): Enemy[] {
    return this.enemies.filter(({ foe }) => foe.hp > 0);
  }

  get livingSides(): Side[] {
    return this.sides.filter(({ fight }) => fight.player.hp > 0);
  }

  /** To be called after every change: moves on to the enemies' turn or the fight's end if it is time. */
  settle(): void {
    for (const side of this.sides) {
      this.keepHp(side);
      this.numberHand(side);
    }
    if (this.livingSides.length === 0 || this.livingEnemies.length === 0) {
      this.phase = 'over';
      this.run.transition(() => this.finish());
    } else if (this.livingSides.every((side) => side.endedTurn)) {
      this.phase = 'enemies';
      this.run.transition(() => this.enemiesAct());
    }
  }

  private keepHp({ hero, fight }: Side): void {
    hero.player.hp = fight.player.hp;
    hero.player.maxHp = fight.player.maxHp;
  }

  /** Gives each card in the hand a key of its own, which it keeps for the fight. */
  private numberHand({ fight }: Side): void {
    const keys = [...fight.draw, ...fight.discard].map(({ key }) => key);
    fight.hand = fight.hand.map((card) => {
      const isOwn = /^\d+$/.test(card.key) && !keys.includes(card.key);
      keys.push(card.key);
      return isOwn ? card : { ...fightCard(card), key: String(++this.lastCardId) };
    });
  }

  private enemiesAct(): void {
    const fights = this.livingSides.map(({ fight }) => fight);
    playRound(fights, (foe) => this.enemies.find((enemy) => enemy.foe === foe)!.act(fights));
    for (const enemy of this.livingEnemies) enemy.finishRound(fights);
    for (const side of this.sides) side.endedTurn = false;
    this.phase = 'players';
    this.settle();
  }

  private finish(): void {
    const won = this.livingSides.length > 0;
    for (const side of this.sides) {
      const { hero, fight } = side;
      hero.inFight = false;
      hero.screens = [];
      if (!won) continue;
      // A player who fell gets up again when the team wins.
      if (fight.player.hp > 0) collectVictory(fight);
      else fight.player.hp = 1;
      this.keepHp(side);
      if (this.kind !== 'boss') openRewards(hero, spoils(hero, this.kind === 'elite'));
    }
    if (!won || this.kind === 'boss') this.run.end(won ? 'victory' : 'defeat');
  }
}

function spoils(hero: Hero, elite: boolean): Reward[] {
  const { dice } = hero;
  return [
    { type: 'Gold', amount: elite ? rollGold(hero, 35, 45) : rollGold(hero, 10, 20) },
    ...rollPotions(hero, dice.chance(45) ? 1 : 0).map((id): Reward => ({ type: 'Potion', id })),
    ...rollRelics([hero], dice, elite ? 1 : 0).map((id): Reward => ({ type: 'Relic', id })),
    { type: 'Card', cards: rollCards(hero, 3, elite) },
  ];
}
