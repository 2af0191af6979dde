import type { Catalogue } from './define';

export const teammateMessages = {
  'teammate.fileTooLarge': [
    '{{path}} is over 32 MB, so it was left alone.',
    '{{path}} 超过 32 MB，未作处理。',
  ],
  'teammate.fileUnreadable': [
    '{{path}} can’t be read, so it was left alone.',
    '无法读取 {{path}}，文件保持原样。',
  ],
} satisfies Catalogue;
