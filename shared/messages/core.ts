import type { Catalogue } from './define';

export const coreMessages = {
  'core.unexpected': ['Something unexpected went wrong.', '出现了意外错误。'],
  'core.notJson': ['This is not valid JSON.', '这不是有效的 JSON。'],
  'core.jsonTooLarge': [
    'The JSON is over the limit of {{limit}} million characters.',
    'JSON 超过了 {{limit}} 百万字符的上限。',
  ],
  'core.jsonTooDeep': [
    'The JSON is nested more than {{limit}} levels deep.',
    'JSON 的嵌套超过了 {{limit}} 层。',
  ],
  'core.badRequest': ['The panel could not accept that input.', '面板无法接受该输入。'],
} satisfies Catalogue;
