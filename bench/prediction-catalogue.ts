import type { Card, Named } from '#shared/snapshot';
import { cardType } from '../electron/mods/enums';
import { plainText } from '../electron/mods/markup';
import { readRecordingText } from '../testing/recordings';

interface Entry {
  id: string;
  name: string;
  description: string | null;
  type?: string;
  vars?: { name: string; base_value: number }[];
}

/** The game's own list, without its placeholders for tests and for removed things. */
function entries(source: 'mod-data-route-zh' | 'spire-codex-en', kind: string): Entry[] {
  const all = JSON.parse(readRecordingText(`static/${source}/${kind}.json.gz`)) as Entry[];
  return all.filter(({ id }) => !/^(MOCK|DEPRECATED)_/.test(id));
}

function textOf({ description }: Entry): string | undefined {
  const icons = (_: string, kind: string, count: string): string =>
    (kind === 'star' ? '★' : '⚡').repeat(Number(count));
  return plainText(description?.replace(/\[(energy|star):(\d+)\]/g, icons));
}

export function catalogue(kind: 'powers' | 'relics' | 'potions'): Named[] {
  return entries('mod-data-route-zh', kind).map(({ id, name }) => ({ id, name }));
}

/** Every relic with its text, once in each language. */
export function relicTexts(): Named[] {
  const all = [...entries('spire-codex-en', 'relics'), ...entries('mod-data-route-zh', 'relics')];
  return all.map((entry) => ({ id: entry.id, name: entry.name, text: textOf(entry) }));
}

/** Every card of the game, in the three ways that a mod may report it. */
export function catalogueCards(): Record<'vars' | 'english' | 'chinese', Card>[] {
  const english = new Map(entries('spire-codex-en', 'cards').map((entry) => [entry.id, textOf(entry)]));
  return entries('mod-data-route-zh', 'cards').map((entry) => {
    const card = { key: entry.id, id: entry.id, name: entry.name, cost: 1, type: cardType(entry.type ?? '') };
    const vars = Object.fromEntries(
      (entry.vars ?? []).map(({ name, base_value }) => [name, { base: base_value }]),
    );
    return {
      vars: { ...card, vars },
      english: { ...card, text: english.get(entry.id) },
      chinese: { ...card, text: textOf(entry) },
    };
  });
}
