import { z } from 'zod';
import type { Notice } from '../notice';

/** A request from the window. `output` exists only as a type. */
export interface Command<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
}

/** `command(schema)` answers nothing; `command(schema, returns<T>())` answers a T. */
export function command<Input extends z.ZodType, Output = void>(
  input: Input,
  output?: Output,
): Command<Input, Output> {
  return { input, output };
}

export const returns = <Output>(): Output | undefined => undefined;

export const noInput = z.undefined();

export type Handlers<Commands extends Record<string, Command>> = {
  [Name in keyof Commands]: Commands[Name] extends Command<infer Input, infer Output>
    ? (input: z.output<Input>) => Output | Promise<Output>
    : never;
};

export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; notice: Notice };
