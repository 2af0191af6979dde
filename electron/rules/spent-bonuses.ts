import { modifierOf } from './calibrate';
import { roundDown } from './damage';
import type { Fight, FightCard } from './fight';
import { amountOf, has, setAmount } from './traits';

/**
 * A bonus for the first Block, Attack or Shiv has been used if the cards in hand no longer show it.
 * `twins` are the same cards in a pile or the deck, where they show no modifier.
 */
export function findSpentBonuses(fight: Fight, twins: readonly (FightCard | undefined)[]): void {
  const { player, tally } = fight;
  const showsAll = (op: 'block' | 'attack', id?: string): boolean | undefined => {
    for (const [index, card] of fight.hand.entries()) {
      const effect = card.effects.find((other) => other.op === op && !other.per);
      if (!effect || (id && card.id !== id)) continue;
      const numbers = card.source?.vars?.[op === 'block' ? 'Block' : 'Damage'];
      const twin = id ? fight.setting.token(id, card.upgraded) : twins[index];
      const base = numbers?.base ?? twin?.effects.find((other) => other.op === op)?.amount;
      const shown = numbers ? numbers.current : effect.amount;
      if (base !== undefined && shown !== undefined)
        return shown >= roundDown(modifierOf(fight, card, effect)?.(base) ?? 0);
    }
    return undefined;
  };
  for (const id of ['VAMBRACE', 'PAELS_LEGION']) {
    if (has(player, id) && !(showsAll('block') ?? (fight.turn === 1 && player.block === 0)))
      setAmount(fight, player, id, 1);
  }
  if (has(player, 'UNMOVABLE_POWER') && !(showsAll('block') ?? player.block === 0)) {
    tally.cardBlocks = amountOf(player, 'UNMOVABLE_POWER');
  }
  if (has(player, 'PHANTOM_BLADES_POWER') && showsAll('attack', 'SHIV') === false) tally.shivs = 1;
  if (has(player, 'LETHALITY_POWER') && showsAll('attack') === false) tally.attacks ||= 1;
}
