import type { SavedRun } from '#shared/contract/teammate';
import { t } from '#shared/text';
import { characterName } from '../board';
import { formatDateTime } from '../ui';

const joined = (...parts: (string | number | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

/** Who plays it, and at which ascension. */
export function runName({ characters = [], ascension }: SavedRun): string {
  const names = characters.map((id) => characterName(id));
  const [first, second] = names;
  const party =
    first && second && names.length === 2 ? t('teammate.save.party', { first, second }) : names.join(', ');
  return joined(party, ascension && t('board.ascension', { level: ascension }));
}

export const floorAndTime = ({ floor, at }: SavedRun & { at: number }): string =>
  joined(floor && t('board.floor', { floor }), formatDateTime(at));

export const describeSave = (save: SavedRun & { at: number }): string =>
  joined(runName(save), floorAndTime(save));
