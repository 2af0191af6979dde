import { z } from 'zod';
import { driverKind } from '#shared/contract/play';
import { orderSchema } from '#shared/orders';

export const SEAT_NOTES_FILE = 'seat.json';

/** What a seat keeps in its run's folder, to go on from after a restart. */
export const seatNotesSchema = z.object({
  driver: driverKind.optional(),
  paused: z.boolean().default(false),
  agentsPaused: z.boolean().default(false),
  orders: z.array(orderSchema).default([]),
});
export type SeatNotes = z.infer<typeof seatNotesSchema>;
