import type { MessageTable } from './define';

export const playMessages = {
  'play.owned': [
    'This game is in use by Spiremate ({{name}}, process {{processId}}). Close that first.',
    '这个游戏正被 Spiremate 使用（{{name}}，进程 {{processId}}）。请先将其关闭。',
  ],
  'play.drivenBy.autoplay': ['Autoplay is running. Pause it first.', '自动游玩正在进行，请先暂停。'],
  'play.drivenBy.agent': [
    'An outside agent is playing. Press Pause to take over.',
    '外部智能体正在操作。按“暂停”即可接管。',
  ],
  'play.moveInFlight': ['The last move is still being played.', '上一步操作尚未完成。'],
  'play.modAutoplay': [
    'The mod’s own autoplay is running, so Spiremate plays nothing.',
    '模组自带的自动游玩正在运行，Spiremate 不会插手。',
  ],
  'play.circling': [
    'Play keeps coming back to this screen. Make the next click in the game, and it goes on.',
    '游玩反复回到这个界面。请在游戏中点击下一步，之后会自动继续。',
  ],
  'play.dialog': [
    'The game is asking you something. Answer it there, and play goes on.',
    '游戏正在向你提问。请在游戏中回答，之后会自动继续。',
  ],
  'play.noEffect': [
    'The last move had no effect, and is never sent twice. Make it in the game, and play goes on.',
    '上一步操作没有生效，且不会重复发送。请在游戏中手动完成，之后会自动继续。',
  ],
  'play.playerMenu': [
    'A menu is open in the game. Close it, and play goes on.',
    '游戏中打开了菜单。关闭后会自动继续。',
  ],
  'play.unknownScreen': [
    "The mod can't act on this screen. Click through it in the game, and play goes on.",
    '模组无法操作这个界面。请在游戏中手动通过，之后会自动继续。',
  ],
  'play.stalled': [
    'The game offers nothing to do. Make the next click in the game, and play goes on.',
    '游戏目前没有可执行的操作。请在游戏中点击下一步，之后会自动继续。',
  ],
  'play.unusable': [
    "The model's replies were unusable, so the tactician chose.",
    '模型的回复无法使用，改由战术引擎选择。',
  ],
  'play.overruled': [
    'The model chose certain death ({{label}}), so the tactician stepped in.',
    '模型选择了必死的打法（{{label}}），战术引擎已介入。',
  ],
  'play.tooSlow': ['The model took too long, so the tactician chose.', '模型思考超时，改由战术引擎选择。'],
  'play.tooManyUnusable': [
    'The model gave no usable answer three decisions in a row. Test it, or choose another.',
    '模型连续三次决策都没有给出可用的回答。请测试该模型或换一个。',
  ],
  'play.noSeed': ["{{mod}} can't set a seed.", '{{mod}} 无法设置种子。'],
  'play.noAscension': [
    "{{mod}} can't set the ascension. Set it in the game.",
    '{{mod}} 无法设置进阶等级，请在游戏中设置。',
  ],
  'play.noMode': ['The game does not offer the mode "{{mode}}".', '游戏未提供“{{mode}}”模式。'],
  'play.savedRun': [
    'The game has a saved run. Continue it, or abandon it yourself in the game.',
    '游戏中已有存档。请继续该局，或自行在游戏中放弃它。',
  ],
  'play.noSavedRun': ['The game has no saved run to continue.', '游戏中没有可继续的存档。'],
  'play.noCharacter': [
    '"{{character}}" is locked or unknown. Choose from: {{open}}.',
    '“{{character}}”未解锁或不存在。可选：{{open}}。',
  ],
  'play.ascensionLocked': [
    'The highest ascension unlocked is {{most}}.',
    '已解锁的最高进阶等级为 {{most}}。',
  ],
  'play.leaveGameOver': [
    'The last run is over. Leave that screen in the game first, so that its unlocks are saved.',
    '上一局已结束。请先在游戏中离开结算界面，以保存解锁内容。',
  ],
  'play.cannotStart': [
    "A run can't be started from this screen. Start it in the game, then press Start.",
    '无法从当前界面开始新的一局。请在游戏中开始后再按“开始”。',
  ],
  'play.runLeft': ['The game left the run, so play stopped.', '游戏已离开这一局，游玩已停止。'],
  'play.noRun': [
    'No run is open. Start one here or in the game.',
    '当前没有进行中的对局。请在这里或游戏中开始一局。',
  ],
  'play.noGame': ['No game is connected.', '尚未连接游戏。'],
  'play.stale': [
    'The board changed before that click arrived. Nothing was sent.',
    '点击送达前局面已变化，未发送任何操作。',
  ],
  'play.outdated': [
    'That button was out of date by the time it was pressed, so nothing was done.',
    '按下按钮时情况已经变化，因此未执行任何操作。',
  ],
  'play.gameBusy': [
    'The game stayed too busy to take the move. Resume tries it again.',
    '游戏一直处于忙碌状态，无法接受这步操作。按“继续”即可重试。',
  ],
  'play.gameBack': [
    'Play stopped because the game could not be read for a moment. It can be read again now.',
    '游戏曾短暂无法读取，游玩因此停止。现在已恢复正常。',
  ],
  'play.refusedBeforeExit': [
    'The game refused: {{moves}}. Moving on can’t be undone, so do it in the game yourself, or go on without it.',
    '游戏拒绝了：{{moves}}。一旦继续就无法回头，请在游戏中手动操作，或放弃并继续。',
  ],
  'play.stalemate': [
    'This fight is going nowhere after {{turn}} turns. Take it over in the game, or resume to keep trying.',
    '这场战斗已进行 {{turn}} 回合，仍无进展。请在游戏中接手，或按“继续”再试。',
  ],
  'play.byHand.wentOn': ['Went on to floor {{floor}}', '前进到第 {{floor}} 层'],
  'play.byHand.unseen': ['A choice made in the game', '在游戏中做出的选择'],
  'play.refused': ['The game refused that move.', '游戏拒绝了这步操作。'],
} satisfies MessageTable;
