import { describe, expect, it } from 'vitest';
import { cardOf, endTurn, idsOf, pick, play, stage, type Staging } from '../../../../testing/simulated-fight';
import {
  addCard,
  admit,
  canPlay,
  costOf,
  deckCard,
  enchant,
  type Fight,
  type Hero,
  questionOf,
  shownPowers,
} from '../../fight';
import { rulebook } from '..';
import { cardDefFor } from './earlier';

const STRIKE = 'STRIKE_IRONCLAD';
const DEFEND = 'DEFEND_IRONCLAD';
const wounds = (count: number) => Array<string>(count).fill('WOUND');
const twoFoes = { foes: ['DUMMY', 'DUMMY'] };
const hitter = { foes: ['HITTER'] };
const coop = { partner: 'IRONCLAD' } as const;
const defect = { character: 'DEFECT' } as const;

const amounts = (holder: Parameters<typeof shownPowers>[0] | undefined) =>
  Object.fromEntries(holder ? shownPowers(holder).map(({ trait, amount }) => [trait.id, amount]) : []);

const sideOf = (hero: Hero) => ({
  ...amounts(hero),
  hp: hero.hp,
  maxHp: hero.maxHp,
  block: hero.block,
  energy: hero.energy,
  stars: hero.stars,
  osty: hero.osty?.hp,
  hand: idsOf(hero.hand),
  held: hero.hand.length,
  costs: hero.hand.map((card) => costOf(hero, card)),
  draw: idsOf(hero.draw),
  discard: idsOf(hero.discard),
  exhaust: idsOf(hero.exhaust),
  orbs: hero.orbs.map(({ id }) => id),
  spoils: hero.spoils,
});

const boardOf = ({ heroes: [hero, partner], foes }: Fight) => ({
  ...sideOf(hero!),
  partner: partner && sideOf(partner),
  dealt: foes.map(({ hp, maxHp }) => maxHp - hp),
  foes: foes.map(amounts),
});

/**
 * A step is a card to play, `end`, or `pick:A,B`. A card that isn't in the hand is put there first,
 * and `2:` before it has the partner play it.
 */
function run(fight: Fight, script: string): Fight {
  for (const step of script.split(' ')) {
    if (step === 'end') endTurn(fight);
    else if (step.startsWith('pick:')) pick(fight, ...step.slice(5).split(',').filter(Boolean));
    else {
      const hero = fight.heroes[step.startsWith('2:') ? 1 : 0]!;
      const id = step.replace('2:', '');
      if (!idsOf(hero.hand).includes(id)) {
        hero.hand.unshift(cardOf(id));
        admit(hero, cardOf(id));
      }
      play(fight, id, 0, hero.uid);
    }
  }
  return fight;
}

type Case = [script: string, staging: Staging, expected: object];

