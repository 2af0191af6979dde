import type { Catalogue } from './define';

export const teammateMessages = {} satisfies Catalogue;
