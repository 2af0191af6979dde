import { doubt } from '../fight';
import { unseenCard, without } from '../piles';
import { autoPlay, runEffects } from '../resolve';
import { amountOf, remove } from '../traits';
import { capCosts, clearHand, drawUpTo } from './hand';
import {
  all,
  block,
  blockPer,
  choose,
  create,
  dexterity,
  discard,
  draw,
  energy,
  gain,
  hit,
  hitPer,
  hitsPer,
  ignoring,
  inflict,
  later,
  moved,
  nextTurnDraw,
  onTarget,
  plusPer,
  poison,
  random,
  special,
  thisTurn,
  times,
  timesPer,
  vulnerable,
  weak,
  when,
  x,
  type Amount,
  type Part,
  type Recipes,
} from './recipe';

const shivs = (amount: Amount): Part => create('SHIV', amount);
const malaise = (extra: number): Part[] => [
  plusPer(inflict('STRENGTH', -extra), x, -1),
  plusPer(inflict('WEAK', extra), x),
];

/** The first effect again for each kill, those of the repeats included. */
const echo = special((fight, play) => {
  const slash = play.source.effects.slice(0, 1);
  for (let done = 0; done < play.kills; done++) runEffects(fight, slash, play);
});

const strip = special((_, { target }) => {
  if (!target) return;
  target.block = 0;
  remove(target, 'ARTIFACT_POWER');
});

const replayShivs = special((fight, play) => {
  if (fight.exhaust.includes(unseenCard)) doubt(fight, 'hidden', play.source);
  for (const shiv of fight.exhaust.filter(({ id }) => id === 'SHIV')) {
    fight.exhaust = without(fight.exhaust, shiv);
    autoPlay(
      fight,
      fight.setting.token('SHIV', shiv.upgraded || (play.card?.upgraded ?? false)),
      play.target,
    );
  }
});

const drewSkill: Part['when'] = (fight, play) => {
  const drawn = fight.hand.at(-1);
  if (drawn === unseenCard) doubt(fight, 'random', play.source);
  return drawn?.type === 'skill';
};

