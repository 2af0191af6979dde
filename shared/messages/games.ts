import type { Catalogue } from './define';

export const gamesMessages = {} satisfies Catalogue;
