import { heal, kill, loseHp } from '../damage';
import type { Count } from '../effect';
import { canBeHit, type Fight } from '../fight';
import { ostyIsAlive } from '../resources';
import { amountOf, applyPower } from '../traits';
import { clearHand } from './hand';
import {
  all,
  ally,
  asShown,
  block,
  choose,
  create,
  dealt,
  doom,
  draw,
  energy,
  energyNextTurn,
  gain,
  growing,
  happened,
  hit,
  hitPer,
  hitsPer,
  ignoring,
  inflict,
  lastingDebuffs,
  later,
  mayTrigger,
  obtain,
  onTarget,
  ostyHit,
  part,
  plusPer,
  special,
  summon,
  thisTurn,
  times,
  timesPer,
  transform,
  vulnerable,
  weak,
  when,
  x,
  type Amount,
  type Part,
  type Recipe,
  type Recipes,
} from './recipe';

const souls = (amount: Amount, pile: 'draw' | 'hand' | 'discard' = 'draw'): Part =>
  create('SOUL', amount, pile);
const ostyMaxHp: Count = (fight) => (ostyIsAlive(fight) ? (fight.osty?.maxHp ?? 0) : 0);
const withOsty = (base: Part): Part => when(ostyIsAlive, base);
const ostyDies = withOsty(special((fight) => loseHp(fight, fight.osty, fight.osty?.hp ?? 0)));

const sacrifice = (factor: number): Recipe =>
  ignoring(['CalculatedBlock'], withOsty(plusPer(part('block', 0), ostyMaxHp, factor)), ostyDies);

const spreadDebuffs = special((fight, play) => {
  const { target } = play;
  if (!target) return;
  for (const { rule, amount } of lastingDebuffs(fight, play)) {
    for (const foe of fight.enemies)
      if (foe !== target && canBeHit(foe)) applyPower(fight, foe, rule.id, amount);
  }
});

function killDoomed(fight: Fight): void {
  for (const foe of fight.enemies) if (foe.hp > 0 && foe.hp <= amountOf(foe, 'DOOM_POWER')) kill(fight, foe);
}

