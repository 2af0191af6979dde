// The run's odds against players' runs. Each real run has simulated twins of its character, ascension and length.
import { mean, sumBy } from 'es-toolkit';
import { rulebook } from '#engine/game/index';
import { characterIds } from '#engine/game/player';
import { newRun, screenOf, type Run } from '#engine/game/run/index';
import { playRandomly } from '../testing/random-runs';
import type { Row } from './main';
import { bareId, buildOf, hasRealRuns, readRealRuns, type RealRun } from './real-runs';

const TWINS = 5;
/** Earlier builds had other odds and maps. */
const FIRST_BUILD = 103;

interface Floor {
  ascension: number;
  act: number;
  node: string;
  room: string;
  encounter: string;
  gold: number;
  potion: boolean;
  cards: { rarity: string | undefined; upgraded: boolean }[];
  /** The cards and relics that the player had when the run ended. */
  owned: Set<string>;
}

const ROOM_NAMES: Record<string, string> = { rest_site: 'rest' };

function realFloors({ ascension, players: [player], map_point_history }: RealRun): Floor[] {
  const owned = new Set([...player!.deck, ...player!.relics].map(({ id }) => bareId(id)));
  const floors = map_point_history.flatMap((act, at) =>
    act.map(({ map_point_type, rooms: [room], player_stats: [stats] }) => ({
      ascension,
      act: at + 1,
      node: ROOM_NAMES[map_point_type] ?? map_point_type,
      room: room?.room_type ?? '',
      encounter: room?.model_id ?? '',
      gold: stats!.gold_gained,
      potion: (stats!.potion_choices ?? []).some(({ choice }) => bareId(choice) !== 'POTION_SHAPED_ROCK'),
      cards: (stats!.card_choices ?? []).map(({ card }) => ({
        rarity: rulebook.cards.find(bareId(card.id))?.rarity,
        upgraded: Boolean(card.current_upgrade_level),
      })),
      owned,
    })),
  );
  // The last floor was lost, or gave no rewards.
  return floors.slice(0, -1);
}

function simulatedFloors(real: RealRun, seed: string): Floor[] {
  const character = characterIds.find((id) => id === bareId(real.players[0]!.character))!;
  const { ascension } = real;
  const length = real.map_point_history.flat().length;
  const run = newRun({ seed, characters: [character], ascension });
  const floors: Floor[] = [];
  const owned = new Set<string>();
  const note = ({ floor, act, room, map, path, climbers: [climber], encountersMet }: Run): boolean => {
    const screen = screenOf(run, climber!);
    const rewards = screen?.kind === 'loot' ? screen.rewards : [];
    floors[floor - 1] ??= {
      ascension,
      act,
      room,
      owned,
      node: map[path.at(-1)!]!.kind,
      encounter: encountersMet.at(-1) ?? '',
      gold: rewards.reduce((sum, reward) => sum + (reward.kind === 'gold' ? reward.amount : 0), 0),
      potion: rewards.some(({ kind }) => kind === 'potion'),
      cards: rewards
        .flatMap((reward) => (reward.kind === 'cards' ? reward.cards : []))
        .map(({ def, upgraded }) => ({ rarity: def.rarity, upgraded })),
    };
    return floor >= length;
  };
  playRandomly(run, seed, 'skipFights', note);
  const { deck, relics } = run.climbers[0]!.player;
  for (const { def } of [...deck, ...relics]) owned.add(def.id);
  return floors.slice(0, length - 1).filter((floor) => floor.room !== 'boss' || floor.act < 3);
}

const without =
  (ids: string) =>
  ({ owned }: Floor): boolean =>
    !ids.split(/\s+/).some((id) => owned.has(id));
const plainGold = without(
  `AMETHYST_AUBERGINE BOWLER_HAT ECTOPLASM HAND_OF_GREED LUCKY_FYSH MAW_BANK OLD_COIN ROYALTIES TOY_BOX`,
);
const plainPotions = without('ALCHEMIZE DELICATE_FROND SOZU WHITE_BEAST_STATUE');
const plainUpgrades = without('FROZEN_EGG LAVA_LAMP MOLTEN_EGG TOXIC_EGG');

