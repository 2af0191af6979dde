import type { Catalogue } from './define';

export const diagnosticsMessages = {} satisfies Catalogue;
