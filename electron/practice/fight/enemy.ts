import {
  addCard,
  applyPower,
  type Fight,
  type Foe,
  gainBlock,
  intentDamage,
  newFoe,
  setAmount,
} from '#engine/rules/index';
import { fightCard } from '../content/cards';
import { type Monster, type MonsterMove, monsters } from '../content/monsters';
import type { Dice } from '../dice';
import { hasRule } from '../run/ascension';
import type { Run } from '../run/run';
import { indexed, type Payload } from '../view';

function powers(amounts: Record<string, number> = {}): [id: string, amount: number][] {
  return Object.entries(amounts).map(([name, amount]) => [`${name}_POWER`, amount]);
}

/** A monster in a fight: the rules see its `foe`, and this picks and makes its moves. */
export class Enemy {
  readonly foe: Foe;
  /** Before it was scaled for co-op. */
  readonly baseHp: number;
  private readonly monster: Monster;
  private readonly deadly: boolean;

  constructor(
    id: string,
    private step: number,
    key: string,
    { data, heroes, coop }: Run,
    private readonly dice: Dice,
  ) {
    this.monster = monsters[id]!;
    const { hp, toughness } = this.monster;
    this.baseHp = dice.int(...hp) + (hasRule(data.ascension, 'toughEnemies') ? toughness : 0);
    this.deadly = hasRule(data.ascension, 'deadlyEnemies');
    const scale = coop ? heroes.length * 1.1 : 1;
    this.foe = newFoe({ key, id, name: id }, Math.floor(this.baseHp * scale));
    this.aim();
  }

  get moveId(): string {
    return Object.keys(this.monster.moves)[this.step]!;
  }

  private get move(): MonsterMove {
    return this.monster.moves[this.moveId]!;
  }

  appear(fight: Fight): void {
    for (const [id, amount] of powers(this.monster.powers)) setAmount(fight, this.foe, id, amount);
  }

  /** What its move does besides attacking and giving powers. */
  act(fights: Fight[]): void {
    const { block = 0, status: [id, count] = ['', 0] } = this.move;
    gainBlock(fights[0]!, this.foe, block);
    for (const fight of fights) {
      for (let left = count; left > 0; left--) addCard(fight, fightCard({ id, upgraded: false }), 'discard');
    }
  }

  /** Powers are given after the round, since in the game none ticks in the round that it arrives. */
  finishRound(fights: Fight[]): void {
    const { buff, debuff } = this.move;
    for (const [id, amount] of powers(buff)) applyPower(fights[0]!, this.foe, id, amount);
    for (const fight of fights) {
      for (const [id, amount] of powers(debuff)) applyPower(fight, fight.player, id, amount);
    }
    const { moves, loop = 0, erratic } = this.monster;
    const count = Object.keys(moves).length;
    if (erratic) this.step = (this.step + this.dice.int(1, count - 1)) % count;
    else this.step = this.step + 1 < count ? this.step + 1 : loop;
    this.aim();
  }

  intents(fight: Fight): Payload[] {
    const { damage, block, buff, debuff, status } = this.move;
    const { hits } = this.foe;
    const each = intentDamage(fight, this.foe);
    const label = hits > 1 ? `${each}x${hits}` : `${each}`;
    const shown = [
      damage && { intent_type: 'Attack', label, damage: each, hits, total_damage: each * hits },
      block && { intent_type: 'Defend' },
      buff && { intent_type: 'Buff' },
      debuff && { intent_type: 'Debuff' },
      status && { intent_type: 'StatusCard', label: `${status[1]}`, status_card_count: status[1] },
    ].filter((intent) => !!intent);
    const blank = { label: null, damage: null, hits: null, total_damage: null, status_card_count: null };
    return indexed(shown.length > 0 ? shown : [{ intent_type: 'Sleep' }], (intent) => ({
      ...blank,
      ...intent,
    }));
  }

  private aim(): void {
    const { damage, hits = 1 } = this.move;
    this.foe.damage = damage?.[this.deadly ? 1 : 0] ?? 0;
    this.foe.hits = damage ? hits : 0;
  }
}
