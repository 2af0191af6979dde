// What a turn's plays come to, as far as that can be told before they are made.
import type { EnemyChange, TurnOutcome } from '#shared/decision';
import { enemyName } from '#shared/snapshot';
import { t } from '#shared/text';
import { amountOf, closeRound, type Fight, type Foe, startRound, takeAction } from '../../game/fight';
import { actionFor, type PlannedPlay } from './plays';
import type { Situation } from './situation';

const DEBUFFS = ['VULNERABLE', 'WEAK', 'POISON', 'DOOM'] as const;

interface FoeFate {
  hp: number;
  /** It left the fight by its own move: it fled, or it blew up. */
  leaves: boolean;
  flees: boolean;
  debuffs: NonNullable<EnemyChange['debuffs']>;
}

/** One world's end of the turn. */
interface Ending {
  hp: number;
  won: boolean;
  draws: boolean;
  /** The first play that rolled dice, and whether the end of the turn did. */
  gamble: PlannedPlay | undefined;
  lateDice: boolean;
  foes: FoeFate[];
}

function endingOf(fight: Fight, plays: readonly PlannedPlay[]): Ending {
  const { hero } = fight;
  const { foes } = fight;
  const had = foes.map((foe) => DEBUFFS.map((id) => amountOf(foe, id)));
  const drawn = hero.tally.drawn;
  let gamble: PlannedPlay | undefined;
  for (const play of plays) {
    const action = actionFor(fight, play);
    const dice = fight.random.state;
    if (action !== undefined) takeAction(fight, action);
    if (fight.random.state !== dice || fight.autoPlays > 0) gamble ??= play;
  }
  const draws = hero.tally.drawn > drawn;
  const dice = fight.random.state;
  const extraTurn = !fight.outcome && closeRound(fight);
  const fates = foes.map((foe, at): FoeFate => {
    const leaves =
      foe.gone &&
      foe.acted &&
      foe.move.does.some(({ op }) => op === 'special') &&
      foe.move.does.every(({ intent }) => intent !== 'summon');
    const debuffs = DEBUFFS.map((id) => ({ id, amount: amountOf(foe, id) })).filter(
      ({ id, amount }, kind) => amount > 0 && amount >= had[at]![kind]! + Number(id === 'DOOM'),
    );
    return {
      hp: foe.hp,
      leaves,
      flees: leaves && foe.move.does.some(({ intent }) => intent === 'escape'),
      debuffs,
    };
  });
  const lateDice = fight.random.state !== dice;
  if (!fight.outcome && !extraTurn) startRound(fight);
  return { hp: hero.hp, won: fight.outcome === 'won', draws, gamble, lateDice, foes: fates };
}

export function foeName({ snapshot, observed }: Situation, foe: Foe): string {
  return enemyName(snapshot.combat!.enemies, observed.enemyKeyOf(foe) ?? '') ?? observed.nameOf(foe);
}

function doubtsOf(
  plays: readonly PlannedPlay[],
  endings: Ending[],
  root: Fight,
  situation: Situation,
): NonNullable<TurnOutcome['doubts']> {
  const { observed } = situation;
  const [first] = endings as [Ending];
  const varies = (measure: (ending: Ending) => unknown): boolean =>
    endings.some((ending) => measure(ending) !== measure(first));
  const foesVary = varies(({ foes }) => foes.map(({ hp }) => hp).join());
  const unknown = [
    ...plays.filter(({ thing }) => observed.isUnknown(thing)).map(({ thing }) => observed.nameOf(thing)),
    ...observed.unknown
      .filter(({ kind }) => kind !== 'card' && kind !== 'potion' && kind !== 'enemy')
      .map(({ name }) => name),
  ].map((name) => ({ cause: 'unknown' as const, name }));
  const gamble = endings.find((ending) => ending.gamble)?.gamble;
  // A few worlds can all miss a long shot, so dice alone put a win in doubt.
  const isLuck =
    foesVary || varies(({ hp }) => hp) || (first.won && root.foes.length > 1 && (gamble || first.lateDice));
  const hider = root.foes.find((foe, at) => observed.hidesMove(foe) && first.foes[at]!.hp > 0);
  if (!isLuck)
    return hider && !first.won ? [...unknown, { cause: 'intent', name: foeName(situation, hider) }] : unknown;
  if (gamble) return [...unknown, { cause: 'random', name: observed.nameOf(gamble.thing) }];
  const mover = root.foes.find((foe) => foe.hp > 0 && !observed.onPattern(foe));
  return [
    ...unknown,
    mover && !foesVary
      ? { cause: 'intent', name: foeName(situation, mover) }
      : { cause: 'random', name: t('tactician.because.turnEnd') },
  ];
}

/** The worst of several worlds, so that luck is never promised. Cards that are drawn on the way aren't played. */
export function outcomeOf(
  plays: readonly PlannedPlay[],
  worlds: readonly Fight[],
  situation: Situation,
): TurnOutcome {
  const root = worlds[0]!;
  const endings = worlds.map((world) => endingOf(world.clone(), plays));
  const doubts = doubtsOf(plays, endings, root, situation);
  const hp = Math.min(...endings.map((ending) => ending.hp));
  const enemies = root.foes.flatMap((foe, at): EnemyChange[] => {
    const fates = endings.map(({ foes }) => foes[at]!);
    const {
      hp: left,
      leaves,
      flees,
      debuffs,
    } = fates.reduce((worst, fate) => (fate.hp > worst.hp ? fate : worst));
    if (foe.hp <= 0 || (leaves && !flees) || (left === foe.hp && debuffs.length === 0)) return [];
    const rough = fates.some((fate) => fate.hp !== left);
    return [{ name: foeName(situation, foe), hpBefore: foe.hp, hp: left, rough, flees, debuffs }];
  });
  const wins = hp > 0 && endings.every(({ won }) => won) && !enemies.some(({ flees }) => flees);
  const draws = endings.some((ending) => ending.draws);
  return {
    hpLost: root.hero.hp - hp,
    kills: enemies.filter((enemy) => enemy.hp <= 0 && !enemy.flees).length,
    // Drawn cards can only improve on a line, so they put nothing but its losses in doubt.
    certain: doubts.length === 0 && (wins || !draws),
    dies: hp <= 0,
    wins,
    draws,
    enemies,
    doubts,
  };
}
