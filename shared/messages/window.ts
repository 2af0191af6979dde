import type { Catalogue } from './define';

export const windowMessages = {} satisfies Catalogue;