const cases: Record<string, Case[]> = {
  Ironclad: [
    ['RAMPAGE end RAMPAGE', {}, { dealt: [25] }],
    [
      `THRASH end THRASH`,
      { hand: ['BASH'], powers: { STRENGTH: 1 } },
      { dealt: [10 + 28], exhaust: ['BASH'] },
    ],
    ['FIEND_FIRE', { hand: wounds(3), powers: { FEEL_NO_PAIN: 3 } }, { dealt: [21], block: 12 }],
    ['TRUE_GRIT', { hand: ['DRUM_OF_BATTLE'], powers: { BURST: 2 } }, { energy: 9 + 2 * 2 }],
    ['HAVOC', { draw: ['BASH'] }, { dealt: [8], exhaust: ['BASH'], energy: 9 }],
    ['CASCADE+', { draw: [STRIKE, STRIKE, STRIKE], energy: 1 }, { dealt: [12], draw: [STRIKE] }],
    ['PILLAGE', { draw: ['BASH', DEFEND, STRIKE] }, { hand: [STRIKE, DEFEND] }],
    ['PERFECTED_STRIKE', { draw: [STRIKE, 'TWIN_STRIKE', 'BASH'] }, { dealt: [12] }],
    [
      'CORRUPTION NOSTALGIA IMPERVIOUS SHRUG_IT_OFF',
      {},
      { energy: 6, exhaust: ['IMPERVIOUS', 'SHRUG_IT_OFF'] },
    ],
    ['HELLRAISER SHRUG_IT_OFF', { draw: [STRIKE, 'POMMEL_STRIKE'] }, { dealt: [15], hand: [] }],
    ['HELLRAISER PILLAGE', { draw: [STRIKE], powers: { STRENGTH: -9 } }, { discard: [STRIKE, 'PILLAGE'] }],
    ['RUPTURE HEMOKINESIS', {}, { dealt: [15], STRENGTH: 1 }],
    ['CRIMSON_MANTLE CRIMSON_MANTLE INFERNO end', {}, { hp: 77, block: 14, dealt: [12] }],
    ['DARK_EMBRACE end', { hand: ['DAZED'], draw: wounds(9) }, { held: 6 }],
    ['UNRELENTING BLUDGEON BASH', {}, { energy: 6 }],
    ['ONE_TWO_PUNCH BLIGHT_STRIKE', {}, { dealt: [16], foes: [{ DOOM: 16 }] }],
    [`JUGGLING ${STRIKE} ${STRIKE} UPROAR`, { draw: ['BASH'] }, { hand: ['UPROAR'] }],
    [`JUGGLING ${STRIKE} ${STRIKE} FIEND_FIRE`, {}, { dealt: [19], hand: [] }],
    [`${DEFEND} ${DEFEND} HAVOC`, { draw: ['BASH'], powers: { SLOTH: 3 } }, { dealt: [0] }],
    [`${DEFEND} ${DEFEND} HAVOC`, { draw: ['BASH'], hand: ['NORMALITY'] }, { dealt: [0] }],
    ['TRANSFIGURE TRUE_GRIT', { hand: ['DRUM_OF_BATTLE'] }, { energy: 12 }],
    ['INFERNAL_BLADE', { powers: { BORROWED_TIME: 1 } }, { costs: [1] }],
    ['SKIM ITERATION SKIM', { draw: wounds(9) }, { held: 6 }],
    ['TRUE_GRIT end', { hand: ['HOWL_FROM_BEYOND'] }, { dealt: [18], exhaust: [] }],
    ['TRUE_GRIT', { hand: ['DRUM_OF_BATTLE'] }, { energy: 11 }],
    ['RUPTURE BRIGHTEST_FLAME', {}, { hp: 78, maxHp: 78, STRENGTH: 1 }],
    [`RUPTURE BRIGHTEST_FLAME ${STRIKE}`, { hp: 70 }, { hp: 70, maxHp: 78, dealt: [6] }],
    [`${DEFEND} ENTRENCH`, { powers: { UNMOVABLE: 2, FRAIL: 1 } }, { block: 21 }],
    [`STRANGLE 2:STRANGLE ${DEFEND} 2:${DEFEND} 2:${DEFEND}`, coop, { dealt: [22] }],
    [`UNMOVABLE ${DEFEND} ${DEFEND}`, {}, { block: 15 }],
    ['EXPECT_A_FIGHT', { powers: { STRENGTH: 2 } }, { block: 25 }],
    ['BLOODLETTING SPITE TEAR_ASUNDER', {}, { dealt: [20] }],
    ['INFERNAL_BLADE', {}, { costs: [0] }],
    ['PRIMAL_FORCE+', { hand: ['BASH', DEFEND] }, { hand: ['GIANT_ROCK+', DEFEND] }],
    ['BASH COLOSSUS FLAME_BARRIER end', hitter, { hp: 80, dealt: [12] }],
    ['AGGRESSION end', { discard: ['BASH'] }, { hand: ['BASH+'] }],
  ],
  Silent: [
    ['ECHOING_SLASH', { foes: ['EYE_WITH_TEETH', 'DUMMY'], powers: { VIGOR: 5 } }, { dealt: [6, 2 * 15] }],
    ['SURVIVOR', { hand: ['TACTICIAN'] }, { energy: 10, discard: ['TACTICIAN', 'SURVIVOR'] }],
    [`HAND_TRICK SURVIVOR`, { hand: [DEFEND] }, { block: 20 }],
    ['ACCURACY PHANTOM_BLADES FAN_OF_KNIVES SHIV SHIV', twoFoes, { dealt: [25, 25] }],
    ['BLADE_DANCE SHIV SHIV KNIFE_TRAP+', {}, { dealt: [20], exhaust: ['BLADE_DANCE', 'SHIV+', 'SHIV+'] }],
    ['BLADE_OF_INK SHIV', {}, { dealt: [4], foes: [{ WEAK: 1 }] }],
    ['ACCELERANT OUTBREAK', {}, { dealt: [17], foes: [{ POISON: 7 }] }],
    ['NIGHTMARE end', { hand: ['BASH'] }, { hand: ['BASH', 'BASH', 'BASH', 'BASH'] }],
    ['BURST DODGE_AND_ROLL end', { powers: { DEXTERITY: 1 } }, { block: 10 }],
    ['EXPERTISE end', { draw: [...wounds(5), 'BASH', STRIKE] }, { held: 7 }],
    ['ESCAPE_PLAN ESCAPE_PLAN', { draw: [STRIKE, DEFEND] }, { block: 3 }],
    ['AFTERIMAGE AFTERIMAGE', {}, { block: 1 }],
    ['STRANGLE DEFLECT end DEFLECT', {}, { dealt: [10] }],
    [`SHADOW_STEP end ${STRIKE} end ${STRIKE}`, {}, { dealt: [18] }],
    ['PRECISE_CUT', { hand: wounds(2) }, { dealt: [9] }],
    ['MALAISE+', { energy: 2 }, { foes: [{ STRENGTH: -3, WEAK: 3 }] }],
    ['BLUR end', {}, { block: 5 }],
    ['UP_MY_SLEEVE HOLOGRAM', {}, { costs: [0, 0, 0, 1] }],
  ],
  Defect: [
    ['BIASED_COGNITION LOOP ZAP end', defect, { dealt: [2 * 8], FOCUS: 4 }],
    ['CLAW CLAW', { hand: ['CLAW', 'CLAW'] }, { dealt: [8] }],
    ['ECHO_FORM end HAVOC', { ...defect, draw: [STRIKE, STRIKE, ...wounds(5)] }, { dealt: [12] }],
    ['FERAL SHIV SHIV', {}, { dealt: [8], exhaust: ['SHIV'] }],
    ['ZAP GLACIER SHATTER', defect, { dealt: [23], block: 26, orbs: [] }],
    ['DARKNESS+ DUALCAST', defect, { dealt: [36] }],
    ['STORM STORM', defect, { orbs: ['LIGHTNING'] }],
    ['HYPERBEAM end ZAP end', defect, { dealt: [27] }],
    ['FLAK_CANNON', { hand: ['WOUND'], draw: ['BURN'], discard: ['VOID', STRIKE] }, { dealt: [24] }],
    ['SCRAPE', { draw: ['CLAW', 'WOUND', 'WHIRLWIND', STRIKE] }, { hand: ['CLAW'] }],
    ['ALL_FOR_ONE', { discard: ['CLAW', 'WOUND', STRIKE] }, { hand: ['CLAW'] }],
    ['BOOST_AWAY', { hand: ['ROCKET_PUNCH'] }, { costs: [1] }],
    ['BASH HELIX_DRILL', {}, { dealt: [16] }],
    ['TURBO SKIM', {}, { energy: 10, hand: expect.arrayContaining(['VOID']) }],
    ['REBOOT', { hand: [STRIKE], discard: [STRIKE] }, { hand: [STRIKE, STRIKE] }],
  ],
  Regent: [
    ['WROUGHT_IN_WAR PARRY SWORD_SAGE SOVEREIGN_BLADE', {}, { dealt: [7 + 34], block: 20 }],
    ['TWIN_STRIKE BEAT_INTO_SHAPE SOVEREIGN_BLADE', {}, { dealt: [15 + 25] }],
    [
      'VENERATE VENERATE VENERATE DECISIONS_DECISIONS pick:IMPERVIOUS',
      { draw: ['IMPERVIOUS'], hand: [DEFEND] },
      { block: 90 },
    ],
    ['BOMBARDMENT end end', {}, { dealt: [54] }],
    ['end', { draw: [...wounds(5), 'I_AM_INVINCIBLE'], ...hitter }, { hp: 80 }],
    [`${DEFEND} ${DEFEND} ${DEFEND}`, { draw: ['MAKE_IT_SO'] }, { hand: ['MAKE_IT_SO'] }],
    ['SKIM KINGLY_PUNCH', { draw: ['KINGLY_KICK', 'KINGLY_PUNCH'] }, { dealt: [12], costs: [3] }],
    ['VOID_FORM COMET BLUDGEON BASH', {}, { energy: 1 }],
    ['ORBIT BLUDGEON BASH', {}, { energy: 4 }],
    [`MONOLOGUE ${STRIKE} ${STRIKE} end ${STRIKE}`, {}, { dealt: [19] }],
    ['BLACK_HOLE CHILD_OF_THE_STARS VENERATE FALLING_STAR', {}, { dealt: [14], block: 4 }],
    ['VENERATE BLACK_HOLE FALLING_STAR', { foes: ['INKLET'] }, { dealt: [1 + 3] }],
    ['HEAVENLY_DRILL', { energy: 4 }, { dealt: [64] }],
    ['CRASH_LANDING', { hand: wounds(2) }, { held: 10 }],
    [
      'GUARDS pick:WOUND',
      { hand: ['WOUND', STRIKE], powers: { ARSENAL: 1 } },
      { hand: ['MINION_SACRIFICE', STRIKE], STRENGTH: 1 },
    ],
    ['VENERATE GUIDING_STAR end', { draw: wounds(9) }, { held: 7 }],
  ],
  Necrobinder: [
    ['POKE', {}, { dealt: [0] }],
    ['BODYGUARD CALCIFY UNLEASH', { powers: { STRENGTH: 5 } }, { dealt: [15] }],
    ['NECRO_MASTERY SACRIFICE', {}, { dealt: [5], block: 15, osty: 0 }],
    ['BODYGUARD SIC_EM RATTLE FLATTEN', {}, { dealt: [31], osty: 14, energy: 7 }],
    ['BODYGUARD FERAL FETCH FETCH', { draw: wounds(3) }, { hand: ['WOUND'] }],
    ['HANG HANG HANG', {}, { dealt: [70] }],
    [
      'REAPER_FORM ENFEEBLING_TOUCH PUTREFY MISERY',
      twoFoes,
      { foes: [{ DOOM: 10 }, { STRENGTH: -8, ENFEEBLING_TOUCH: 8, WEAK: 2 }] },
    ],
    ['SLEIGHT_OF_FLESH ENFEEBLING_TOUCH REND', {}, { dealt: [9 + 15] }],
    ['ZAP end', { ...defect, hp: 1, powers: { DOOM: 1 } }, { hp: 0, dealt: [3] }],
    ['DEATHBRINGER NO_ESCAPE', {}, { foes: [{ DOOM: 41 }] }],
    ['end EIDOLON', { hand: ['DEFILE', 'DAZED'] }, { dealt: [13], exhaust: ['DAZED', 'EIDOLON'] }],
    ['BODYGUARD RIGHT_HAND_HAND BASH', {}, { hand: ['RIGHT_HAND_HAND'] }],
    ['BODYGUARD BONE_SHARDS', { hand: ['MELANCHOLY'] }, { costs: [2], block: 9 }],
    [`TRANSFIGURE ${STRIKE}`, { hand: [STRIKE] }, { dealt: [12], energy: 7 }],
    ['DIRGE+', { energy: 2 }, { osty: 8, draw: ['SOUL+', 'SOUL+'] }],
  ],
  'no character': [
    [
      'APOTHEOSIS',
      { hand: [STRIKE], draw: ['BASH'], discard: ['WOUND', DEFEND] },
      { hand: [`${STRIKE}+`], draw: ['BASH+'], discard: ['WOUND', `${DEFEND}+`] },
    ],
    ['THE_BOMB+ end THE_BOMB end end', {}, { dealt: [50], THE_BOMB: 1 }],
    ['PANACHE DEFLECT DEFLECT DEFLECT DEFLECT DEFLECT', {}, { dealt: [10] }],
    [`PANIC_BUTTON end ${DEFEND}`, {}, { block: 0 }],
    [`PANIC_BUTTON end end ${DEFEND}`, {}, { block: 5 }],
    ['BOLAS end', { draw: wounds(5) }, { hand: ['BOLAS', ...wounds(5)] }],
    ['THE_GAMBIT end end', hitter, { hp: 0 }],
    ['ROLLING_BOULDER end end', {}, { dealt: [15] }],
    ['OMNISLICE', { ...twoFoes, powers: { STRENGTH: 2 } }, { dealt: [10, 10] }],
    ['STRATAGEM SHRUG_IT_OFF pick:BASH', { discard: ['BASH', STRIKE] }, { hand: ['BASH', STRIKE] }],
    ['MAYHEM end pick:BASH', { draw: ['BURNING_PACT', 'BASH', ...wounds(4)] }, { exhaust: ['BASH'] }],
    ['REBOUND BASH DEFLECT', {}, { draw: ['BASH'], discard: ['REBOUND', 'DEFLECT'] }],
    ['TORIC_TOUGHNESS+ end end', {}, { block: 7 }],
    ['WHISTLE end', hitter, { hp: 80 }],
    ['ENLIGHTENMENT', { hand: ['BLUDGEON', 'CLAW'] }, { costs: [1, 0] }],
    ['end', { hand: ['REGRET', 'BURN', 'DOUBT'] }, { hp: 75, WEAK: 1 }],
  ],
  'co-op': [
    ['TANK end', { ...coop, ...hitter }, { hp: 65, partner: { hp: 75 } }],
    ['INTERCEPT end', { ...coop, ...hitter }, { hp: 69, partner: { hp: 80 } }],
    [`BEACON_OF_HOPE 2:BEACON_OF_HOPE IMPERVIOUS`, coop, { block: 30, partner: { block: 15 } }],
    ['UNDERWORLD SNEAKY FLANKING 2:BASH', coop, { block: 1, foes: [{ DOOM: 16 }] }],
    ['IMITATION_LEARNING 2:INFLAME', coop, { STRENGTH: 2, IMITATION_LEARNING: 1 }],
    ['SOULBOUND 2:SOULBOUND GRAVE_WARDEN', coop, { draw: ['SOUL'], partner: { draw: ['SOUL'] } }],
    ['HAMMER_TIME 2:HAMMER_TIME BULWARK', coop, { partner: { hand: ['SOVEREIGN_BLADE'] } }],
    ['HIBERNATE DUALCAST', { ...coop, ...defect }, { block: 10, partner: { block: 10 } }],
    ['THE_BALL', coop, { discard: [], partner: { draw: ['THE_BALL'] } }],
    [
      '2:OUTRAGE 2:ANGER TAG_TEAM 2:BLIGHT_STRIKE',
      coop,
      { discard: ['OUTRAGE', 'TAG_TEAM'], foes: [{ DOOM: 16 }] },
    ],
    ['2:SHIV 2:SHIV', { ...coop, hand: ['MIDNIGHT'] }, { costs: [10] }],
  ],
};

