import { ANCIENTS } from './ancients';
import { ANY_ACT_EVENTS } from './any-act';
import type { EventDefs } from './event';
import { GLORY_EVENTS } from './glory';
import { HIVE_EVENTS } from './hive';
import { OVERGROWTH_EVENTS } from './overgrowth';
import { UNDERDOCKS_EVENTS } from './underdocks';

/** The events that an unknown room can hold. */
export const ROOM_EVENTS: EventDefs = {
  ...OVERGROWTH_EVENTS,
  ...UNDERDOCKS_EVENTS,
  ...HIVE_EVENTS,
  ...GLORY_EVENTS,
  ...ANY_ACT_EVENTS,
};

/** Every event and ancient, by the game's id. */
export const EVENTS: EventDefs = { ...ROOM_EVENTS, ...ANCIENTS };