export const necrobinder: Recipes = {
  attack: {
    BANSHEES_CRY: { ...ignoring(['Energy'], all(hit)), discount: (fight) => 2 * fight.tally.ethereals },
    BLIGHT_STRIKE: [hit, plusPer(inflict('DOOM', 0), dealt)],
    BONE_SHARDS: [all(ostyHit), withOsty(block), ostyDies],
    BURY: [hit],
    DEATH_MARCH: [hitPer(thisTurn('drawn'))],
    DEBILITATE: [hit, inflict('DEBILITATE')],
    DEFILE: [hit],
    DRAIN_POWER: ignoring(['Cards'], hit, later),
    ERADICATE: [timesPer(hit, x)],
    FEAR: [hit, vulnerable],
    FETCH: [ostyHit, withOsty(draw())],
    FLATTEN: { does: [ostyHit], discount: (fight) => (fight.tally.ostyAttacks > 0 ? 2 : 0) },
    GRAVEBLAST: [hit, choose, obtain()],
    HANG: [hit, plusPer(inflict('HANG', 0), (fight, play) => Math.max(2, onTarget('HANG')(fight, play)))],
    HIGH_FIVE: { does: [all(ostyHit), all(vulnerable)], playableIf: ostyIsAlive },
    MISERY: [hit, spreadDebuffs],
    POKE: [ostyHit],
    PROTECTOR: [hitPer(ostyMaxHp, 1, ostyHit)],
    PULL_FROM_BELOW: [hitsPer(thisTurn('ethereals'))],
    RATTLE: [hitsPer(thisTurn('ostyAttacks'), ostyHit)],
    REAP: [hit],
    REAVE: [hit, souls('Cards')],
    RIGHT_HAND_HAND: ignoring(['Energy'], ostyHit),
    SCULPTING_STRIKE: [hit, choose],
    SEVERANCE: [hit, souls(1), souls(1, 'hand'), souls(1, 'discard')],
    SIC_EM: [ostyHit, inflict('SIC_EM')],
    SNAP: [ostyHit, choose],
    SOUL_STORM: [hitPer((fight) => fight.exhaust.filter(({ id }) => id === 'SOUL').length)],
    SOW: [all(hit)],
    SQUEEZE: [hitPer(asShown, 'ExtraDamage', ostyHit)],
    STRIKE_NECROBINDER: [hit],
    THE_SCYTHE: growing(hit, later),
    TIMES_UP: [hitPer(onTarget('DOOM'), 1)],
    UNLEASH: [hitPer((fight) => fight.osty?.hp ?? 0, 1, ostyHit)],
    VEILPIERCER: [hit, gain('VEILPIERCER', 1)],
  },
  skill: {
    AFTERLIFE: [summon],
    BODYGUARD: [summon],
    BORROWED_TIME: [energy, gain('BORROWED_TIME', 'ExtraCost')],
    CAPTURE_SPIRIT: [part('loseHp', 'Damage', 'target'), souls('Cards')],
    CLEANSE: [summon, choose, mayTrigger('exhausted')],
    DEATHBRINGER: [all(doom), all(weak)],
    DEATHS_DOOR: [block, when(happened('dooms'), times(block))],
    DEFEND_NECROBINDER: [block],
    DEFY: [block, weak],
    DELAY: [block, energyNextTurn],
    DIRGE: [timesPer(summon, x), timesPer(souls(1), x)],
    DREDGE: [choose, obtain('Cards')],
    EIDOLON: [clearHand('exhaust'), when((_, play) => play.moved >= 9, gain('INTANGIBLE', 1))],
    END_OF_DAYS: [all(doom), special(killDoomed)],
    ENFEEBLING_TOUCH: [inflict('ENFEEBLING_TOUCH', 'StrengthLoss')],
    GLIMPSE_BEYOND: [souls('Cards'), ally(souls('Cards'))],
    GRAVE_WARDEN: [block, souls('Cards')],
    INVOKE: [gain('SUMMON_NEXT_TURN', 'Summon'), energyNextTurn],
    LEGION_OF_BONE: [summon, ally(summon)],
    MELANCHOLY: ignoring(['Energy'], block),
    NEGATIVE_PULSE: [block, all(doom)],
    NO_ESCAPE: ignoring(
      ['CalculatedDoom', 'DoomThreshold'],
      plusPer(
        inflict('DOOM', 'CalculationBase'),
        (fight, play) => Math.floor(onTarget('DOOM')(fight, play) / 10),
        5,
      ),
    ),
    OBLIVION: [inflict('OBLIVION', 'DoomPower')],
    PARSE: [draw()],
    PULL_AGGRO: [summon, block],
    PUTREFY: [inflict('WEAK', 'Power'), inflict('VULNERABLE', 'Power')],
    REANIMATE: [summon],
    SACRIFICE: { ...sacrifice(2), patched: { ...sacrifice(3), says: /triple|三倍|3倍/ } },
    SCOURGE: [doom, draw()],
    SEANCE: ignoring(['Cards'], ...transform),
    SHARED_FATE: [gain('STRENGTH', '-PlayerStrengthLoss'), inflict('STRENGTH', '-EnemyStrengthLoss')],
    SPUR: [summon, special((fight, _, amount) => fight.osty && heal(fight.osty, amount), 'Heal')],
    TRANSFIGURE: ignoring(['Energy'], choose),
    UNDEATH: [block, create('COPY', 1, 'discard')],
    WISP: [energy],
  },
  power: {
    CALCIFY: [gain('CALCIFY')],
    CALL_OF_THE_VOID: [gain('CALL_OF_THE_VOID', 'Cards')],
    COUNTDOWN: [gain('COUNTDOWN')],
    DANSE_MACABRE: ignoring(['Energy'], gain('DANSE_MACABRE')),
    DEMESNE: ignoring(['Cards'], gain('DEMESNE', 'Energy')),
    DEVOUR_LIFE: [gain('DEVOUR_LIFE')],
    FORBIDDEN_GRIMOIRE: [gain('FORBIDDEN_GRIMOIRE', 1)],
    FRIENDSHIP: [gain('STRENGTH', '-StrengthPower'), gain('FRIENDSHIP', 'Energy')],
    HAUNT: [gain('HAUNT', 'HpLoss')],
    LETHALITY: [gain('LETHALITY')],
    NECRO_MASTERY: [summon, gain('NECRO_MASTERY', 1)],
    NEUROSURGE: [energy, draw(), gain('NEUROSURGE')],
    PAGESTORM: [gain('PAGESTORM', 'Cards')],
    REAPER_FORM: [gain('REAPER_FORM', 1)],
    SENTRY_MODE: [gain('SENTRY_MODE')],
    SHROUD: [gain('SHROUD', 'Block')],
    SLEIGHT_OF_FLESH: [gain('SLEIGHT_OF_FLESH')],
    SPIRIT_OF_ASH: [gain('SPIRIT_OF_ASH', 'BlockOnExhaust')],
  },
};
