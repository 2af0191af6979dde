import type { MessageTable } from './define';

export const diagnosticsMessages = {
  'diagnostics.title': ['Export diagnostics', '导出诊断信息'],
  'diagnostics.about': [
    'This is all that is exported. Keys, tokens, Steam ids and your user name are left out, and nothing is sent anywhere.',
    '以下就是导出的全部内容。其中不含密钥、令牌、Steam ID 和你的用户名，也不会被发送到任何地方。',
  ],
  'diagnostics.withChat': ['Include chat', '包含聊天内容'],
  'diagnostics.withChatHint': [
    'Also your notes, the model’s reasons and the full text of errors, which may quote it.',
    '同时包含你的备注，以及可能引用聊天内容的模型理由和错误原文。',
  ],
  'diagnostics.file': ['File', '文件'],
  'diagnostics.copy': ['Copy short report', '复制简要报告'],
  'diagnostics.save': ['Save zip', '保存 zip'],
} satisfies MessageTable;
