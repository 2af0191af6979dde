/**
 * Each key holds its English and its Simplified Chinese text. `{{name}}` is a parameter.
 * A key ending in `_one` is the English singular of the same key, chosen by `count`.
 */
export type MessageTable = Record<string, readonly [english: string, chinese: string]>;
