import { describe, expect, it } from 'vitest';
import { endTurn, idsOf, pick, play, stage } from '../../../testing/simulated-fight';
import { addAmount, amountOf, costOf, questionOf } from '.';

const STRIKE = 'STRIKE_IRONCLAD';
const bothOrders = (...ids) => [[ids], [ids.toReversed()]];
const powers = (ids, amount) => Object.fromEntries(ids.map((id) => [id, amount]));

describe('a turn’s effects, whichever came first', () => {
  it.each(bothOrders('BLOOD_VIAL', 'ROYAL_POISON'))('heals after the poison: %j', (relics) => {
    expect(stage({ relics }).hero.hp).toBe(78);
  });

  it.each(bothOrders('CROSSBOW', 'BELLOWS'))('upgrades only the cards that were drawn: %j', (relics) => {
    const { hand } = stage({ relics, deck: [STRIKE] }).hero;
    expect(hand.map(({ upgraded }) => upgraded)).toEqual([true, false]);
  });

  it.each(bothOrders('CROSSBOW', 'TOASTY_MITTENS'))('exhausts a card that was drawn: %j', (relics) => {
    const fight = stage({ relics, deck: [STRIKE, 'BASH'] });
    expect(idsOf(questionOf(fight).cards).sort()).toEqual(['BASH', STRIKE]);
    pick(fight, 'BASH');
    expect(fight.hero.hand).toHaveLength(2);
  });

  it('gives the Strength of Sparkling Rouge before the draw', () => {
    const fight = stage({ relics: ['SPARKLING_ROUGE'], hand: [STRIKE], powers: { HELLRAISER: 1 } });
    endTurn(fight);
    endTurn(fight);
    expect(fight.foes[0].hp).toBe(100 - 5 * 6 - 5 * 7);
  });

  it.each(bothOrders('BIASED_COGNITION', 'LOOP'))('loops an orb before Focus is lost: %j', (ids) => {
    const fight = stage({ character: 'DEFECT', relics: ['CRACKED_CORE'], powers: powers(ids, 1) });
    endTurn(fight);
    expect(fight.foes[0].hp).toBe(94);
  });

  it.each(bothOrders('DEMON_FORM', 'INFERNO'))('burns before other powers act: %j', (ids) => {
    const fight = stage({ powers: powers(ids, 100) });
    endTurn(fight);
    expect([fight.outcome, amountOf(fight.hero, 'STRENGTH')]).toEqual(['won', 0]);
  });

  it.each(bothOrders('CLOAK_CLASP', 'SCREAMING_FLAGON', 'PAELS_EYE'))(
    'empties the hand first: %j',
    (relics) => {
      const fight = stage({ relics, hand: [STRIKE, STRIKE], powers: { BARRICADE: 1 } });
      endTurn(fight);
      expect([fight.hero.block, fight.foes[0].hp]).toEqual([0, 80]);
    },
  );

  it('lets Bookmark pass over a card that Dark Embrace then draws', () => {
    const fight = stage({
      relics: ['BOOKMARK'],
      hand: ['DAZED'],
      draw: ['BASH'],
      powers: { DARK_EMBRACE: 1 },
    });
    endTurn(fight);
    expect(fight.hero.hand.map((card) => costOf(fight.hero, card))).toEqual([2]);
  });

  it('lets Parrying Shield see the Block that Disintegration then takes', () => {
    const fight = stage({ relics: ['PARRYING_SHIELD'], powers: { DISINTEGRATION: 6, BARRICADE: 1 } });
    fight.hero.block = 10;
    endTurn(fight);
    expect([fight.hero.block, fight.foes[0].hp]).toEqual([4, 94]);
  });
});

describe('a card that plays another', () => {
  const uproar = (staging) => {
    const fight = stage({ hand: ['UPROAR'], draw: [STRIKE], ...staging });
    play(fight, 'UPROAR');
    return fight;
  };
  const damageOf = (fight) => 100 - fight.foes[0].hp;

  it('is the one that Music Box copies', () => {
    expect(idsOf(uproar({ relics: ['MUSIC_BOX'] }).hero.hand)).toEqual(['UPROAR']);
  });

  it('is the only one that Lethality helps', () => {
    expect(damageOf(uproar({ powers: { LETHALITY: 100 } }))).toBe(2 * damageOf(uproar({})) - 6);
  });

  it('is the only one that Nostalgia returns', () => {
    const { draw, discard } = uproar({ powers: { NOSTALGIA: 1 } }).hero;
    expect([idsOf(draw), idsOf(discard)]).toEqual([['UPROAR'], [STRIKE]]);
  });

  it('counts with every card around it against Sloth', () => {
    const fight = stage({ hand: ['HAVOC'], draw: [STRIKE, 'HAVOC'], powers: { SLOTH: 2 } });
    play(fight, 'HAVOC');
    expect(damageOf(fight)).toBe(0);
  });
});

describe('one blow to several', () => {
  it('hits every enemy before any answers', () => {
    const fight = stage({ hand: ['THUNDERCLAP'], foes: ['DUMMY', 'DUMMY'], hp: 1 });
    addAmount(fight.foes[0], 'FLAME_BARRIER', 4);
    play(fight, 'THUNDERCLAP');
    expect(fight.foes.map(({ hp }) => hp)).toEqual([96, 96]);
  });

  it('hits both players before either falls', () => {
    const fight = stage({ partner: 'IRONCLAD', foes: ['HITTER'], hand: ['TANK'], hp: 1 });
    play(fight, 'TANK');
    endTurn(fight);
    expect(fight.heroes.map(({ hp }) => hp)).toEqual([0, 75]);
  });
});
