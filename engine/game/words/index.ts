// The names and texts of the game's content, in English and Chinese, worded from its records.
export * from './card-numbers';
export * from './items';
export * from './outcomes';
export { orbName } from './parts';
export { inLanguage, nameOf } from './phrasing';
export { powerName, powerText, shownCounter } from './powers';
