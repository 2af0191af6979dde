import type { AnswerFormat } from '#shared/contract/models';
import type { ChatMessage, Question } from './model';

export interface WireMessage {
  role: ChatMessage['role'];
  content: string | ({ type: 'text'; text: string } | { type: 'image_url'; image_url: { url: string } })[];
}

export interface RequestBody {
  messages: WireMessage[];
  tools?: object[];
  tool_choice?: object;
  response_format?: object;
}

/** A way of asking. `forcedTool` and `jsonMode` are the constrained forms of `tool` and `json`. */
export type AskingMode = AnswerFormat | 'forcedTool' | 'jsonMode';

export const TOOL_NAME = 'choose';
const REASON_LENGTH = 160;

const BY_TOOL = `Call ${TOOL_NAME}, with a one-sentence reason.`;
const BY_JSON = 'Answer in JSON only: {"reason":"<one sentence>","choice":<option number>}';

/** The same for every decision, so that it stays in the provider's cache. */
const tools = [
  {
    type: 'function',
    function: {
      name: TOOL_NAME,
      parameters: {
        type: 'object',
        properties: { reason: { type: 'string' }, choice: { type: 'integer' } },
        required: ['reason', 'choice'],
      },
    },
  },
];

function answerSchema(optionCount: number): object {
  return {
    type: 'object',
    properties: {
      reason: { type: 'string', maxLength: REASON_LENGTH },
      choice: { type: 'integer', enum: Array.from({ length: optionCount }, (_, index) => index + 1) },
    },
    required: ['reason', 'choice'],
    additionalProperties: false,
  };
}

function answerFields(asking: AskingMode, optionCount: number): Omit<RequestBody, 'messages'> {
  switch (asking) {
    case 'schema': {
      const json_schema = { name: TOOL_NAME, strict: true, schema: answerSchema(optionCount) };
      return { response_format: { type: 'json_schema', json_schema } };
    }
    case 'tool':
      return { tools };
    case 'forcedTool':
      return { tools, tool_choice: { type: 'function', function: { name: TOOL_NAME } } };
    case 'jsonMode':
      return { response_format: { type: 'json_object' } };
    case 'json':
      return {};
  }
}

export function wireMessage({ role, text, screenshot }: ChatMessage): WireMessage {
  if (!screenshot) return { role, content: text };
  const url = `data:image/jpeg;base64,${Buffer.from(screenshot).toString('base64')}`;
  return {
    role,
    content: [
      { type: 'text', text },
      { type: 'image_url', image_url: { url } },
    ],
  };
}

/** For chat templates that have no system role: its text opens the first turn. */
export function withoutSystemRole(body: RequestBody): RequestBody {
  const [system, first, ...rest] = body.messages;
  if (system?.role !== 'system' || typeof system.content !== 'string' || !first) return body;
  const text = `${system.content}\n\n`;
  const content: WireMessage['content'] =
    typeof first.content === 'string' ? text + first.content : [{ type: 'text', text }, ...first.content];
  return { ...body, messages: [{ ...first, content }, ...rest] };
}

/** What a model is sent for a decision, less its name, output cap and thinking level. */
export function requestBody(question: Question, asking: AskingMode = 'tool'): RequestBody {
  const { system, parts, optionCount, screenshot } = question;
  const fields = answerFields(asking, optionCount);
  return {
    messages: [
      wireMessage({ role: 'system', text: `${system}\n${fields.tools ? BY_TOOL : BY_JSON}` }),
      wireMessage({ role: 'user', text: parts.map(({ text }) => text).join('\n'), screenshot }),
    ],
    ...fields,
  };
}
