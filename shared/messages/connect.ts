import type { Catalogue } from './define';

export const connectMessages = {} satisfies Catalogue;
