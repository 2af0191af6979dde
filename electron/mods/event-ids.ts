/** The game's own ids of events and their options, for mods that give only titles. */
import type { Action } from '#shared/move';
import type { EventOption } from '#shared/snapshot';
import { ANCIENT_RELIC_TITLES, ANCIENT_TITLES, EVENT_TITLES } from './event-titles';
import { distinctKeys } from './keys';
import { idFromName } from './screen-text';

type TitledOption = Omit<EventOption, 'id'>;

const ANCIENT_RELICS = new Map(
  ANCIENT_RELIC_TITLES.trim()
    .split(/\s+/)
    .map((entry) => entry.split('='))
    .map(([id = '', title = '']) => [idFromName(title), id]),
);

/** The Trial's three cases have the same titles, so what their options give tells them apart. */
const PAGE_SIGNS: Record<string, RegExp> = {
  'TRIAL.MERCHANT': /relic|遗物/i,
  'TRIAL.NOBLE': /heal|回复/i,
  'TRIAL.NONDESCRIPT': /transform|变化/i,
};

function isTitled(id: string, titles: string, name: string): boolean {
  const known = titles.includes('|') ? titles.split('|') : [id, titles];
  return known.some((title) => {
    const [start = '', end] = title.split('*');
    return end === undefined
      ? idFromName(title) === idFromName(name)
      : name.startsWith(start) && name.endsWith(end);
  });
}

export function eventIdOf(name: string): string {
  const events = Object.entries(EVENT_TITLES).map(([id, [title]]) => [id, title] as const);
  const found = [...events, ...Object.entries(ANCIENT_TITLES)].find(([id, title]) =>
    isTitled(id, title, name),
  );
  return found?.[0] ?? idFromName(name);
}

/** Gives each option its key, such as `WELLSPRING.pages.INITIAL.options.BATHE`. An unknown one is named after its title. */
export function withOptionIds(event: string, options: TitledOption[], choicesMade: number): EventOption[] {
  const ids = distinctKeys(
    options.map((option, place) => optionId(event, option, place, options, choicesMade)),
  );
  return options.map((option, place) => ({ ...option, id: ids[place]! }));
}

function optionId(
  event: string,
  { name, proceeds }: TitledOption,
  place: number,
  shown: TitledOption[],
  choicesMade: number,
): string {
  const titleId = idFromName(name);
  if (Object.hasOwn(ANCIENT_TITLES, event) && !proceeds)
    return `${event}.pages.INITIAL.options.${ANCIENT_RELICS.get(titleId) ?? titleId}`;

  const pages = Object.hasOwn(EVENT_TITLES, event) ? Object.entries(EVENT_TITLES[event]![1]) : [];
  const candidates = pages.flatMap(([page, listed], depth) => {
    const entries = Object.entries(listed);
    const missing = entries.filter(
      ([id, titles]) => !shown.some((other) => isTitled(id, titles, other.name)),
    );
    const signed = shown.some(({ text = '' }) => PAGE_SIGNS[`${event}.${page}`]?.test(text));
    // Titles repeat: prefer a page that is shown whole, then the one that our choices have led to.
    const score = 100 * (Number(signed) - missing.length) - 2 * Math.abs(depth - choicesMade);
    return entries.flatMap(([id, titles], rank) =>
      isTitled(id, titles, name)
        ? { key: `${event}.pages.${page}.options.${id}`, score: score + Number(rank === place) }
        : [],
    );
  });
  return candidates.sort((a, b) => b.score - a.score)[0]?.key ?? (proceeds ? 'PROCEED' : titleId);
}

/** Counts our choices in the event on screen. Each counts once the page shows it, so a still page keeps its ids. */
export class EventProgress {
  private choices = 0;
  private page?: string;
  private sent = false;

  /** For a Move that was not refused. */
  note(action: Action): void {
    this.sent ||= action.kind === 'eventOption';
  }

  /** `event` is the mod's own, if one is on screen. */
  choicesMade(event: unknown): number {
    const page = JSON.stringify(event);
    if (page !== this.page) {
      if (this.sent) this.choices++;
      this.sent = false;
    }
    this.page = page;
    return this.choices;
  }
}
