// The crystal sphere: a fogged grid, in which whatever is wholly uncovered is won.
import { CARD_RARITIES } from '../catalogue';
import { addCard, cardReward, RELIC, rewards, times, type Outcome, type Prize } from '../outcomes';
import { schedule, type BuriedItem, type Climber, type Run, type ScreenOf, type ScreenRules } from '../state';

export const SPHERE_SIDE = 11;

type Shape = readonly [width: number, height: number, outcome: Outcome];

const prize = (width: number, height: number, won: Prize): Shape => [width, height, rewards(won)];

const SHAPES: readonly Shape[] = [
  prize(4, 4, RELIC),
  ...times(2, prize(1, 3, { kind: 'potion', rarity: 'common' })),
  prize(2, 2, { kind: 'potion', rarity: 'rare' }),
  ...CARD_RARITIES.map((rarity) => prize(2, 2, cardReward({ rarity }))),
  [2, 2, addCard('DOUBT')],
  ...times(5, prize(1, 1, { kind: 'gold', amount: 10 })),
  ...times(2, prize(2, 1, { kind: 'gold', amount: 30 })),
];

const CELLS = Array.from({ length: SPHERE_SIDE ** 2 }, (_, cell) => cell);
const columnOf = (cell: number): number => cell % SPHERE_SIDE;
const rowOf = (cell: number): number => Math.floor(cell / SPHERE_SIDE);
const fromEdge = (line: number): number => Math.min(line, SPHERE_SIDE - 1 - line);

/** The corners are clear from the start. */
const FULL_FOG = CELLS.map((cell) => fromEdge(columnOf(cell)) + fromEdge(rowOf(cell)) > 2);

function bury(run: Run): BuriedItem[] {
  const free = FULL_FOG.slice();
  return SHAPES.flatMap(([width, height, outcome]) => {
    const offsets = Array.from(
      { length: width * height },
      (_, at) => (at % width) + SPHERE_SIDE * Math.floor(at / width),
    );
    const corners = CELLS.filter(
      (cell) => columnOf(cell) + width <= SPHERE_SIDE && offsets.every((offset) => free[cell + offset]),
    );
    if (corners.length === 0) return [];
    const corner = run.random.pick(corners)!;
    const cells = offsets.map((offset) => corner + offset);
    for (const cell of cells) free[cell] = false;
    return [{ cells, outcome }];
  });
}

export function openSphere(run: Run, climber: Climber, left: number): void {
  climber.agenda.push({ kind: 'sphere', left, fog: FULL_FOG, buried: bury(run) });
}

export function fogAfter(fog: readonly boolean[], centre: number, wide: boolean): boolean[] {
  const reach = wide ? 1 : 0;
  const isNear = (cell: number): boolean =>
    Math.abs(columnOf(cell) - columnOf(centre)) <= reach && Math.abs(rowOf(cell) - rowOf(centre)) <= reach;
  return fog.map((fogged, cell) => fogged && !isNear(cell));
}

export const SPHERE: ScreenRules<ScreenOf<'sphere'>> = {
  actions: (_run, _climber, { fog }) =>
    CELLS.filter((cell) => fog[cell]).flatMap((cell) =>
      [true, false].map((wide) => ({ kind: 'divine', cell, wide }) as const),
    ),

  act(_run, climber, screen, action) {
    if (action.kind !== 'divine') return;
    const fog = fogAfter(screen.fog, action.cell, action.wide);
    if (screen.left > 1) return schedule(climber, [{ ...screen, fog, left: screen.left - 1 }]);
    const found = screen.buried
      .filter(({ cells }) => !cells.some((cell) => fog[cell]))
      .map(({ outcome }) => outcome);
    const prizes = found.flatMap((outcome) => (outcome.kind === 'rewards' ? outcome.prizes : []));
    schedule(climber, [...found.filter(({ kind }) => kind !== 'rewards'), rewards(...prizes)]);
  },
};
