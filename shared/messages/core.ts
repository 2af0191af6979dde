import type { MessageTable } from './define';

export const coreMessages = {
  'core.unexpected': ['Something unexpected went wrong.', '出现了意外错误。'],
  'core.notJson': ['This is not valid JSON.', '这不是有效的 JSON。'],
  'core.jsonTooLarge': [
    'The JSON is over the limit of {{limit}} million characters.',
    'JSON 超过了 {{limit}} 百万字符的上限。',
  ],
  'core.jsonTooManyValues': [
    'The JSON holds more than {{limit}} values.',
    'JSON 中的值超过了 {{limit}} 个。',
  ],
  'core.jsonTooDeep': [
    'The JSON is nested more than {{limit}} levels deep.',
    'JSON 的嵌套超过了 {{limit}} 层。',
  ],
  'core.foreignFolder': [
    'Spiremate needs the folder {{folder}}, which belongs to another user. Ask them to remove it.',
    'Spiremate 需要使用文件夹 {{folder}}，但它属于另一位用户。请让对方将其删除。',
  ],
  'core.noRelayWhenPortable': [
    'The game can’t start the portable Spiremate, which unpacks to a new folder each time. Use the installer.',
    '便携版 Spiremate 每次都会解压到新的文件夹，游戏无法启动它。请改用安装版。',
  ],
  'core.noStdioWhenPortable': [
    'A client can’t start this copy of Spiremate, which unpacks to a new folder each time. Choose HTTP instead.',
    '当前这个 Spiremate 每次都会解压到新的文件夹，客户端无法启动它。请改选 HTTP。',
  ],
  'core.badRequest': ['The panel could not accept that input.', '面板无法接受该输入。'],

  'storage.damaged': [
    '{{file}} was damaged. What could be read of it is in use, and a copy is kept as {{copy}}.',
    '{{file}} 已损坏。其中能读出的部分仍在使用，原文件的副本保存为 {{copy}}。',
  ],
  'storage.badFields': [
    '{{file}} has no valid value for {{fields}}. All the rest is in use, and a copy is kept as {{copy}}.',
    '{{file}} 中 {{fields}} 的值无效。其余内容照常使用，原文件的副本保存为 {{copy}}。',
  ],
  'storage.capsClosed': [
    'Check your budget in Settings. A cap that could not be read is 0 until you set it again.',
    '请在设置中检查预算。无法读取的上限在你重新设置之前按 0 计。',
  ],
  'storage.newer': [
    '{{file}} is from a newer Spiremate and was left alone. Update Spiremate to save changes to it.',
    '{{file}} 来自更新版本的 Spiremate，未作改动。请更新 Spiremate 后再保存更改。',
  ],
  'storage.unreadable': [
    '{{file}} can’t be opened and was left alone. Your changes will be saved as soon as it can be.',
    '无法打开 {{file}}，未作改动。一旦可以打开，你的更改就会保存。',
  ],
  'storage.notSaved': [
    '{{file}} can’t be saved just now. Keep Spiremate open, and it will be saved as soon as it can be.',
    '暂时无法保存 {{file}}。请保持 Spiremate 开启，一旦可以写入就会自动保存。',
  ],
  'storage.overtaken': [
    'Another Spiremate changed {{file}} first, and one of your changes no longer fits.',
    '另一个 Spiremate 先修改了 {{file}}，你的一项更改已不再适用。',
  ],
  'storage.tooLarge': ['{{file}} is full, so that change was not made.', '{{file}} 已满，因此未作此更改。'],
} satisfies MessageTable;