describe.each(Object.entries(cases))('cards of %s', (_, table) => {
  it.each(table)('%s', (script, staging, expected) => {
    expect(boardOf(run(stage(staging), script))).toMatchObject(expected);
  });
});

it('lets a Fatal card pay out though the kill ends the fight', () => {
  const after = (id: string) => {
    const fight = stage();
    fight.foes[0]!.hp = 1;
    return run(fight, id).heroes[0]!;
  };
  expect(after('FEED').maxHp).toBe(83);
  expect(after('HAND_OF_GREED').gold).toBe(119);
  expect(after('ROYALTIES THE_HUNT').spoils.map(({ kind }) => kind)).toEqual(['gold', 'card']);
});

it('grows only the played copy in the deck', () => {
  const { deck } = run(stage({ deck: ['THE_SCYTHE', 'THE_SCYTHE'] }), 'THE_SCYTHE').heroes[0]!;
  expect(deck.map(({ extraDamage }) => extraDamage)).toEqual([5, 0]);
});

it('shows the draw pile in an order that hides the next draws', () => {
  const offered = (draw: string[]) => idsOf(questionOf(run(stage({ draw }), 'WISH'))!.cards);
  expect(offered(['BASH', 'ANGER', 'CLAW'])).toEqual(offered(['CLAW', 'BASH', 'ANGER']));
});

