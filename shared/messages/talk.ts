import type { MessageTable } from './define';

export const talkMessages = {
  'talk.sentence': ['{{text}}.', '{{text}}。'],
  'talk.comma': [', ', '、'],
  'talk.ended': ['Taken back: {{list}}.', '已撤回：{{list}}。'],
  'talk.noneStood': ['No such order was standing.', '目前没有这样的指令。'],
  'talk.whenResumed': ['That starts once you resume me.', '你让我继续后就照办。'],
  'talk.asAdvice': ['My advice will follow that.', '我的建议会照此调整。'],
  'talk.undo': ['Undo', '撤销'],
  'talk.undone': ['Undone. The orders are as they were before.', '已撤销，指令恢复原样。'],
  'talk.nothingToUndo': ['There is nothing to undo.', '没有可以撤销的指令。'],
  'talk.didYouMean': [
    'I’m not sure what you mean. Is it one of these?',
    '我不确定你的意思，是下面这些之一吗？',
  ],
  'talk.didYouMean_one': ['I’m not sure what you mean. Is it this?', '我不确定你的意思，是下面这个吗？'],
  'talk.notAnOrder': [
    'I heard no order in that. Try “focus the left one”, “avoid elites” or “what’s your plan?”.',
    '我没听出指令。可以试试“集火左边的”“避开精英”或“你打算怎么打？”。',
  ],
  'talk.paused': ['Paused. Say “resume” when you want me to go on.', '已暂停。想让我继续就说“恢复”。'],
  'talk.alreadyPaused': ['I’m already paused.', '我已经暂停了。'],
  'talk.stillPaused': [
    'I’m paused. Say “resume” when you want me to go on.',
    '我还在暂停中。想让我继续就说“恢复”。',
  ],
  'talk.notPlaying': ['I’m not playing just now.', '我现在没有在替你游玩。'],
  'talk.goingOn': ['Going ahead.', '我这就继续。'],
  'talk.plan': ['My plan: {{plan}}.', '我的打算：{{plan}}。'],
  'talk.played': ['I chose {{plan}}.', '我选的是：{{plan}}。'],
  'talk.noPlan': ['I have nothing to choose just now.', '我现在没有需要做的选择。'],
  'talk.why': ['The reason: {{why}}.', '理由：{{why}}。'],
  'talk.noWhy': ['I saw nothing better.', '我没看到更好的选择。'],
  'talk.youFirst': ['Play {{plays}} first, and I’ll follow.', '你先打出{{plays}}，我随后跟上。'],
  'teammate.wait.playerFirst': ['Waiting for you to play first', '等你先出牌'],
  'talk.unverified': [
    '{{model}} has not passed its test, so the tactician plays and answers alone.',
    '{{model}} 还没有通过测试，因此由战术引擎单独操控和回答。',
  ],
  'talk.testModel': ['Test the model', '测试模型'],
  'talk.steer': ['What you told the AI', '你对 AI 说过的话'],
  'talk.from.ai': ['AI: ', 'AI：'],

  'talk.cannot.alone': [
    '“{{order}}” needs a teammate, so I can’t follow it.',
    '“{{order}}”需要有队友，所以无法照办。',
  ],
  'talk.cannot.gone': [
    'I can’t follow “{{order}}”, as that enemy is gone.',
    '那个敌人已经不在了，无法照办“{{order}}”。',
  ],
  'talk.cannot.lastEnemy': [
    'I can’t follow “{{order}}”, as no other enemy is left.',
    '已经没有别的敌人了，无法照办“{{order}}”。',
  ],
  'talk.cannot.noRoom': [
    'I can’t follow “{{order}}”, as no path from here leads to one in this act.',
    '本幕已没有通往那里的路，无法照办“{{order}}”。',
  ],
  'talk.but.everyPath': [
    'Every path from here has at least one, though.',
    '不过从这里出发，每条路上都至少有一个。',
  ],
  'talk.but.following': [
    'I follow your vote on the map, though, so that counts only if you tell me to lead.',
    '不过地图上我跟随你的投票，只有让我带路时才会生效。',
  ],
  'talk.but.noVulnerable': [
    'I have no card that applies Vulnerable yet, though.',
    '不过我还没有能施加易伤的牌。',
  ],
  'talk.broke': ['I can’t keep to “{{order}}” here: {{plan}}.', '这里没法遵守“{{order}}”：{{plan}}。'],
} as const satisfies MessageTable;
