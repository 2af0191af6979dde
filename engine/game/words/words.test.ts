import { describe, expect, it } from 'vitest';
import { newFight, newPlayer, rulebook } from '..';
import { applyPower, deckCard, enchant } from '../fight';
import { Random } from '../random';
import { EVENTS, PICKUPS, runAt, screenOf } from '../run';
import { cardNumbers, cardText, outcomesText, potionText, powerText, relicText, thingsNamed } from '.';

const card = (id: string, upgraded = false) => deckCard(rulebook.cards.get(id), upgraded);

function newHero() {
  const encounter = rulebook.encounters.get('NIBBITS_WEAK');
  const players = [newPlayer('IRONCLAD')];
  return newFight({ players, encounter, act: 1, ascension: 0, random: Random.from(1) }).heroes[0]!;
}

describe.each(['en', 'zh'] as const)('in %s', (language) => {
  const whole = language === 'zh' ? /^[^{}?]*\p{Script=Han}[^{}?]*。$/u : /^[^{}\p{Script=Han}]+\.$/u;
  const broken = (texts: (string | undefined)[][]) =>
    texts.filter(([, text = '']) => !whole.test(text) || /undefined|NaN/.test(text));

  it('every card has a text, in the deck and in the hand', () => {
    const owners = [undefined, newHero()];
    const cards = rulebook.cards.all.flatMap(({ id }) => [card(id), card(id, true)]);
    const texts = cards.flatMap((one) => owners.map((owner) => [one.def.id, cardText(one, language, owner)]));
    expect(broken(texts)).toEqual([]);
  });

  it('every potion, relic and shown power has a text', () => {
    const powers = rulebook.powers.all.filter(({ hidden }) => !hidden);
    expect(
      broken([
        ...rulebook.potions.all.map((potion) => [potion.id, potionText(potion, language)]),
        ...rulebook.relics.all.map((relic) => [relic.id, relicText(relic, language)]),
        ...powers.map((power) => [power.id, powerText(power, 2, language)]),
      ]).filter(([, text]) => !/\? room/.test(text ?? '')),
    ).toEqual([]);
  });

  it("every event's first page and every pickup has a text", () => {
    const options = Object.keys(EVENTS).flatMap((event) => {
      const run = runAt({
        seed: 1,
        players: [newPlayer('SILENT')],
        act: 2,
        floor: 21,
        event,
        facing: 'room',
      });
      const screen = screenOf(run, run.climbers[0]!);
      return screen?.kind === 'event' ? screen.options : [];
    });
    const pickups = Object.entries(PICKUPS).flatMap(([id, outcomes]) =>
      typeof outcomes === 'function' ? [] : [{ id, outcomes }],
    );
    const texts = [...options, ...pickups].map(({ id, outcomes }) => [id, outcomesText(outcomes, language)]);
    expect(broken(texts)).toEqual([]);
  });
});

it("words plain parts in the game's usual keywords", () => {
  expect(cardText(card('BASH', true), 'en')).toBe('Deal 10 damage. Apply 3 Vulnerable.');
  expect(cardText(card('BASH'), 'zh')).toBe('造成8点伤害。给予2层易伤。');
  expect(cardText(card('SLIMED'), 'en')).toBe('Draw 1 card. Exhaust.');
  expect(potionText(rulebook.potions.get('EXPLOSIVE_AMPOULE'), 'en')).toBe('Deal 10 damage to ALL enemies.');
});

it("shows the owner's modifiers and an enchantment's apart from the printed number", () => {
  const hero = newHero();
  applyPower(hero, 'STRENGTH', 2, hero);
  hero.block = 7;
  const sharp = enchant(card('STRIKE_IRONCLAD'), rulebook.enchantments.get('SHARP'), 3);
  expect(cardNumbers(sharp, hero)).toEqual({ Damage: { base: 6, enchanted: 9, current: 11 } });
  expect(cardText(sharp, 'en', hero)).toBe('Deal 11 damage.');
  expect(cardNumbers(card('BODY_SLAM'), hero).CalculatedDamage).toEqual({
    base: 0,
    enchanted: 0,
    current: 9,
  });
});

it('lists the things that an option names', () => {
  const outcomes = [
    { kind: 'addCard', id: 'CLUMSY', count: 1 },
    { kind: 'gainRelic', id: 'MANGO' },
  ] as const;
  expect(outcomesText(outcomes, 'en')).toBe('Add Clumsy (a Curse) to your Deck. Obtain Mango.');
  expect(thingsNamed(outcomes, 'en')).toEqual([
    { name: 'Clumsy', text: 'Unplayable. Ethereal.' },
    { name: 'Mango', text: 'Gives 14 max HP.' },
  ]);
});
