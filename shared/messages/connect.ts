import type { MessageTable } from './define';

export const connectMessages = {
  'connect.agentPaused': [
    'The outside agent is paused. Resume it in the Connect tab.',
    '外部智能体已暂停。可在“接入”页恢复。',
  ],
  'connect.cannotListen': [
    'Port {{port}} can’t be opened. Choose another.',
    '无法打开端口 {{port}}，请换一个。',
  ],
  'connect.seedNeedsPractice': ['--seed needs --game practice.', '--seed 需要与 --game practice 一起使用。'],
  'connect.teammateNeedsPanel': [
    'Invite a practice teammate in the panel, and leave out --game.',
    '请在面板中邀请练习队友，并去掉 --game。',
  ],

  'connect.title': ['Outside agents', '外部智能体'],
  'connect.about': [
    'Let Claude Code, Cursor, Codex or OpenCode play through MCP. The tactician works out the choices, so the agent needs few tokens.',
    '让 Claude Code、Cursor、Codex 或 OpenCode 通过 MCP 游玩。各种选择由战术引擎算好，因此智能体只需很少的 token。',
  ],
  'connect.enabled': ['Serve MCP over HTTP', '通过 HTTP 提供 MCP'],
  'connect.enabledHint': [
    'Only programs on this computer that have the token can connect.',
    '只有本机上持有令牌的程序才能连接。',
  ],
  'connect.listening': ['Listening', '监听中'],
  'connect.port': ['Port', '端口'],
  'connect.newToken': ['New token', '更换令牌'],
  'connect.newTokenQuestion': [
    'Agents connected over HTTP are cut off, and their settings must be copied again.',
    '通过 HTTP 连接的智能体会被断开，并且需要重新复制配置。',
  ],

  'connect.setUp': ['Set up your agent', '配置你的智能体'],
  'connect.client': ['Client', '客户端'],
  'connect.seat': ['Plays as', '扮演'],
  'connect.seat.player': ['Player', '玩家'],
  'connect.seat.teammate': ['Teammate', '队友'],
  'connect.transport': ['Connection', '连接方式'],
  'connect.profile': ['Tools', '工具'],
  'connect.profile.tools': ['Options', '选项'],
  'connect.profile.code': ['Code', '代码'],
  'connect.hint.http': [
    'Needs the panel running, with HTTP switched on above.',
    '需要面板正在运行，并开启上方的 HTTP。',
  ],
  'connect.hint.stdio': [
    'Works with or without the panel, and opens no port.',
    '无论面板是否运行都可使用，不开放端口。',
  ],
  'connect.hint.tools': [
    'The agent picks from a numbered list, which takes the fewest tokens.',
    '智能体从编号列表中选择，最省 token。',
  ],
  'connect.hint.code': ['The agent writes scripts that run in a sandbox.', '智能体编写脚本，在沙箱中运行。'],
  'connect.hint.teammate': [
    'In the AI Teammate tab, set “Who plays it” to “Outside agent”.',
    '请在“AI 队友”页把“由谁操控”设为“外部智能体”。',
  ],
  'connect.config': ['Settings for {{client}}', '{{client}} 的配置'],
  'connect.copyConfig': ['Copy settings', '复制配置'],
  'connect.pasteInto': ['Add to {{file}}', '添加到 {{file}}'],

  'connect.activity': ['Connected now', '当前连接'],
  'connect.nobody': [
    'No agent is connected. Copy the settings below, restart your agent and ask it to play.',
    '还没有智能体连接。复制下方配置，重启智能体，然后让它开始游玩。',
  ],
  'connect.status.watching': ['Watching', '旁观中'],
  'connect.status.driving': ['Playing', '操作中'],
  'connect.status.paused': ['Paused', '已暂停'],
  'connect.cost': ['{{count}} calls, about {{tokens}} tokens', '{{count}} 次调用，约 {{tokens}} token'],
  'connect.cost_one': ['1 call, about {{tokens}} tokens', '1 次调用，约 {{tokens}} token'],
  'connect.pause': ['Pause agent', '暂停智能体'],
  'connect.resume': ['Resume agent', '恢复智能体'],
  'connect.calls': ['Latest calls', '最近的调用'],
  'connect.failed': ['Failed', '失败'],

  'connect.limits': ['Limits', '限制'],
  'connect.forbidden': ['Forbidden choices', '禁止的选择'],
  'connect.forbiddenHint': [
    'One name on each line: a card, relic, potion or option. In a forbidden event the agent can only leave.',
    '每行一个名称：卡牌、遗物、药水或选项。在被禁止的事件中，智能体只能离开。',
  ],
  'connect.rawInput': ['Let scripts press keys and click', '允许脚本按键和点击'],
  'connect.rawInputHint': [
    'CommunicationMod only. Raw input can do anything that you can, abandoning the run included.',
    '仅适用于 CommunicationMod。原始输入能做你能做的任何事，包括放弃本局。',
  ],

  'connect.mod': ['The mod’s own MCP service', '模组自带的 MCP 服务'],
  'connect.modSwitch': ['Switch on the mod’s service', '开启模组的服务'],
  'connect.modHint': [
    'An agent that uses it bypasses the panel. It gets no advice, its runs are not kept, and Pause can’t stop it.',
    '使用它的智能体不经过面板：得不到建议，对局不会被记录，“暂停”也对它无效。',
  ],
  'connect.modAbsent': [
    'Connect to a game with the STS2 AI Agent mod to switch its service.',
    '连接到装有 STS2 AI Agent 模组的游戏后即可开关其服务。',
  ],
} satisfies MessageTable;
