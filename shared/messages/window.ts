import { boardMessages } from './board';
import type { MessageTable } from './define';
import { insightMessages } from './insight';
import { playTabMessages } from './play-tab';
import { uiMessages } from './ui';

export const windowMessages = {
  ...uiMessages,
  ...boardMessages,
  ...playTabMessages,
  ...insightMessages,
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

  'window.noGame': ['No game connected', '未连接游戏'],
  'window.arena': ['The arena is running: {{done}} of {{total}}', '竞技场进行中：{{done}} / {{total}}'],
  'window.looking': ['Looking for the game', '正在寻找游戏'],
  'window.practiceGame': ['Practice game', '练习游戏'],
  'window.sts1': ['Slay the Spire', '杀戮尖塔'],
  'window.sts2': ['Slay the Spire 2', '杀戮尖塔 2'],
  'window.youPlay': ['You are in control', '由你操作'],
  'window.teammate': ['Teammate', '队友'],
  'window.budget': ['Budget', '预算'],
  'window.cap.requests': ['{{used}} / {{limit}} req.', '{{used}} / {{limit}} 次'],
  'window.cap.tokens': ['{{used}} / {{limit}} tok.', '{{used}} / {{limit}} tok.'],
  'window.cap.dollars': ['{{used}} / {{limit}}', '{{used}} / {{limit}}'],
  'window.uncapped': ['{{requests}} req., no cap', '{{requests}} 次，无上限'],
  'window.pause': ['Pause', '暂停'],
  'window.pin': ['Pin on top', '窗口置顶'],
  'window.mini': ['Mini view', '迷你视图'],
  'window.full': ['Full view', '完整视图'],
  'window.show': ['Show Spiremate', '显示 Spiremate'],
  'window.openHome': ['Open the data folder', '打开数据文件夹'],
  'window.quit': ['Quit', '退出'],
  'window.stopped': ['Spiremate has stopped playing', 'Spiremate 已停止游玩'],
  'window.gameGone': ['The game is no longer connected.', '游戏连接已断开。'],
  'window.agentSilent': ['The outside agent has gone silent.', '外部智能体没有响应。'],
  'window.mini.empty': ['Connect a game to see advice here.', '连接游戏后，这里会显示建议。'],

  'window.settings': ['Window', '窗口'],
  'window.language': ['Language', '语言'],
  'window.language.system': ['System', '跟随系统'],
  'window.pin.hint': [
    'Stays over a windowed or borderless game, but not over exclusive full screen.',
    '可显示在窗口化或无边框游戏之上，独占全屏时无效。',
  ],
  'window.notify': ['Notify me when play stops', '游玩停止时通知我'],
  'window.closeToTray': ['Close to the tray', '关闭时收进托盘'],
  'window.closeToTray.hint': ['Play goes on after you close the window.', '关闭窗口后游玩仍会继续。'],
  'window.toggleHotkey': ['Hotkey to show or hide', '显示或隐藏的热键'],
  'window.pauseHotkey': ['Hotkey to pause', '暂停的热键'],
  'window.hotkey.none': ['None', '无'],
  'window.hotkey.press': [
    'Press a function key, or Ctrl or Alt with a key.',
    '请按功能键，或 Ctrl、Alt 加其他键。',
  ],
  'window.hotkey.clear': ['Remove this hotkey', '移除此热键'],
  'window.hotkey.taken': [
    'Another program holds these keys. Choose others.',
    '这组按键已被其他程序占用，请换一组。',
  ],
  'window.hotkey.duplicate': ['These keys already pause. Choose others.', '这组按键已用于暂停，请换一组。'],
  'window.hotkey.mod': ['The mod uses F7 and F8. Choose other keys.', '模组占用了 F7 和 F8，请换一组按键。'],
  'window.hotkey.invalid': [
    'Use a function key, or hold Ctrl or Alt with another key.',
    '请使用功能键，或按住 Ctrl 或 Alt 再按其他键。',
  ],
  'window.browserOnly': [
    'Pinning, the tray, notifications and hotkeys are in the desktop app only.',
    '置顶、托盘、通知和热键仅在桌面应用中可用。',
  ],

  'window.cli.downloading': ['Downloading Electron, once only…', '正在下载 Electron（仅需一次）…'],
  'window.cli.noElectron': [
    'Electron could not be downloaded, so the panel is served to your browser instead.',
    '无法下载 Electron，面板将改在浏览器中提供。',
  ],
  'window.cli.noDisplay': [
    'There is no display for a window, so the panel is served to a browser instead.',
    '没有可用的显示器，面板将改在浏览器中提供。',
  ],
  'window.cli.noWindow': [
    'Electron could not open a window, so the panel is served to your browser instead.',
    'Electron 无法打开窗口，面板将改在浏览器中提供。',
  ],
  'window.cli.serving': [
    'Open {{url}} in your browser. Ctrl+C quits.',
    '请在浏览器中打开 {{url}} ，按 Ctrl+C 退出。',
  ],
} satisfies MessageTable;
