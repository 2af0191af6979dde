import { z } from 'zod';
import { PRACTICE_ACTS } from '#shared/contract/play';

export type Payload = Record<string, unknown>;

export const actionRequest = z.looseObject({
  action: z.string(),
  card_index: z.int().nullish(),
  target_index: z.int().nullish(),
  option_index: z.int().nullish(),
  card_cid: z.union([z.int(), z.string()]).nullish(),
  x: z.int().nullish(),
  y: z.int().nullish(),
  tool: z.string().nullish(),
  mode: z.string().nullish(),
  player_id: z.string().nullish(),
  command: z.string().nullish(),
  /** The real mod can't set these two. */
  seed: z.string().nullish(),
  acts: z.int().min(1).max(PRACTICE_ACTS).nullish(),
  client_context: z.looseObject({ decision_reason: z.string().nullish() }).nullish(),
});
export type ActionRequest = z.infer<typeof actionRequest>;

/** A handler that returns nothing has completed. */
export type Progress = 'pending' | void;
export type Handler = (request: ActionRequest) => Progress | Promise<Progress>;

/** What one player's game shows. An action is offered exactly when it has a handler. */
export interface ScreenFrame {
  screen: string;
  actions: Record<string, Handler | false | undefined>;
  /** Top-level fields of `/state`. */
  sections: Payload;
}

const httpStatus = {
  invalid_request: 400,
  untrusted_origin: 403,
  forbidden_actor: 403,
  companion_session_required: 403,
  mcp_disabled: 403,
  not_found: 404,
  collection_not_found: 404,
  invalid_action: 409,
  invalid_target: 409,
  action_in_flight: 409,
  not_host: 409,
  teammate_control_failed: 409,
  invite_failed: 409,
  continue_failed: 409,
  session_not_ready: 409,
  companion_not_ready: 409,
  internal_error: 500,
  state_unavailable: 503,
  unavailable: 503,
};
export type ErrorCode = keyof typeof httpStatus;

const retryable: ErrorCode[] = [
  'action_in_flight',
  'teammate_control_failed',
  'continue_failed',
  'state_unavailable',
  'unavailable',
];

/** An error in the mod's envelope. */
export class ModRefusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Payload | null = null,
  ) {
    super(message);
  }

  static from(error: unknown): ModRefusal {
    return error instanceof ModRefusal ? error : new ModRefusal('internal_error', String(error));
  }

  get status(): number {
    return httpStatus[this.code];
  }

  toJSON(): Payload {
    const { code, message, details } = this;
    return { code, message, details, retryable: retryable.includes(code) };
  }
}

export function offered({ actions }: ScreenFrame): string[] {
  return Object.keys(actions).filter((name) => actions[name]);
}

export function perform(frame: ScreenFrame, request: ActionRequest): Progress | Promise<Progress> {
  const { action } = request;
  const handler = Object.hasOwn(frame.actions, action) && frame.actions[action];
  if (handler) return handler(request);
  throw new ModRefusal('invalid_action', `${action} is not offered now.`, { action, screen: frame.screen });
}

export function required<Field extends keyof ActionRequest>(
  request: ActionRequest,
  field: Field,
): NonNullable<ActionRequest[Field]> {
  const value = request[field];
  if (value == null) throw new ModRefusal('invalid_request', `${request.action} needs ${field}.`);
  return value;
}

/** The item that a request's index names. */
export function chosen<Item>(
  request: ActionRequest,
  items: readonly Item[],
  field: 'option_index' | 'card_index' = 'option_index',
): Item {
  const index = required(request, field);
  const item = items[index];
  if (item !== undefined) return item;
  throw new ModRefusal('invalid_target', `${field} is out of range.`, {
    [field]: index,
    count: items.length,
  });
}

export function chosenTarget(request: ActionRequest, valid: readonly number[]): number {
  const target = request.target_index;
  if (target != null && valid.includes(target)) return target;
  throw new ModRefusal('invalid_target', 'target_index is missing or not a valid target.', { valid });
}

/** Payloads that carry their place in the list. */
export function indexed<Item>(items: readonly Item[], describe: (item: Item) => Payload): Payload[] {
  return items.map((item, index) => ({ index, ...describe(item) }));
}

export function targeting(
  space: 'enemies' | 'players' | 'run.players' | false,
  valid: readonly number[] = [],
): Payload {
  return {
    requires_target: space !== false,
    target_index_space: space || null,
    valid_target_indices: space ? valid : [],
  };
}
