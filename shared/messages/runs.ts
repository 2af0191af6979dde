import type { Catalogue } from './define';

export const runsMessages = {} satisfies Catalogue;
