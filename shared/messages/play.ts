import type { Catalogue } from './define';

export const playMessages = {} satisfies Catalogue;
