import { Problem } from '#shared/notice';
import type { ChatMessage, Question } from './model';
import { type AskingMode, type RequestBody, requestBody, wireMessage } from './request-body';

/** On the high side for English, Chinese and figures alike, until a model's own counts are known. */
export const USUAL_TOKENS_PER_BYTE = 0.4;
export const MOST_TOKENS_PER_BYTE = 1.1;
/** The least room in which an answer is worth asking for. */
export const LEAST_OUTPUT = 200;
const SCREENSHOT_TOKENS = 1500;
const MESSAGE_TOKENS = 12;

export interface WindowRoom {
  contextWindow: number;
  tokensPerByte: number;
  /** The output cap, where the window allows it. */
  wanted: number;
}

export interface FittedRequest {
  body: RequestBody;
  promptTokens: number;
  outputCap: number;
}

export function measure({ messages, tools }: RequestBody): { bytes: number; screenshots: number } {
  const parts = messages.flatMap<{ text: string } | { image_url: object }>(({ content }) =>
    typeof content === 'string' ? [{ text: content }] : content,
  );
  const texts = parts.flatMap((part) => ('text' in part ? [part.text] : []));
  const bytes = Buffer.byteLength(texts.join('') + (tools ? JSON.stringify(tools) : ''));
  return { bytes, screenshots: parts.length - texts.length };
}

function estimateTokens(body: RequestBody, tokensPerByte: number): number {
  const { bytes, screenshots } = measure(body);
  return (
    Math.ceil(bytes * tokensPerByte) + screenshots * SCREENSHOT_TOKENS + body.messages.length * MESSAGE_TOKENS
  );
}

const promptRoom = ({ contextWindow, wanted }: WindowRoom): number =>
  contextWindow - Math.max(LEAST_OUTPUT, Math.min(wanted, contextWindow / 4));

/** The first body that leaves good room for the answer, else the last if it leaves any. */
function firstFitting(bodies: RequestBody[], room: WindowRoom): FittedRequest {
  const { contextWindow, tokensPerByte, wanted } = room;
  const body =
    bodies.find((each) => estimateTokens(each, tokensPerByte) <= promptRoom(room)) ?? bodies.at(-1);
  const promptTokens = body ? estimateTokens(body, tokensPerByte) : 0;
  const needed = promptTokens + LEAST_OUTPUT;
  if (!body || needed > contextWindow) {
    throw new Problem({
      message: { key: 'models.windowTooSmall', params: { needed, contextWindow } },
      next: 'openSettings',
    });
  }
  return { body, promptTokens, outputCap: Math.min(wanted, contextWindow - promptTokens) };
}

/** Gives up the screenshot first, then the optional parts in their order. */
export function fitQuestion(question: Question, asking: AskingMode, room: WindowRoom): FittedRequest {
  const optional = question.parts.filter((part) => part.optional);
  const shorter = Array.from({ length: optional.length + 1 }, (_, count) => ({
    ...question,
    screenshot: undefined,
    parts: question.parts.filter((part) => !optional.slice(0, count).includes(part)),
  }));
  return firstFitting(
    [question, ...shorter].map((each) => requestBody(each, asking)),
    room,
  );
}

/** Some chat templates refuse two turns in a row from one side, as after a question that got no reply. */
function alternating(turns: ChatMessage[]): ChatMessage[] {
  const joined: ChatMessage[] = [];
  for (const turn of turns) {
    const before = joined.at(-1)?.role === turn.role ? joined.pop() : undefined;
    joined.push(before ? { ...turn, text: `${before.text}\n\n${turn.text}` } : turn);
  }
  return joined;
}

/** Keeps the system message and as many of the newest turns as fit, starting on one of the player's. */
export function fitChat(messages: ChatMessage[], room: WindowRoom): FittedRequest {
  const bodyOf = (kept: ChatMessage[]): RequestBody => ({ messages: kept.map(wireMessage) });
  const system = messages.filter(({ role }) => role === 'system');
  const turns = messages.filter(({ role }) => role !== 'system');
  let free = promptRoom(room) - estimateTokens(bodyOf(system), room.tokensPerByte);
  let first = Math.max(0, turns.length - 1);
  for (const [index, turn] of [...turns.entries()].reverse()) {
    free -= estimateTokens(bodyOf([turn]), room.tokensPerByte);
    if (free < 0) break;
    if (turn.role === 'user') first = index;
  }
  const kept = [...system, ...alternating(turns.slice(first))];
  return firstFitting([bodyOf(kept), bodyOf(kept.map(({ role, text }) => ({ role, text })))], room);
}
