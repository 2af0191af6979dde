import { practiceNames, practiceTexts } from '#shared/messages/practice-game';
import { currentLanguage } from '#shared/text';

const column = (): 0 | 1 => (currentLanguage() === 'zh' ? 1 : 0);

export function nameOf(id: string): string {
  return practiceNames[id]?.[column()] ?? id;
}

export function textOf(id: string): string | null {
  return practiceTexts[id]?.[column()] ?? null;
}

export const powerIds: string[] = Object.keys(practiceNames).filter((id) => id.endsWith('_POWER'));
