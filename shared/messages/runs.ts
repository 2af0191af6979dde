import type { Catalogue } from './define';

export const runsMessages = {
  'runs.damaged': [
    "This run's journal has lost its first line and can't be read.",
    '这一局的日志缺少首行，无法读取。',
  ],
  'runs.newer': [
    'This run was saved by a newer Spiremate. Update to open it.',
    '这一局由更新版本的 Spiremate 保存，请升级后再打开。',
  ],
  'runs.missing': ['That run is no longer on disk.', '这一局已不在磁盘上。'],
  'runs.writeFailed': [
    "The run's journal can't be written; the disk may be full. Play goes on, but these decisions are not kept.",
    '无法写入对局日志，磁盘可能已满。游玩会继续，但这些决策不会被保存。',
  ],
  'runs.inUse': [
    'This run is still open in the game, so it was not deleted.',
    '这一局仍在游戏中进行，因此没有删除。',
  ],
} satisfies Catalogue;
