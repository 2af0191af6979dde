import type { Count } from '../effect';
import { canBeHit } from '../fight';
import { evoke, orbKinds, triggerPassive } from '../orbs';
import { changeHand, withExtraDamage } from '../piles';
import { clearHand, reshuffleAndDraw, transformHand } from './hand';
import {
  all,
  ally,
  asShown,
  block,
  channel,
  choose,
  create,
  dexterity,
  draw,
  energy,
  energyNextTurn,
  exhaust,
  gain,
  gamble,
  growing,
  hit,
  hitsPer,
  ignoring,
  killed,
  later,
  mayTrigger,
  obtain,
  part,
  plusPer,
  random,
  special,
  strength,
  thisTurn,
  times,
  timesPer,
  twice,
  vulnerable,
  weak,
  when,
  x,
  type Part,
  type Recipes,
} from './recipe';

const focus = gain('FOCUS');
const isStatus = ({ type }: { type: string }): boolean => type === 'status';
const livingFoes: Count = (fight) => fight.enemies.filter(canBeHit).length;

function triggerAll(orb: string, count: number): Part {
  return special((fight, play) =>
    fight.orbs.forEach(({ id }, index) => {
      for (let left = count; id === orb && left > 0; left--) triggerPassive(fight, index, play.target);
    }),
  );
}

function evokeAll(count: number): Part {
  return special((fight) => {
    while (fight.orbs.length > 0) evoke(fight, count);
  });
}

/** Other copies of the card hit harder from now on. */
export const sharpenCopies = special((fight, { source }, extra) => {
  if (!fight.hand.some(({ id }) => id === source.id)) return;
  changeHand(fight, (card) => (card.id === source.id ? withExtraDamage(card, extra) : card));
}, 'Increase');

