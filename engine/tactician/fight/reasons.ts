// One concrete reason for a line, from the numbers that ranked it against its rival.
import { clamp, sumBy } from 'es-toolkit';
import { TELLING_ODDS } from '#shared/insight';
import { currentLanguage, t } from '#shared/text';
import { type Fight, type Foe, type MonsterMove, threatOf } from '../../game/fight';
import { nameOf } from '../../game/words';
import { forestalledBy } from '../insight/forestall';
import type { ForeseenLine } from './foresee';
import { foeName } from './outcome';
import { isCard } from './plays';
import type { Situation } from './situation';

const percent = (chance: number): number => clamp(Math.round(100 * chance), 1, 99);

const moveName = (move: MonsterMove): string => nameOf(move, currentLanguage());

/** `rival` is the favourite, or for the favourite the next best. */
export function reasonFor(
  own: ForeseenLine,
  rival: ForeseenLine | undefined,
  root: Fight,
  situation: Situation,
): string {
  const { observed } = situation;
  const { hero } = root;
  const { outcome, line } = own;
  const incoming = sumBy(root.foes, (foe) => threatOf(foe, hero));
  const cost = Math.max(0, Math.round(hero.hp - line.hpLeft));
  if (outcome.wins)
    return incoming > 0 && outcome.hpLost <= 0
      ? t('tactician.because.winsBefore', { damage: incoming })
      : t('tactician.because.wins');
  if (outcome.dies)
    return line.risk < 0.98 && !outcome.certain
      ? t('tactician.because.lastChance', { chance: percent(1 - line.risk) })
      : t(rival && !rival.outcome.dies ? 'tactician.because.dies' : 'tactician.because.doomed');
  const attacker = killedBy(own, root, situation).find((foe) => threatOf(foe, hero) > 0);
  /** What speaks for the line where the comparison shows nothing. */
  const merit = attacker && killReason(attacker, situation);
  if (!rival) return merit ?? t('tactician.because.costs', { hp: cost });
  const now = outcome.hpLost - rival.outcome.hpLost;
  const whole = rival.line.hpLeft - line.hpLeft;
  const riskier = line.risk - rival.line.risk;
  // Where the HP tells the same story as the odds, it tells it more concretely.
  if (Math.abs(riskier) >= TELLING_ODDS && (whole * Math.sign(riskier) < 1 || rival.outcome.dies))
    return t('tactician.because.odds', {
      chance: percent(1 - line.risk),
      other: percent(1 - rival.line.risk),
    });

  const later = Math.round(whole - now);
  const only = (
    a: ForeseenLine,
    b: ForeseenLine,
    test: (thing: ForeseenLine['plays'][0]['thing']) => boolean,
  ): string | undefined => {
    const play = a.plays.find(({ thing }) => test(thing) && !b.plays.some((other) => other.thing === thing));
    return play && observed.nameOf(play.thing);
  };
  const spent = only(own, rival, (thing) => !isCard(thing));
  const saved = Math.round(-whole);
  if (spent)
    return t(saved > 0 ? 'tactician.because.spends' : 'tactician.because.wastes', {
      potion: spent,
      hp: saved,
    });
  const kept = only(rival, own, (thing) => !isCard(thing));
  if (kept && saved < 0) return t('tactician.because.keeps', { potion: kept, hp: -saved });
  if (kept && saved === 0) return t('tactician.because.keepsFreely', { potion: kept });

  const victim = killedBy(own, root, situation).find(
    (foe) => !killedBy(rival, root, situation).includes(foe),
  );
  if (victim && threatOf(victim, hero) > 0) return killReason(victim, situation);
  const race = situation.context.insight && later !== 0 && raceReason(own, rival, now, later, situation);
  if (race) return race;
  const power = only(own, rival, (thing) => isCard(thing) && thing.type === 'power');
  if (later < 0 && victim)
    return t('tactician.because.kills', { name: foeName(situation, victim), later: -later });
  if (later < 0 && power)
    return t(now > 0 ? 'tactician.because.invests' : 'tactician.because.power', {
      card: power,
      now,
      later: -later,
    });
  const damage = damageOf(own) - damageOf(rival);
  const isNoBetter = now >= 0 && later >= 0 && (now + later > 0 || damage < 0);
  // Such a line leads by something else, such as gold or an order, so HP is not its reason.
  if (isNoBetter && line.value > rival.line.value) return merit ?? t('tactician.because.costs', { hp: cost });
  if (now === 0 && later === 0 && damage === 0) return merit ?? t('tactician.because.level');
  if (now === 0) return laterReason(later, damage, only(own, rival, isCard));
  if (now * later > 0)
    return t(now < 0 ? 'tactician.because.betterTwice' : 'tactician.because.worseTwice', {
      now: Math.abs(now),
      later: Math.abs(later),
    });
  if (now > 0)
    return t(later < 0 ? 'tactician.because.takesMore' : 'tactician.because.takesForNothing', {
      now,
      later: -later,
    });
  return t(later > 0 ? 'tactician.because.takesLess' : 'tactician.because.savesFreely', { now: -now, later });
}

/** For two lines that lose the same HP this turn. Only this one plays `card`. */
function laterReason(later: number, damage: number, card: string | undefined): string {
  if (damage * later < 0)
    return t(later < 0 ? 'tactician.because.hitsHarder' : 'tactician.because.hitsSofter', {
      damage: Math.abs(damage),
      hp: Math.abs(later),
    });
  if (later < 0 && card) return t('tactician.because.withCard', { card, hp: -later });
  if (later !== 0)
    return t(later < 0 ? 'tactician.because.cheaper' : 'tactician.because.dearer', { hp: Math.abs(later) });
  return t(damage > 0 ? 'tactician.because.moreDamage' : 'tactician.because.lessDamage', {
    damage: Math.abs(damage),
  });
}

function killedBy({ outcome: { enemies = [] } }: ForeseenLine, root: Fight, situation: Situation): Foe[] {
  return root.foes.filter((foe) =>
    enemies.some(({ name, hp, flees }) => name === foeName(situation, foe) && hp <= 0 && !flees),
  );
}

/** The move is named only where the enemy keeps to its pattern. */
function killReason(foe: Foe, situation: Situation): string {
  return t(
    situation.observed.onPattern(foe) ? 'tactician.because.killsBeforeMove' : 'tactician.because.killsBefore',
    {
      name: foeName(situation, foe),
      damage: threatOf(foe, foe.fight.hero),
      move: moveName(foe.move),
    },
  );
}

function damageOf({ outcome: { enemies = [] } }: ForeseenLine): number {
  return sumBy(enemies, ({ hpBefore, hp, flees }) => (flees ? 0 : hpBefore - hp));
}

/** Names a later attack that only the line with the lower later cost kills its enemy in time for. */
function raceReason(
  own: ForeseenLine,
  rival: ForeseenLine,
  now: number,
  later: number,
  situation: Situation,
): string | undefined {
  const attack = later < 0 ? forestalledBy(own, rival, situation) : forestalledBy(rival, own, situation);
  if (!attack) return undefined;
  const { foe, move, damage } = attack;
  const facts = { name: foeName(situation, foe), move: moveName(move), damage };
  if (later > 0)
    return t(now < 0 ? 'tactician.because.savesButSlow' : 'tactician.because.tooSlow', {
      ...facts,
      now: -now,
    });
  return t(now > 0 ? 'tactician.because.takesButKills' : 'tactician.because.killsInTime', {
    ...facts,
    now: own.outcome.hpLost,
  });
}
