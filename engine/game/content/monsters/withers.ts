// Aeonglass's Withers. Their level is the number of its Increasing Intensities so far.
import { addCard, type Card, changed, type Destination, type Hero, token } from '../../fight';

const DAMAGE_A_LEVEL = 3;

export function worsened(card: Card, level: number): Card {
  return card.def.id === 'WITHER' && level > 0
    ? changed(card, { extraDamage: DAMAGE_A_LEVEL * level })
    : card;
}

export function addWithers(hero: Hero, count: number, level: number, pile: Destination): void {
  const wither = worsened(token(hero, 'WITHER'), level);
  for (let left = count; left > 0; left--) addCard(hero, wither, pile);
}
