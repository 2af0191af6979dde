import type { Catalogue } from './define';

export const modelsMessages = {} satisfies Catalogue;