it.each([
  ['NORMALITY', 'DEFLECT DEFLECT DEFLECT'],
  ['ENTHRALLED', 'end'],
])('lets %s hold other cards back', (curse, script) => {
  const hero = run(stage({ hand: [curse, 'BASH'] }), script).heroes[0]!;
  expect(
    canPlay(
      hero,
      hero.hand.find(({ def }) => def.id === 'BASH')!,
    ),
  ).toBe(false);
});

it.each<[string, string, object]>([
  ['SHARP', STRIKE, { dealt: [16] }],
  ['MOMENTUM', STRIKE, { dealt: [14] }],
  ['VIGOROUS', STRIKE, { dealt: [14] }],
  ['GLAM', STRIKE, { dealt: [18] }],
  ['SPIRAL', STRIKE, { dealt: [24] }],
  ['CORRUPTED', STRIKE, { dealt: [18], hp: 76 }],
  ['TEZCATARAS_EMBER', STRIKE, { dealt: [18], energy: 3 }],
  ['SOWN', DEFEND, { energy: 2 }],
  ['NIMBLE', DEFEND, { block: 7 }],
  ['ADROIT', STRIKE, { block: 2 }],
])('plays a card with %s in two turns', (id, card, expected) => {
  const fight = stage();
  fight.heroes[0]!.hand.push(enchant(cardOf(card), rulebook.enchantments.get(id), 2));
  expect(boardOf(run(fight, `${card} end ${card}`))).toMatchObject(expected);
});

