import type { Cap, Prices, Role } from '#shared/contract/models';
import type { Notice } from '#shared/notice';
import type { Usage } from '#shared/usage';

/** One decision, as it is put to a model. */
export interface Question {
  /** The same for every request, so that providers can cache it. */
  system: string;
  /** Joined by line breaks. `optional` parts are dropped, the first first, to fit a small window. */
  parts: { text: string; optional?: boolean }[];
  optionCount: number;
  /** A JPEG, sent only to a model with vision. */
  screenshot?: Uint8Array;
}

export interface Answer {
  /** From 1. Absent where no reply was usable, even after asking again. */
  choice?: number;
  reason?: string;
  thinking?: string;
  unusableReplies: number;
  /** With no choice: what was wrong with the last reply, and what may help. */
  flaw?: Notice;
  /** With no choice: the provider refused this one prompt or reply, and the model is not at fault. */
  declined?: boolean;
}

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  text: string;
  screenshot?: Uint8Array;
}

export interface RequestOptions {
  signal: AbortSignal;
  /** Called with all the text so far: thinking for `choose`, the reply for `chat`. */
  onText?: (text: string) => void;
  /** Called for each request sent, also one that fails or is cancelled. */
  onUsage?: (usage: Usage) => void;
}

/** Every request counts against the budget. A fault or a cap throws a Problem; an abort throws its reason. */
export interface Model {
  readonly id: string;
  readonly name: string;
  readonly vision: boolean;
  /** Served from this machine, so best asked one thing at a time. */
  readonly local: boolean;
  readonly verified: boolean;
  /** Absent where the budget has to assume them. */
  readonly prices?: Prices;
  /** Tells apart models of one name. */
  readonly endpointName?: string;
  /** Changes with any setting that could change its answers, and with no other. */
  readonly setup?: string;
  choose(question: Question, options: RequestOptions): Promise<Answer>;
  /** Drops the oldest turns that don't fit the window. */
  chat(messages: ChatMessage[], options: RequestOptions): Promise<string>;
}

/** Infinity is no cap. */
export type CommandCaps = Partial<Record<Cap, number>>;

export interface Models {
  /** Nothing where no model is set for the role or for chat. */
  forRole(role: Role): Model | undefined;
  /** A saved model by id or name; throws a Problem that lists the saved ones. */
  saved(idOrName: string): Model;
  list(): Model[];
  /** A model named on the command line. */
  at(endpoint: { baseUrl: string; model: string; apiKey?: string }): Model;
  /** Each cap given counts this process alone, in place of the saved one. The other saved caps hold. */
  limit(caps: CommandCaps): void;
  /** Counts every model of this process at these prices. */
  setPrices(prices: Prices): void;
}
