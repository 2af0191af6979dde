import type { Catalogue } from './define';

export const tacticianMessages = {} satisfies Catalogue;
