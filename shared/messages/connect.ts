import type { Catalogue } from './define';

export const connectMessages = {
  'connect.agentPaused': [
    'The outside agent is paused. Resume it in the Connect tab.',
    '外部智能体已暂停。可在“连接”页恢复。',
  ],
} satisfies Catalogue;
