import type { Catalogue } from './define';
import { uiMessages } from './ui';

export const windowMessages = {
  ...uiMessages,
  'window.tabs': ['Panel', '面板'],
  'window.tab.play': ['Play', '游玩'],
  'window.tab.chat': ['Chat', '对话'],
  'window.tab.teammate': ['AI Teammate', 'AI 队友'],
  'window.tab.runs': ['Runs', '战绩'],
  'window.tab.connect': ['Connect', '接入'],
  'window.tab.settings': ['Settings', '设置'],
  'window.lost': [
    'This page has lost Spiremate. Start it again, and open the address that it prints.',
    '此页面与 Spiremate 的连接已断开。请重新启动，并打开它显示的地址。',
  ],
} satisfies Catalogue;
