import { t } from '#shared/text';

const known = ['IRONCLAD', 'SILENT', 'DEFECT', 'REGENT', 'NECROBINDER', 'WATCHER'] as const;

export function characterName(id: string): string {
  const match = known.find((name) => name === id.replace(/^THE_/, ''));
  return match ? t(`board.character.${match}`) : id;
}