it('leaves a card with Perfect Fit on top after every shuffle', () => {
  const card = enchant(cardOf('BASH'), rulebook.enchantments.get('PERFECT_FIT'));
  for (let seed = 0; seed < 10; seed++) {
    const fight = stage({ discard: wounds(12), seed });
    addCard(fight.heroes[0]!, card, 'discard');
    expect(boardOf(run(fight, 'end')).hand[0]).toBe('BASH');
  }
});

it.each([
  ['HYPERBEAM', [], 'Deal 26 damage to ALL enemies. Lose 3 Focus.', true],
  ['HYPERBEAM', [], 'Deal 24 damage to ALL enemies. Lose 3 Focus this turn.', false],
  ['HYPERBEAM', [], '', false],
  ['SACRIFICE', [], '获得等量于其双倍最大生命值的格挡。', true],
  ['ASTRAL_PULSE', [], '对所有敌人造成6点伤害两次。', false],
  ['HAZE', [], 'Apply 4 Poison and 1 Weak to ALL enemies.', false],
  ['DRUM_OF_BATTLE', ['Cards', 'DrumOfBattlePower'], '', true],
  ['SCARE', [], '', true],
])('tells whether %s with %j and "%s" is an earlier version', (id, names, text, isEarlier) => {
  const def = cardDefFor(id, names, text)!;
  expect(def !== rulebook.cards.find(id)).toBe(isEarlier);
  expect(deckCard(def, true).effects).not.toEqual([]);
});
