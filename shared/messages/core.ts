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
  'core.foreignFolder': [
    'Spiremate needs the folder {{folder}}, which belongs to another user. Ask them to remove it.',
    'Spiremate 需要使用文件夹 {{folder}}，但它属于另一位用户。请让对方将其删除。',
  ],
  'core.badRequest': ['The panel could not accept that input.', '面板无法接受该输入。'],
} satisfies Catalogue;
