import type { Catalogue } from './define';

export const coreMessages = {
  'core.unexpected': ['Something unexpected went wrong.', '出现了意外错误。'],
} satisfies Catalogue;
