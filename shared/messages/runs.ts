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
  'runs.tooLarge': [
    'This run’s journal is over 20 MB, which is too large to export here. Copy the file instead: {{file}}',
    '这一局的记录超过 20 MB，无法在此导出。请直接复制文件：{{file}}',
  ],
  'runs.inUse': [
    'This run is still open in the game, so it was not deleted.',
    '这一局仍在游戏中进行，因此没有删除。',
  ],
  'runs.view': ['View', '视图'],
  'runs.history': ['History', '历史'],
  'runs.none': ['No runs yet', '还没有对局'],
  'runs.noneText': [
    'Every run that Spiremate plays is kept here, decision by decision.',
    'Spiremate 游玩的每一局都会逐步记录在这里。',
  ],
  'runs.goPlay': ['Play a run', '去玩一局'],
  'runs.unreadable': [
    "{{count}} runs can't be read: damaged, or saved by a newer version. They are left on disk.",
    '有 {{count}} 局无法读取（已损坏或由更新版本保存），文件仍保留在磁盘上。',
  ],
  'runs.unreadable_one': [
    "One run can't be read: damaged, or saved by a newer version. It is left on disk.",
    '',
  ],
  'runs.diskUsed': [
    '{{count}} runs, {{size}} on disk. Nothing is deleted unless you ask.',
    '共 {{count}} 局，占用 {{size}}。除非你删除，否则会一直保留。',
  ],
  'runs.diskUsed_one': ['One run, {{size}} on disk. Nothing is deleted unless you ask.', ''],
  'runs.run': ['Run', '对局'],
  'runs.atAscension': ['{{name}} A{{ascension}}', '{{name}} 进阶 {{ascension}}'],
  'runs.victory': ['Victory', '胜利'],
  'runs.defeat': ['Defeat', '失败'],
  'runs.ended': ['Ended', '已结束'],
  'runs.unfinished': ['Unfinished', '未完成'],
  'runs.teammate': ['Teammate', '队友'],
  'runs.practice': ['Practice', '练习'],
  'runs.noModel': ['No model', '未用模型'],
  'runs.free': ['free', '免费'],
  'runs.tokenCount': ['{{tokens}} tokens', '{{tokens}} token'],
  'runs.floor': ['Floor', '层'],
  'runs.onFloor': ['{{value}} on floor {{floor}}', '第 {{floor}} 层：{{value}}'],
  'runs.hp': ['HP', '生命'],
  'runs.cost': ['Cost', '费用'],
  'runs.tokens': ['Tokens', 'Token'],
  'runs.all': ['All runs', '全部对局'],
  'runs.export': ['Export', '导出'],
  'runs.delete': ['Delete run', '删除对局'],
  'runs.deleteTitle': ['Delete this run?', '删除这一局？'],
  'runs.deleteText': [
    "Its decisions and chat are deleted for good. The game's own saves are not touched.",
    '它的决策和聊天记录将被永久删除。游戏存档不受影响。',
  ],
  'runs.decision': ['Decision', '决策'],
  'runs.decisionOf': ['Decision {{number}} of {{total}}', '第 {{number}}/{{total}} 个决策'],
  'runs.previous': ['Previous decision', '上一个决策'],
  'runs.next': ['Next decision', '下一个决策'],
} satisfies Catalogue;