export const silent: Recipes = {
  attack: {
    ASSASSINATE: [hit, vulnerable],
    BACKSTAB: [hit],
    DAGGER_SPRAY: [times(all(hit), 2)],
    DAGGER_THROW: [hit, draw(1), discard()],
    DASH: [block, hit],
    ECHOING_SLASH: [all(hit), echo],
    FINISHER: [hitsPer(thisTurn('attacks'))],
    FLECHETTES: [hitsPer((fight) => fight.hand.filter(({ type }) => type === 'skill').length)],
    FLICK_FLACK: [all(hit)],
    FOLLOW_THROUGH: ignoring(
      ['CardCount'],
      timesPer(hit, (fight) => Number(fight.hand.length >= 5), 1),
    ),
    GRAND_FINALE: { does: [all(hit)], playableIf: (fight) => fight.draw.length === 0 },
    LEADING_STRIKE: [hit, shivs('Shivs')],
    MEMENTO_MORI: [hitPer(thisTurn('discarded'))],
    MURDER: [hitPer(thisTurn('drawn'))],
    NEUTRALIZE: [hit, weak],
    PINPOINT: { does: [hit], discount: (fight) => fight.tally.skills },
    POISONED_STAB: [hit, poison],
    POUNCE: [hit, gain('FREE_SKILL', 1)],
    PRECISE_CUT: [hitPer((fight) => fight.hand.length, '-ExtraDamage')],
    PREDATOR: [hit, nextTurnDraw(2)],
    RICOCHET: [times(random(hit))],
    SKEWER: [timesPer(hit, x)],
    SLICE: [hit],
    STRANGLE: [hit, inflict('STRANGLE')],
    STRIKE_SILENT: [hit],
    SUCKER_PUNCH: [hit, weak],
    SUPPRESS: [hit, weak],
    THE_HUNT: [hit, later],
  },
  skill: {
    ACROBATICS: [draw(), discard()],
    ADRENALINE: [energy, draw()],
    ANTICIPATE: [gain('ANTICIPATE', 'DexterityPower')],
    BACKFLIP: [block, draw()],
    BLADE_DANCE: [shivs('Cards')],
    BLADE_OF_INK: [create(undefined, 'Cards')],
    BLUR: ignoring(['Blur'], block, gain('BLUR', 1)),
    BOUNCING_FLASK: [times(random(poison))],
    BUBBLE_BUBBLE: [when((fight, play) => onTarget('POISON')(fight, play) > 0, poison)],
    BULLET_TIME: [gain('NO_DRAW', 1), capCosts(0)],
    BURST: [gain('BURST', 'Skills')],
    CALCULATED_GAMBLE: [clearHand('discard'), plusPer(draw(0), moved)],
    CLOAK_AND_DAGGER: [block, shivs('Cards')],
    CORROSIVE_WAVE: [gain('CORROSIVE_WAVE', 'CorrosiveWave')],
    DEADLY_POISON: [poison],
    DEFEND_SILENT: [block],
    DEFLECT: [block],
    DODGE_AND_ROLL: [block, gain('BLOCK_NEXT_TURN', 'Block')],
    ESCAPE_PLAN: [draw(1), when(drewSkill, block)],
    EXPERTISE: [drawUpTo('Cards')],
    EXPOSE: [strip, inflict('VULNERABLE', 'Power')],
    FLANKING: [inflict('FLANKING', 2)],
    HAND_TRICK: [block, choose],
    HAZE: [all(poison)],
    HIDDEN_DAGGERS: {
      does: [discard('Cards'), shivs('Shivs')],
      upgraded: [discard('Cards'), create('SHIV+', 'Shivs')],
    },
    KNIFE_TRAP: ignoring(['CalculatedShivs'], replayShivs),
    LEG_SWEEP: [weak, block],
    MALAISE: { does: malaise(0), upgraded: malaise(1) },
    MIRAGE: [
      blockPer(({ enemies }) =>
        enemies.reduce((sum, foe) => sum + (foe.hp > 0 ? amountOf(foe, 'POISON_POWER') : 0), 0),
      ),
    ],
    NIGHTMARE: [choose, gain('NIGHTMARE', 3)],
    PIERCING_WAIL: [all(inflict('PIERCING_WAIL', 'StrengthLoss'))],
    PREPARED: [draw(), discard('Cards')],
    REFLEX: [draw()],
    SHADOWMELD: [gain('SHADOWMELD', 'Power')],
    SHADOW_STEP: ignoring(['Cards'], clearHand('discard'), gain('SHADOW_STEP', 1)),
    SNAKEBITE: [poison],
    STORM_OF_STEEL: {
      does: [clearHand('discard'), timesPer(shivs(1), moved)],
      upgraded: [clearHand('discard'), timesPer(create('SHIV+'), moved)],
    },
    SURVIVOR: [block, discard()],
    TACTICIAN: [energy],
    UNTOUCHABLE: [block],
    UP_MY_SLEEVE: [shivs('Cards'), later],
  },
  power: {
    ABRASIVE: [dexterity, gain('THORNS')],
    ACCELERANT: [gain('ACCELERANT', 'Accelerant')],
    ACCURACY: [gain('ACCURACY')],
    AFTERIMAGE: [gain('AFTERIMAGE')],
    ENVENOM: [gain('ENVENOM')],
    FAN_OF_KNIVES: [gain('FAN_OF_KNIVES', 1), shivs('Shivs')],
    FOOTWORK: [dexterity],
    INFINITE_BLADES: [gain('INFINITE_BLADES', 1)],
    MASTER_PLANNER: [gain('MASTER_PLANNER', 1)],
    NOXIOUS_FUMES: [gain('NOXIOUS_FUMES', 'PoisonPerTurn')],
    OUTBREAK: ignoring(['Repeat'], gain('OUTBREAK')),
    PHANTOM_BLADES: [gain('PHANTOM_BLADES')],
    SERPENT_FORM: [gain('SERPENT_FORM')],
    SNEAKY: [gain('SNEAKY')],
    SPEEDSTER: [gain('SPEEDSTER')],
    TOOLS_OF_THE_TRADE: [gain('TOOLS_OF_THE_TRADE', 1)],
    TRACKING: [gain('TRACKING', 2)],
    WELL_LAID_PLANS: [gain('WELL_LAID_PLANS', 'RetainAmount')],
    WRAITH_FORM: [gain('INTANGIBLE'), gain('WRAITH_FORM')],
  },
};
