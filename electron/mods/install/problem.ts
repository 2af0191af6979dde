import { type Notice, Problem } from '#shared/notice';
import type { MessageKey, Params } from '#shared/text';

type Name<Key = MessageKey> = Key extends `teammate.${infer Rest}` ? Rest : never;

export const notice = (name: Name, params?: Params, detail?: string): Notice => ({
  message: { key: `teammate.${name}`, params },
  detail,
});

export const problem = (name: Name, params?: Params, detail?: string): Problem =>
  new Problem(notice(name, params, detail));
