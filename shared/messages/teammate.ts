import type { Catalogue } from './define';

const faults = {
  'teammate.fileTooLarge': [
    '{{path}} is over 32 MB, so it was left alone.',
    '{{path}} 超过 32 MB，未作处理。',
  ],
  'teammate.fileUnreadable': [
    '{{path}} can’t be read, so it was left alone.',
    '无法读取 {{path}}，文件保持原样。',
  ],
  'teammate.gameNotFound': [
    'Slay the Spire 2 is in none of your Steam libraries. Pick its folder under Game files.',
    '在 Steam 库中没有找到《杀戮尖塔 2》。请在“游戏文件”中选择它的文件夹。',
  ],
  'teammate.notTheGame': ['Slay the Spire 2 is not at {{path}}.', '{{path}} 里没有《杀戮尖塔 2》。'],
  'teammate.modMissing': [
    'The STS2 AI Agent mod is not installed. Subscribe to it in the Steam Workshop.',
    '尚未安装 STS2 AI Agent 模组。请在 Steam 创意工坊订阅。',
  ],
  'teammate.modIncomplete': [
    'The mod is incomplete: {{path}} is missing or empty. Install it again.',
    '模组不完整：{{path}} 缺失或为空。请重新安装。',
  ],
  'teammate.modTwice': [
    'The mod is in both {{first}} and {{second}}. Remove one copy, then invite again.',
    '{{first}} 和 {{second}} 中各有一份模组。请删除其中一份后再邀请。',
  ],
  'teammate.modDiffers': [
    'Your own copy of the mod in {{path}} differs from the Workshop’s, and both games need the same one. Update it or move it away. Nothing was overwritten.',
    '{{path}} 中你自己放的模组与创意工坊的不同，而两个游戏必须使用同一版本。请更新或移走它。没有覆盖任何文件。',
  ],
  'teammate.cannotStart': ['{{path}} could not be started.', '无法启动 {{path}}。'],
  'teammate.exited': [
    'The game closed while it was starting. Check that it starts from Steam, then try again.',
    '游戏在启动过程中退出了。请确认它能从 Steam 正常启动，然后重试。',
  ],
  'teammate.badClientId': [
    'Your game was started with --clientId {{id}}, which leaves no id for the teammate. Start it without that flag.',
    '你的游戏以 --clientId {{id}} 启动，无法为队友分配编号。请去掉该参数后重新启动。',
  ],
  'teammate.otherMod': [
    '{{mod}} can’t launch a teammate. Start the second game yourself and take it up below.',
    '{{mod}} 无法启动队友。请自行启动第二个游戏，再在下方接管。',
  ],
  'teammate.secondGame': [
    'A second game is already running. Take it up below, or quit it first.',
    '已有第二个游戏在运行。请在下方接管它，或先退出它。',
  ],
  'teammate.modRefused': [
    'The mod refused the invite. Check that its overlay is in co-op mode, or quit the game and invite again.',
    '模组拒绝了邀请。请确认模组浮窗处于联机模式，或退出游戏后再邀请。',
  ],
  'teammate.modFailed': [
    'The mod could not launch the teammate. Quit the game and invite again: the panel then starts both.',
    '模组未能启动队友。请退出游戏后再邀请，面板会启动两个游戏。',
  ],
  'teammate.late.startHost': [
    'Your game’s mod did not answer within {{seconds}} s. Check that mods are enabled in the game and that the mod is up to date.',
    '你的游戏模组在 {{seconds}} 秒内没有响应。请确认游戏已启用模组，且模组为最新版本。',
  ],
  'teammate.late.startTeammate': [
    'The teammate’s game did not answer within {{seconds}} s, so it was closed. Update the mod, or allow more time under Game files.',
    '队友的游戏在 {{seconds}} 秒内没有响应，已将其关闭。请更新模组，或在“游戏文件”中放宽时间。',
  ],
  'teammate.late.join': [
    'The teammate did not reach your lobby within {{seconds}} s. An old game may still hold the co-op port: quit the game and invite again.',
    '队友在 {{seconds}} 秒内没有进入你的大厅。联机端口可能仍被旧的游戏占用：请退出游戏后再邀请。',
  ],
  'teammate.late.player': [
    'The invite waited ten minutes for you and stopped. Try again when you are ready.',
    '邀请等待了十分钟后已停止。准备好后请重试。',
  ],
  'teammate.late.step': [
    'This step did not finish within {{seconds}} s.',
    '这一步在 {{seconds}} 秒内没有完成。',
  ],
  'teammate.noSave': [
    'This profile has no saved co-op run. If it had one, restore it under Co-op save.',
    '此存档位没有已保存的联机对局。如果原来有，请在“联机存档”中恢复。',
  ],
  'teammate.wrongIds': [
    'This save belongs to players {{found}}, but you would load it as {{host}} with teammate {{teammate}}. The game would mark it corrupt, so it was left untouched.',
    '此存档属于玩家 {{found}}，而你将以 {{host}}、队友以 {{teammate}} 读取。游戏会把它标记为损坏，因此存档保持原样。',
  ],
  'teammate.backupGone': ['That backup is no longer there.', '该备份已不存在。'],
  'teammate.backupFailed': ['The co-op save could not be backed up.', '无法备份联机存档。'],
  'teammate.restoreInRun': [
    'Go back to the game’s main menu first, or the game will write over the restored save.',
    '请先回到游戏主菜单，否则游戏会覆盖恢复的存档。',
  ],
  'teammate.noTeammate': ['There is no teammate. Invite one first.', '还没有队友，请先邀请。'],
  'teammate.dismissFirst': ['Dismiss the teammate first.', '请先让队友离队。'],
  'teammate.noHost': ['Connect your own game first.', '请先连接你自己的游戏。'],
  'teammate.ownGame': [
    'That is your own game. Give the address of the second one.',
    '这是你自己的游戏。请填写第二个游戏的地址。',
  ],
  'teammate.noCoop': ['{{mod}} has no co-op play.', '{{mod}} 不支持联机。'],
  'teammate.soloRun': [
    'That game is in a solo run. Have it join your lobby first.',
    '那个游戏正在进行单人对局。请先让它加入你的大厅。',
  ],
  'teammate.died': [
    'The teammate’s game has closed. Bring it back to go on from the last save.',
    '队友的游戏已关闭。可以叫回队友，从最近的存档继续。',
  ],
  'teammate.hostClosed': ['Your game closed, so the teammate left too.', '你的游戏已关闭，队友也已离队。'],
  'teammate.startUpTook': [
    'The mod’s start-up took the first options for the teammate: {{taken}}.',
    '模组的启动流程替队友选了第一个选项：{{taken}}。',
  ],
  'teammate.startUpUnseen': [
    'The mod’s start-up took the first options for the teammate, too quickly to see which.',
    '模组的启动流程替队友选了第一个选项，因速度太快未能看到具体内容。',
  ],
} satisfies Catalogue;

