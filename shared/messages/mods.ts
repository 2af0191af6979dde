import type { Catalogue } from './define';

export const modsMessages = {} satisfies Catalogue;
