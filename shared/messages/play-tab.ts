import type { MessageTable } from './define';

/** The words of the Play tab and of first launch. */
export const playTabMessages = {
  'welcome.title': ['Climb the Spire with an AI', '和 AI 一起攀登高塔'],
  'welcome.text': [
    'Let it play, ask for advice, or invite it as your teammate.',
    '让它代打、向它请教，或邀请它成为你的联机队友。',
  ],
  'welcome.practice': ['Watch a practice run', '观看一局练习'],
  'welcome.practice.hint': [
    'One short act. Needs no game and no API key.',
    '简短的一幕，无需游戏，也无需 API 密钥。',
  ],
  'welcome.practice.withModel': [
    'One short act, played by {{model}}. Needs no game.',
    '简短的一幕，由 {{model}} 游玩，无需游戏。',
  ],
  'welcome.checklist': ['Connect the real game', '连接真实游戏'],
  'welcome.choose': ['Pick a character', '选择角色'],
  'welcome.gameFound': ['Install Slay the Spire 2', '安装《杀戮尖塔 2》'],
  'welcome.modInstalled': ['Install the STS2 AI Agent mod', '安装 STS2 AI Agent 模组'],
  'welcome.modInstalled.hint': [
    'With mods on, the game keeps separate saves. It copies your progress into them the first time.',
    '启用模组后游戏会使用另一套存档，第一次启动时会把你的进度复制过去。',
  ],
  'welcome.modEnabled': ['Accept the game’s warning and enable the mod', '接受游戏的警告，并启用模组'],
  'welcome.gameRunning': ['Start the game with Play with Mods', '通过“Play with Mods”启动游戏'],
  'welcome.modelSet': ['Add a model and test it', '添加并测试模型'],
  'welcome.modelSet.hint': [
    'Optional: without one, the tactician plays for free.',
    '可选：没有模型时，由内置的战术引擎独自游玩，完全免费。',
  ],
  'welcome.setModel': ['Set up a model', '设置模型'],
  'welcome.other': ['Another address or mod', '其他地址或模组'],

  'playTab.connectTo': ['Connect to {{mod}} at {{address}}', '连接 {{address}} 上的 {{mod}}'],
  'playTab.newPractice': ['New practice run', '再练一局'],
  'playTab.leavePractice': ['Leave practice', '退出练习'],
  'playTab.otherGames': ['Another game is running too.', '还有另一个游戏在运行。'],
  'playTab.leave.title': ['Leave this practice run?', '退出这局练习？'],
  'playTab.leave.text': [
    'It can’t be continued later. Its decisions stay under Runs.',
    '退出后无法继续，但其决策记录会保留在“战绩”中。',
  ],

  'playTab.start': ['Start', '开始'],
  'playTab.resume': ['Resume', '继续'],
  'playTab.step': ['Step', '单步'],
  'playTab.step.hint': ['Play one decision, then pause', '执行一个决策后暂停'],
  'playTab.advise': ['Advise', '建议'],
  'playTab.advise.hint': [
    'Get advice as you play. Nothing is played for you',
    '你来游玩，它只给建议，不做任何操作',
  ],
  'playTab.noBoard': ['No board yet', '还没有局面'],

  'playTab.newRun': ['New run', '新的一局'],
  'playTab.character': ['Character', '角色'],
  'playTab.ascension': ['Ascension', '进阶'],
  'playTab.ascension.game': ['Unchanged', '保持不变'],
  'playTab.mode': ['Mode', '模式'],
  'playTab.mode.standard': ['Standard', '标准'],
  'playTab.mode.blitz': ['Blitz', '闪电'],
  'playTab.mode.dread': ['Dread', '恐惧'],
  'playTab.mode.custom': ['Custom', '自定义'],
  'playTab.seed': ['Seed', '种子'],
  'playTab.seed.random': ['Random', '随机'],
  'playTab.runs': ['Runs in a row', '连续局数'],
  'playTab.series': [
    'This is run {{number}} of {{runs}} in a row.',
    '这是连续 {{runs}} 局中的第 {{number}} 局。',
  ],
  'playTab.again': ['Play again', '再来一局'],
  'playTab.again.hint': [
    'Saves the score and unlocks, then plays a new run as the same character.',
    '先保存分数和解锁内容，再以同一角色开始新的一局。',
  ],
  'playTab.startRun': ['Start a run', '开始一局'],
  'playTab.savedRun': ['The game has a saved run', '游戏中有存档'],
  'playTab.savedRun.text': [
    'Spiremate never abandons a run. For a new one, abandon this one yourself in the game.',
    'Spiremate 从不放弃对局。若想开新局，请自行在游戏中放弃这一局。',
  ],
  'playTab.continue': ['Continue with autoplay', '自动游玩此存档'],
  'playTab.startInGame': ['Start a run in the game', '请在游戏中开始一局'],
  'playTab.startInGame.text': [
    '{{mod}} can’t start one from here. Once you are in, press Start or Advise.',
    '{{mod}} 无法从这里开始新局。进入对局后，按“开始”或“建议”。',
  ],

  'playTab.closed.title': ['The game has closed', '游戏已关闭'],
  'playTab.closed.text': [
    'Start it again with Play with Mods and continue the run. Its history and your orders are kept.',
    '请通过“Play with Mods”重新启动游戏并继续这一局。对局记录和你的指令都已保留。',
  ],
  'playTab.closed.autoplay': [
    'Autoplay goes on as soon as the run is open again. Press Pause if you would rather play it yourself.',
    '这一局重新打开后，自动游玩会立即继续。若想自己玩，请按“暂停”。',
  ],
  'playTab.closed.dismiss': ['Stop waiting', '不再等待'],
  'playTab.recommended': ['Recommended', '推荐'],
  'playTab.advice': ['Advice', '建议'],
  'playTab.adviceBy': ['{{name}} recommends the marked choice.', '{{name}} 建议选择标出的一项。'],
  'playTab.playThis': ['Play this: {{label}}', '执行：{{label}}'],
  'playTab.moves': ['Moves', '操作'],
  'playTab.dies': ['You die', '会死亡'],

  'playTab.show': ['Show', '显示'],
  'playTab.deck': ['Deck', '牌组'],
  'playTab.relics': ['Relics', '遗物'],
  'playTab.steer': ['Steer', '指挥'],
  'playTab.noMap': ['The map appears once the game has shown it.', '游戏显示过地图后，这里就会出现。'],
  'playTab.noDeck': ['The mod has not reported the deck.', '模组尚未报告牌组。'],
  'playTab.partialDeck': [
    'This deck is pieced together from the cards seen so far.',
    '这副牌组是根据目前见过的牌推断的。',
  ],
  'playTab.instruct': ['Tell the AI how to play', '告诉 AI 该怎么打'],
  'playTab.alone': ['The tactician plays alone, for free.', '战术引擎独自游玩，完全免费。'],

  'playTab.style': ['Pace, notes and when to ask the model', '节奏、备注与何时询问模型'],
} satisfies MessageTable;