const steps = {
  'teammate.step.backUp': ['Back up the co-op save', '备份联机存档'],
  'teammate.step.checkSave': ['Check the save’s players', '核对存档中的玩家'],
  'teammate.step.prepare': ['Prepare the mod for a second game', '为第二个游戏准备模组'],
  'teammate.step.startHost': ['Start your game', '启动你的游戏'],
  'teammate.step.openLobby': ['Wait for your game’s menu or lobby', '等待你的游戏进入菜单或大厅'],
  'teammate.step.hostLobby': [
    'Your turn: in the game, choose Multiplayer, then Host',
    '轮到你：在游戏中选择“多人游戏”，再创建房间',
  ],
  'teammate.step.leaveRun': [
    'Your turn: save and go to the game’s main menu, or quit the game',
    '轮到你：保存并回到游戏主菜单，或退出游戏',
  ],
  'teammate.step.switchOrQuit': [
    'Your turn: switch the mod’s overlay (F8) from solo to co-op mode, or quit the game and the panel starts both',
    '轮到你：把模组浮窗（F8）从单人切换到联机模式；或退出游戏，由面板启动两个游戏',
  ],
  'teammate.step.quitGame': [
    'Your turn: the game is open but its mod doesn’t answer. Quit it, and the panel starts both',
    '轮到你：游戏已打开但模组没有响应。请退出游戏，由面板启动两个游戏',
  ],
  'teammate.step.pressLoad': [
    'Your turn: in the game, choose Multiplayer, then Load. It is safe now',
    '轮到你：在游戏中选择“多人游戏”，再点“读取”。现在是安全的',
  ],
  'teammate.step.modInvite': ['The mod launches the teammate', '由模组启动队友'],
  'teammate.step.startTeammate': ['Start the teammate’s game', '启动队友的游戏'],
  'teammate.step.reconnect': ['Take up the running teammate', '接管仍在运行的队友'],
  'teammate.step.join': ['The teammate joins you', '队友加入'],
} satisfies Catalogue;

const chat = {
  'teammate.ack.done': ['Will do.', '收到。'],
  'teammate.ack.paused': ['Will do, once you resume me.', '收到，你让我继续后就照办。'],
  'teammate.ack.none': [
    'Without a model I follow only plain orders, such as “focus the left one”, “take the shop path”, “defend”, “hold potions” or “wait for me”.',
    '没有模型时我只听得懂简单指令，例如“集火左边的”“走商店”“防守”“留着药水”或“等我”。',
  ],
} satisfies Catalogue;

export const teammateMessages = { ...faults, ...steps, ...chat } satisfies Catalogue;