type Measure = [label: string, unit: '%' | '', values: (floor: Floor) => number[] | false];

const share = (holds: boolean): number => (holds ? 100 : 0);
const levels = (from: number): [string, (floor: Floor) => boolean][] => [
  [`below ascension ${from}`, ({ ascension }) => ascension < from],
  [`from ascension ${from}`, ({ ascension }) => ascension >= from],
];

const MEASURES: Measure[] = [
  ...['monster', 'elite', 'boss'].flatMap((room) =>
    levels(3).map(([level, at]): Measure => [
      `Gold, ${room} fights, ${level}`,
      '',
      (floor) =>
        floor.room === room &&
        at(floor) &&
        plainGold(floor) &&
        floor.gold > 0 &&
        !floor.encounter.includes('GREMLIN_MERC') && [floor.gold],
    ]),
  ),
  ...['monster', 'elite'].flatMap((room) => [
    ...['uncommon', 'rare'].flatMap((wanted) =>
      levels(7).map(([level, at]): Measure => [
        `Cards that are ${wanted}, ${room} fights, ${level}`,
        '%',
        (floor) =>
          floor.room === room &&
          at(floor) &&
          floor.cards.length === 3 &&
          floor.cards.map(({ rarity }) => share(rarity === wanted)),
      ]),
    ),
    [
      `Potion drops, ${room} fights`,
      '%',
      (floor) => floor.room === room && plainPotions(floor) && [share(floor.potion)],
    ] satisfies Measure,
  ]),
  ...levels(7).map(([level, at]): Measure => [
    `Cards that are upgraded, monster fights of act 2, ${level}`,
    '%',
    (floor) =>
      floor.room === 'monster' &&
      floor.act === 2 &&
      at(floor) &&
      plainUpgrades(floor) &&
      floor.cards.map(({ upgraded }) => share(upgraded)),
  ]),
  ...['event', 'monster', 'shop', 'treasure'].map((room): Measure => [
    `Unknown rooms that hold: ${room}`,
    '%',
    (floor) => floor.node === 'unknown' && [share(floor.room === room)],
  ]),
  ...['monster', 'unknown', 'elite', 'rest', 'shop', 'treasure'].map((node): Measure => [
    `Nodes entered, by choice or at random: ${node}`,
    '%',
    (floor) => [share(floor.node === node)],
  ]),
];

/** The mean, and the half-width of its 95% interval. */
function estimate(values: number[]): [mean: number, error: number] {
  const centre = mean(values);
  const variance = sumBy(values, (value) => (value - centre) ** 2) / (values.length - 1);
  return [centre, 1.96 * Math.sqrt(variance / values.length)];
}

export default async function runOdds(): Promise<Row[]> {
  if (!hasRealRuns) return [["Players' runs", 'not found beside the project']];
  const runs = readRealRuns().filter(
    (run) =>
      run.game_mode === 'standard' &&
      run.players.length === 1 &&
      buildOf(run) >= FIRST_BUILD &&
      characterIds.some((id) => id === bareId(run.players[0]!.character)),
  );
  const real = runs.flatMap(realFloors);
  const simulated = runs.flatMap((run, at) =>
    Array.from({ length: TWINS }, (_, twin) => simulatedFloors(run, `${at} ${twin}`)).flat(),
  );
  return [
    ['Real solo runs, and their floors', `${runs.length}, ${real.length}`],
    ...MEASURES.map(([label, unit, values]): Row => {
      const [ours, ourError] = estimate(simulated.flatMap((floor) => values(floor) || []));
      const [theirs, theirError] = estimate(real.flatMap((floor) => values(floor) || []));
      const agrees = Math.abs(ours - theirs) <= Math.hypot(ourError, theirError);
      return [
        label,
        `${ours.toFixed(1)}${unit}${agrees ? '' : ', outside'}`,
        `${theirs.toFixed(1)}${unit} ± ${theirError.toFixed(1)}`,
      ];
    }),
  ];
}