export const defect: Recipes = {
  attack: {
    ADAPTIVE_STRIKE: [hit, create('COPY', 1, 'discard')],
    ALL_FOR_ONE: [
      hit,
      plusPer(obtain(0), (fight) => fight.discard.filter(({ cost, source }) => source && cost === 0).length),
    ],
    BALL_LIGHTNING: [hit, channel('LIGHTNING')],
    BARRAGE: ignoring(
      ['CalculatedHits'],
      timesPer(hit, (fight) => fight.orbs.length),
    ),
    BEAM_CELL: [hit, vulnerable],
    CLAW: growing(hit, sharpenCopies),
    COLD_SNAP: [hit, channel('FROST')],
    COMPILE_DRIVER: ignoring(['CalculatedCards'], hit, plusPer(draw(0), orbKinds)),
    FLAK_CANNON: [hitsPer(asShown, random(hit)), clearHand('exhaust', isStatus), mayTrigger('exhausted')],
    FOCUSED_STRIKE: [hit, gain('FOCUSED_STRIKE', 'FocusPower')],
    FTL: ignoring(
      ['PlayMax', 'Cards'],
      hit,
      when((fight, { card }) => fight.tally.cards < (card?.upgraded ? 4 : 3), draw(1)),
    ),
    GO_FOR_THE_EYES: [hit, when((_, { target }) => (target?.hits ?? 0) > 0, weak)],
    GUNK_UP: [times(hit), create('SLIMED', 1, 'discard')],
    HELIX_DRILL: [hitsPer(thisTurn('energySpent'))],
    HYPERBEAM: [all(hit), gain('FOCUS', '-FocusPower')],
    ICE_LANCE: [hit, channel('FROST', 'Repeat')],
    METEOR_STRIKE: [hit, channel('PLASMA', 3)],
    MOMENTUM_STRIKE: [hit, later],
    NULL: [hit, weak, channel('DARK')],
    REFRACT: [times(hit, 2), channel('GLASS', 'Repeat')],
    ROCKET_PUNCH: [hit, draw()],
    SCRAPE: [hit, draw(), mayTrigger('discarded')],
    SHATTER: { does: [all(hit), evokeAll(1)], patched: { says: twice, does: [all(hit), evokeAll(2)] } },
    STRIKE_DEFECT: [hit],
    SUNDER: [hit, when(killed, energy)],
    SWEEPING_BEAM: [all(hit), draw()],
    SYNTHESIS: [hit, gain('FREE_POWER', 1)],
    TESLA_COIL: [hit, triggerAll('LIGHTNING_ORB', 1)],
    UPROAR: [times(hit, 2), gamble],
  },
  skill: {
    BOOST_AWAY: [block, create('DAZED', 1, 'discard')],
    BOOT_SEQUENCE: [block],
    CHAOS: [part('channel', 'Repeat')],
    CHARGE_BATTERY: [block, energyNextTurn],
    CHILL: [plusPer(channel('FROST', 0), livingFoes)],
    COMPACT: [block, transformHand(isStatus, 'FUEL')],
    COOLHEADED: [channel('FROST'), draw()],
    DARKNESS: {
      does: [channel('DARK'), triggerAll('DARK_ORB', 1)],
      upgraded: [channel('DARK'), triggerAll('DARK_ORB', 2)],
    },
    DEFEND_DEFECT: [block],
    DOUBLE_ENERGY: [plusPer(part('energy', 0), (fight) => fight.energy)],
    DUALCAST: [part('evoke', 2)],
    ENERGY_SURGE: [energy, ally(energy)],
    FIGHT_THROUGH: [block, create('WOUND', 2, 'discard')],
    FUSION: [channel('PLASMA')],
    GENETIC_ALGORITHM: growing(block, later),
    GLACIER: [block, channel('FROST', 2)],
    GLASSWORK: [block, channel('GLASS')],
    HOLOGRAM: [block, choose, obtain()],
    HOTFIX: [gain('HOTFIX', 'FocusPower')],
    IGNITION: [ally(channel('PLASMA'))],
    LEAP: [block],
    LIGHTNING_ROD: [block, gain('LIGHTNING_ROD')],
    MODDED: [part('orbSlots', 'Repeat'), draw()],
    MULTI_CAST: { does: [plusPer(part('evoke', 0), x)], upgraded: [plusPer(part('evoke', 1), x)] },
    OVERCLOCK: [draw(), create('BURN', 1, 'discard')],
    QUADCAST: [part('evoke', 'Repeat')],
    RAINBOW: [channel('LIGHTNING'), channel('FROST'), channel('DARK')],
    REBOOT: [reshuffleAndDraw('Cards')],
    SCAVENGE: [exhaust, energyNextTurn],
    SHADOW_SHIELD: [block, channel('DARK')],
    SIGNAL_BOOST: [gain('SIGNAL_BOOST')],
    SKIM: [draw()],
    SUPERCRITICAL: [energy],
    SYNCHRONIZE: ignoring(['CalculatedFocus'], plusPer(gain('SYNCHRONIZE', 0), orbKinds, 'CalculationExtra')),
    TEMPEST: { does: [plusPer(channel('LIGHTNING', 0), x)], upgraded: [plusPer(channel('LIGHTNING', 1), x)] },
    TURBO: [energy, create('VOID', 1, 'discard')],
    VOLTAIC: [plusPer(channel('LIGHTNING', 'CalculatedChannels'), asShown)],
    WHITE_NOISE: [create(undefined)],
    ZAP: [channel('LIGHTNING')],
  },
  power: {
    BIASED_COGNITION: [focus, gain('BIASED_COGNITION')],
    BUFFER: [gain('BUFFER')],
    BULK_UP: [part('orbSlots', '-OrbSlots'), strength, dexterity],
    CAPACITOR: [part('orbSlots', 'Repeat')],
    CONSUMING_SHADOW: [channel('DARK', 'Repeat'), gain('CONSUMING_SHADOW')],
    COOLANT: [gain('COOLANT')],
    CREATIVE_AI: [gain('CREATIVE_AI', 'CreativeAi')],
    DEFRAGMENT: [focus],
    ECHO_FORM: [gain('ECHO_FORM', 'EchoForm')],
    FERAL: ignoring(['FeralPower'], gain('FERAL', 1)),
    HAILSTORM: [gain('HAILSTORM')],
    ITERATION: [gain('ITERATION')],
    LOOP: [gain('LOOP', 'Loop')],
    MACHINE_LEARNING: [gain('MACHINE_LEARNING', 'Cards')],
    SMOKESTACK: [gain('SMOKESTACK')],
    SPINNER: { does: [gain('SPINNER')], upgraded: [channel('GLASS'), gain('SPINNER')] },
    STORM: [gain('STORM')],
    SUBROUTINE: [gain('SUBROUTINE', 1)],
    THUNDER: [gain('THUNDER')],
    TRASH_TO_TREASURE: [gain('TRASH_TO_TREASURE', 1)],
  },
};
