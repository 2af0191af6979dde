import { meanBy, sumBy } from 'es-toolkit';
import { newPlayer, rulebook } from '#engine/game/index';
import {
  addHero,
  adoptMemory,
  attach,
  type Creature,
  emptyFight,
  type Fight,
  type Foe,
  type FoeMemory,
  forecast,
  type ForecastMove,
  placeFoe,
  powerOf,
  recall,
  showsAlike,
} from '#engine/game/fight/index';
import { Facing } from '#engine/game/content/monsters/burdens';
import { Random } from '#engine/game/random';
import type { Creature as ShownCreature, Enemy, Snapshot } from '#shared/snapshot';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { recordedCases } from './prediction-cases';

/** Moves that a patch has changed since they were recorded. */
const PATCHED = [{ id: 'MECHA_KNIGHT', move: 'FLAMETHROWER_MOVE', change: 'Flamethrower now deals damage' }];

function dress(creature: Creature, { hp, maxHp, block, powers = [] }: ShownCreature): void {
  Object.assign(creature, { hp, maxHp, block });
  for (const { id, amount = 1 } of powers) {
    const power = rulebook.powers.find(id.replace(/_POWER$/, ''));
    if (power) attach(creature, power, amount);
  }
}

/** The creatures of a state with their powers. Cards and relics are left out. */
function creaturesOf({ run, combat }: Snapshot): { fight: Fight; foes: Map<Enemy, Foe> } {
  const setting = {
    rulebook,
    encounter: undefined,
    kind: 'monster',
    act: 1,
    ascension: run?.ascension ?? 0,
  } as const;
  const fight = emptyFight(setting, Random.from(1));
  fight.round = combat!.turn;
  addHero(fight, { ...newPlayer('IRONCLAD'), relics: [] });
  dress(fight.hero, combat!.player);
  const foes = new Map<Enemy, Foe>();
  for (const enemy of combat!.enemies) {
    if (!enemy.alive || !rulebook.monsters.find(enemy.id)) continue;
    foes.set(enemy, placeFoe(fight, enemy.id));
    dress(foes.get(enemy)!, enemy);
  }
  return { fight, foes };
}

interface EnemyTurn {
  id: string;
  /** Its intent is no move that we know. */
  isStrange: boolean;
  forecasts: ForecastMove[];
  /** The odds given to the move that came. */
  odds: number;
  moveCount: number;
}

function enemyTurns(remembers: boolean): EnemyTurn[] {
  let earlier = { turn: 0, floor: 0, source: '', memories: new Map<string, FoeMemory[]>() };
  return recordedCases('sts2').flatMap(({ source, action, before, after, settled }) => {
    if (action.kind !== 'endTurn' || !settled || !after.combat) return [];
    const { turn } = before.combat!;
    const floor = before.run?.floor ?? 0;
    const follows =
      remembers && earlier.source === source && earlier.floor === floor && earlier.turn === turn - 1;
    const lastTurn = follows ? earlier.memories : undefined;
    const { fight, foes } = creaturesOf(before);
    const { hero } = fight;
    const recallAll = (): [Enemy, ReturnType<typeof recall>][] =>
      [...foes].map(([enemy, foe]) => [enemy, recall(foe, hero, enemy, lastTurn?.get(enemy.key))]);
    // No mod tells which way a surrounded player faces, but the intents do.
    const surrounded = powerOf(hero, 'SURROUNDED');
    if (surrounded && recallAll().some(([, { fit }]) => fit === 'kind')) surrounded.memo = Facing.left;
    const recalled = recallAll();
    earlier = {
      turn,
      floor,
      source,
      memories: new Map(recalled.map(([{ key }, { memories }]) => [key, memories])),
    };
    for (const [
      enemy,
      {
        memories: [memory],
      },
    ] of recalled)
      if (memory) adoptMemory(foes.get(enemy)!, memory);

    return before.combat!.enemies.flatMap((enemy) => {
      const later = after.combat!.enemies.find(({ key, alive }) => alive && key === enemy.key);
      if (!enemy.alive || !later?.intents) return [];
      const { intents: next, moveId } = later;
      const foe = foes.get(enemy);
      const memories = earlier.memories.get(enemy.key);
      const forecasts = foe ? forecast(foe, { memories })[0]! : [];
      const right = forecasts.filter(
        ({ move, intents }) => (moveId ?? move.id) === move.id && showsAlike(next, intents),
      );
      const odds = sumBy(right, (one) => one.odds);
      return [
        {
          id: enemy.id,
          isStrange: memories?.length === 0,
          forecasts,
          odds,
          moveCount: foe?.def.moves.size ?? 0,
        },
      ];
    });
  });
}

/** The patch behind a miss whose present or forecast move it changed. */
function patchOf({ id, odds, isStrange, forecasts }: EnemyTurn): string | undefined {
  if (odds > 0) return undefined;
  return PATCHED.find(
    (patch) => patch.id === id && (isStrange || forecasts.some(({ move }) => move.id === patch.move)),
  )?.change;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const meanShare = (turns: readonly EnemyTurn[], of: (turn: EnemyTurn) => number): string =>
  percent(meanBy(turns, of));

function tally(turns: readonly EnemyTurn[], label: (turn: EnemyTurn) => string): string {
  const labels = turns.map(label);
  const groups = [...new Set(labels)].map(
    (name) => `${name}: ${labels.filter((one) => one === name).length}`,
  );
  return groups.join('; ') || 'none';
}

export default async function forecasts(): Promise<Row[]> {
  if (!hasRecordings) return [['Forecast', 'needs the recordings']];
  const all = enemyTurns(false);
  const turns = all.filter((turn) => !patchOf(turn));
  const remembered = enemyTurns(true).filter((turn) => !patchOf(turn));
  const misses = turns.filter(({ odds }) => odds === 0);
  const among = (some: readonly EnemyTurn[]): string =>
    `${meanShare(some, ({ odds }) => Number(odds > 0))} (${some.filter(({ odds }) => odds > 0).length}/${some.length})`;
  return [
    ['Enemy turns whose next move and damage were among those forecast, from one state', among(turns), '99%'],
    ['The same, remembering the turns before', among(remembered), '99%'],
    [
      'Mean odds on the right move, from one state',
      meanShare(turns, ({ odds }) => odds),
      'well above a uniform guess',
    ],
    ['The same, remembering the turns before', meanShare(remembered, ({ odds }) => odds)],
    ["A uniform guess among the monster's moves", meanShare(turns, ({ moveCount }) => 1 / moveCount)],
    [
      'Moves in a forecast, on average',
      (turns.flatMap(({ forecasts: moves }) => moves).length / turns.length).toFixed(2),
    ],
    ['Kinds of monster', String(new Set(turns.map(({ id }) => id)).size)],
    ['Misses', tally(misses, ({ id }) => id)],
    [
      'Misses from game patches, not counted above',
      tally(all.filter(patchOf), (turn) => `${turn.id} (${patchOf(turn)})`),
    ],
  ];
}
