import type { Catalogue } from './define';

export const practiceMessages = {
  'practice.running': ['The practice game is running. Ctrl+C ends it.', '练习游戏正在运行。按 Ctrl+C 结束。'],
  'practice.modsOff': [
    "This profile's settings.save doesn't enable mods, so the practice game answers nothing.",
    '此存档的 settings.save 未启用模组，因此练习游戏不会有任何响应。',
  ],
  'practice.portBusy': [
    "The practice game can't listen on port {{port}}. Name another port, or none to get a free one.",
    '练习游戏无法监听端口 {{port}}。请换一个端口，或不指定端口以自动选择。',
  ],
  'practice.unknownFlag': [
    "The practice game doesn't know the flag {{name}}.",
    '练习游戏不认识参数 {{name}}。',
  ],
  'practice.badValue': [
    '"{{value}}" is not a valid value for {{name}}.',
    '“{{value}}”不是 {{name}} 的有效值。',
  ],
} satisfies Catalogue;
