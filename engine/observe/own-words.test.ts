// The practice game words its content itself, and none of that may look like a patch.
import { describe, expect, it } from 'vitest';
import { rulebook } from '../game';
import { deckCard } from '../game/fight';
import { cardNumbers, cardText, potionText, powerText, relicText } from '../game/words';
import { observeCard, observePotion, observeRelic } from './index';
import { reportedId } from './things/cards';
import { readPower } from './things/powers';

const holders = [undefined, ...rulebook.monsters.all.map(({ id }) => id)];

describe.each(['en', 'zh'] as const)('in our own words (%s)', (language) => {
  it('every card is its own rule, with its own numbers', () => {
    const misread = rulebook.cards.all
      .flatMap((def) => [deckCard(def), deckCard(def, true)])
      .flatMap((card) => {
        const text = cardText(card, language);
        const { def, type, upgraded } = card;
        const read = observeCard({
          id: reportedId(def),
          key: def.id,
          name: def.id,
          type,
          upgraded,
          text,
          vars: cardNumbers(card),
        });
        const isSame =
          read.def === def &&
          read.effects.length === card.effects.length &&
          read.keywords === card.keywords &&
          JSON.stringify(read.vars) === JSON.stringify(card.vars);
        return isSame ? [] : `${def.id}: ${text}`;
      });
    expect(misread).toEqual([]);
  });

  it('so is every potion, relic and power', () => {
    const misread = [
      ...rulebook.potions.all.filter(
        (def) => observePotion({ id: def.id, name: '', text: potionText(def, language) }) !== def,
      ),
      ...rulebook.relics.all.filter(
        (def) => observeRelic({ id: def.id, name: '', text: relicText(def, language) }).def !== def,
      ),
      ...rulebook.powers.all.filter((def) =>
        holders.every(
          (holder) =>
            readPower(
              { id: `${def.id}_POWER`, name: '', amount: 3, text: powerText(def, 3, language) },
              'sts2',
              holder,
            ) !== def,
        ),
      ),
    ];
    expect(misread.map(({ id }) => id)).toEqual([]);
  });
});
