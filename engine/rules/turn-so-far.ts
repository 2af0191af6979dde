import { modifierOf } from './calibrate';
import { roundDown } from './damage';
import type { Fight, FightCard } from './fight';
import { amountOf, has, setAmount } from './traits';

const turnStarters = [
  ['wounds', ['INFERNO_POWER', 'CRIMSON_MANTLE_POWER']],
  ['exhausted', ['TOASTY_MITTENS', 'DRUM_OF_BATTLE_POWER', 'TYRANNY_POWER']],
  ['dooms', ['COUNTDOWN_POWER', 'NEUROSURGE_POWER']],
] as const;

/** Counts what powers did as the turn started. That is only likely, if they may have been played since. */
export function presumeTurnStart(fight: Fight): void {
  const { player } = fight;
  for (const [what, ids] of turnStarters) {
    if (!ids.some((id) => has(player, id))) continue;
    fight.tally[what] = 1;
    if (fight.setting.untold !== 'nothing') setAmount(fight, player, 'PRESUMED_MARK', 1);
  }
}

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
