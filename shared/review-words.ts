// A review in sentences, for the window, the copied report and the terminal.
import type {
  CardHabit,
  ChanceLost,
  CostlyDecision,
  ExpectedFight,
  FloorReview,
  PastRun,
  ReviewedChoice,
  RunReview,
  RunStatistics,
  WinCount,
} from './review';
import type { Named } from './snapshot';
import { currentLanguage, render, t } from './text';

/** A chance that is neither nothing nor everything never reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0095) return chance < 0.0005 ? '<0.1%' : `${(chance * 100).toFixed(1)}%`;
  return chance >= 0.995 && chance < 1 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** In percentage points, or as a share where the chance was too slim for those to tell. */
export function costText({ cost = 0, chance = 1 }: Partial<ChanceLost>): string {
  if (cost < 0.001 && chance < 0.01) return t('review.share', { share: percent(cost / (chance || 1)) });
  return t('review.points', { points: (cost * 100).toFixed(cost < 0.0995 ? 1 : 0) });
}

export const listed = (items: string[]): string => items.join(t('review.comma'));

export const sentences = (parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(currentLanguage() === 'zh' ? '' : ' ');

export function titleOf(name: string, ascension: number | undefined): string {
  return ascension ? t('runs.atAscension', { name, ascension }) : name;
}

export const pastRunTitle = ({ party, own, ascension }: PastRun, player = own): string =>
  titleOf(party[player]!.name, ascension);

export function endingText({
  outcome,
  floor = 0,
  killer,
}: Pick<RunReview, 'outcome' | 'floor' | 'killer'>): string {
  return killer ? t('review.ending.killed', { floor, killer }) : t(`review.ending.${outcome}`, { floor });
}

/** The name of the cause, and the figures behind it. */
export function causeText({ cause, lastFight }: RunReview): { title: string; text: string } | undefined {
  if (!cause) return undefined;
  const fight = lastFight && t('review.lastFight', { ...lastFight, chance: percent(lastFight.winChance) });
  const text = sentences([fight, t(`review.cause.${cause.kind}.text`)]);
  return { title: t(`review.cause.${cause.kind}`), text };
}

export function decisionPlace({ floor, kind }: CostlyDecision): string {
  const what = t(`review.kind.${kind}`);
  return floor === undefined ? what : `${t('board.floor', { floor })} · ${what}`;
}

export const offerName = (item: Named | null): string => item?.name ?? t('move.skip');

export function judgedText({ judged, sound }: RunReview): string {
  return judged === 0 ? t('review.judged.none') : t('review.judged', { count: judged, sound });
}

export const floorName = ({ name, room }: FloorReview): string => name ?? t(`move.room.${room}`);

export const winsText = ({ runs, wins }: WinCount): string =>
  t('review.winsOf', { wins, runs, share: percent(wins / Math.max(1, runs)) });

function choiceText(choice: ReviewedChoice): string {
  const { kind, taken, favourite, sureness } = choice;
  const made = t('review.labelled', { label: t(`review.kind.${kind}`), text: offerName(taken) });
  if (favourite === undefined || sureness === undefined || favourite?.id === taken?.id) return made;
  const better = { better: offerName(favourite), cost: costText(choice), sureness: t(`review.${sureness}`) };
  return `${made} ${t('review.report.rather', better)}`;
}

function floorLines(floors: FloorReview[], fights: ExpectedFight[]): string[] {
  return floors.flatMap((floor) => {
    const expected = fights.find((fight) => fight.floor === floor.floor);
    const loss = expected
      ? t('review.report.loss', { lost: floor.hpLost, expected: expected.hpLost })
      : floor.hpLost > 0 && t('review.lost', { hp: floor.hpLost });
    const facts = [floorName(floor), floor.hp !== undefined && `${floor.hp}/${floor.maxHp}`, loss];
    return [
      `${String(floor.floor).padStart(3)}  ${facts.filter(Boolean).join(' · ')}`,
      ...floor.choices.map((choice) => `       ${choiceText(choice)}`),
    ];
  });
}

/** It holds nothing that names the player. */
export function reportLines(
  title: string,
  review: RunReview,
  floors: FloorReview[] = [],
  fights: ExpectedFight[] = [],
): string[] {
  const cause = causeText(review);
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines] : [];
  const chances = review.chances.map(({ floor, chance }) => `${floor}: ${percent(chance)}`);
  const costliest = review.costliest.map((decision, at) => {
    const { taken, better, sureness } = decision;
    const parts = { taken, better, cost: costText(decision), sureness: t(`review.${sureness}`) };
    return `${at + 1}. ${t('review.report.decision', { place: decisionPlace(decision), ...parts })}`;
  });
  return [
    title,
    endingText(review),
    ...(cause
      ? [t('review.report.cause', { ...cause, sureness: t(`review.${review.cause!.sureness}`) })]
      : []),
    judgedText(review),
    ...review.caveats.map(render),
    ...section(t('review.costliest'), costliest),
    ...section(t('review.chance.byFloor'), chances.length > 0 ? [listed(chances)] : []),
    ...section(t('review.floors'), floorLines(floors, fights)),
  ];
}

export function statisticsLines(statistics: RunStatistics): string[] {
  const { characters, killers, overtaken, overlooked } = statistics;
  const line = (label: string, text: string): string => `  ${t('review.labelled', { label, text })}`;
  const habit = ({ card, ...counts }: CardHabit): string => line(card.name, t('review.habit', counts));
  const sections: [string, string[]][] = [
    [
      t('review.wins'),
      characters.flatMap(({ character, ascensions, ...count }) => [
        line(character.name, winsText(count)),
        `    ${listed(ascensions.map(({ ascension, wins, runs }) => `${t('review.ascension', { ascension })} ${wins}/${runs}`))}`,
      ]),
    ],
    [
      t('review.killers'),
      killers.map(({ killer, ...counts }) => line(killer.name, t('review.deaths', counts))),
    ],
    [t('review.overtaken'), overtaken.map(habit)],
    [t('review.overlooked'), overlooked.map(habit)],
  ];
  return sections.flatMap(([heading, lines]) => (lines.length > 0 ? ['', heading, ...lines] : []));
}
