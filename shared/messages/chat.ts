import type { Catalogue } from './define';

export const chatMessages = {} satisfies Catalogue;
