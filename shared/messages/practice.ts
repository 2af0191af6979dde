import type { Catalogue } from './define';

export const practiceMessages = {} satisfies Catalogue;
