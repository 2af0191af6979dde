import { languageColumn, practiceNames, practiceTexts } from '#shared/messages/practice-game';

export function nameOf(id: string): string {
  return practiceNames[id]?.[languageColumn()] ?? id;
}

export function textOf(id: string): string | null {
  return practiceTexts[id]?.[languageColumn()] ?? null;
}

export const powerIds: string[] = Object.keys(practiceNames).filter((id) => id.endsWith('_POWER'));
