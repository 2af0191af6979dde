import type { Option } from '#shared/decision';
import type { Line } from './line';

export type Aim = Exclude<NonNullable<Option['aim']>, 'cardByCard'>;

/** The favourite has no aim. */
export interface Offer {
  line: Line;
  aim?: Aim;
}

const powersPlayed = ({ fight }: Line): number => fight.tally.powers;

interface Pursuit {
  /** What a line with this aim has the most of. */
  measure: (line: Line) => number;
  /** By how much it must beat the favourite to be a real alternative. */
  lead: number;
}

const pursuits: Record<Aim, Pursuit> = {
  kill: {
    measure: ({ kills, doubts }) => (doubts.some(({ kind }) => kind === 'random') ? 0 : kills),
    lead: 1,
  },
  safest: { measure: ({ hpLost }) => -hpLost, lead: 2 },
  setup: { measure: powersPlayed, lead: 1 },
  keepPotions: { measure: ({ potions }) => -potions, lead: 1 },
  potion: { measure: ({ potions }) => Math.min(potions, 1), lead: 1 },
  damage: { measure: ({ damage }) => damage, lead: 4 },
};

export function bestOf(lines: Line[], measure: (line: Line) => number = () => 0): Line {
  return lines.reduce((best, line) =>
    (measure(line) - measure(best) || line.score - best.score) > 0 ? line : best,
  );
}

/** The best line with an aim. Only the aim `potion` spends more potions than the favourite. */
export function pursue(aim: Aim, lines: Line[], favourite: Line): Line {
  const pool = aim === 'potion' ? lines : lines.filter(({ potions }) => potions <= favourite.potions);
  return bestOf(pool, pursuits[aim].measure);
}

/** The lines that give up something of the favourite for something else. */
export function alternatives(lines: Line[], favourite: Line): Offer[] {
  const found: Offer[] = [];
  for (const aim of Object.keys(pursuits) as Aim[]) {
    const { measure, lead } = pursuits[aim];
    const line = pursue(aim, lines, favourite);
    const wasted = aim === 'potion' && line.score + line.price < favourite.score + favourite.price + 2;
    if (measure(line) - measure(favourite) < lead || wasted) continue;
    if (!found.some((other) => other.line === line)) found.push({ aim, line });
  }
  return found.sort((a, b) => b.line.score - a.line.score);
}
