/** English, then Simplified Chinese. `{Damage}` stands for the number of that name. */
export type Wording = readonly [english: string, chinese: string];

/** How a record of content is called. */
export interface Naming {
  /** In English, where it isn't the id in title case. */
  name?: string;
  zh: string;
  /** What it does, where that can't be worded from its parts. */
  text?: Wording;
}

/** An English name for an id: Demon Form for `DEMON_FORM_POWER`. */
export function titled(id = ''): string {
  const words = id
    .replace(/_(POWER|ORB)$/, '')
    .toLowerCase()
    .split('_');
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}
