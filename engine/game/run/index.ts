// All that the tactician and the practice game use of a run.
export { nextEncounters } from './acts';
export { editable } from './belongings';
export { EVENTS } from './events';
export type { EventDef } from './events/event';
export type { ActMap, MapNode, NodeKind } from './map';
export type * from './outcomes';
export { page } from './outcomes';
export * from './play';
export { potionOutcome } from './potions';
export { PICKUPS } from './relics/pickups';
export { isLocked } from './rooms/options';
export { SPHERE_SIDE } from './rooms/sphere';
export * from './save';
export * from './start';
export type * from './state';
export { screenOf } from './state';
export { reachableNodes } from './travel';
