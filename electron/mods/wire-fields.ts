/** Fields that a mod may leave out or send as null. */
import { z } from 'zod';
import { plainText } from './markup';

export const text = z
  .string()
  .nullish()
  .transform((value) => plainText(value));

export const name = text.transform((value) => value ?? '?');

export const flag = z.boolean().nullish();

export const number = z
  .number()
  .nullish()
  .transform((value) => value ?? undefined);

export function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[], unknown> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}
