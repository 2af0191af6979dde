import type { MessageTable } from './define';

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
  'teammate.otherModDiffers': [
    'Your own copy of {{name}} in {{path}} is older than the Workshop’s, and both games need the same one. Update it or move it away.',
    '{{path}} 中你自己放的 {{name}} 比创意工坊的旧，而两个游戏必须使用同一版本。请更新或移走它。',
  ],
  'teammate.fileInUse': [
    '{{path}} is in use or protected, so nothing was changed. Quit the game and try again.',
    '{{path}} 正被占用或受保护，因此没有做任何更改。请退出游戏后重试。',
  ],
  'teammate.refused': [
    'Your game did not let the teammate join. Both need the same gameplay mods, and an old game may still hold the co-op port. Quit the game and invite again.',
    '你的游戏没有接受队友加入。两个游戏必须使用相同的玩法模组，联机端口也可能仍被旧的游戏占用。请退出游戏后再邀请。',
  ],
  'teammate.refusedForMods': [
    'Your game did not let the teammate join without {{names}}. Try again and let the panel copy them, or switch them off in the game.',
    '队友缺少 {{names}}，你的游戏没有接受它加入。请重试并允许面板复制这些模组，或在游戏中停用它们。',
  ],
  'teammate.soloInLobby': [
    'Your game is in a co-op lobby, so no solo run was started. To play together, embark yourself first. To play alone, dismiss the teammate and start again.',
    '你的游戏正在联机大厅中，因此没有开始单人对局。如要一起游玩，请先自己点击出发；如要单人游玩，请让队友离队后重新开始。',
  ],
  'teammate.late.readFlags': [
    'The system would not say whether your lobby is a local one or a Steam one. Quit the game and invite again: the panel then starts both.',
    '系统未能告知你的大厅是本地大厅还是 Steam 大厅。请退出游戏后再邀请，面板会启动两个游戏。',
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
  'teammate.characterLocked': [
    'The character you chose is still locked, so the teammate plays {{name}} instead.',
    '你选的角色尚未解锁，队友将改用{{name}}。',
  ],
  'teammate.characterByMod': [
    'The mod readied the teammate as {{name}}. To choose, quit the game and invite again.',
    '模组已让队友以{{name}}准备就绪。如需自己选择，请退出游戏后再邀请。',
  ],
  'teammate.startUpTook': [
    'The mod’s start-up took the first options for the teammate: {{taken}}.',
    '模组的启动流程替队友选了第一个选项：{{taken}}。',
  ],
  'teammate.startUpUnseen': [
    'The mod’s start-up took the first options for the teammate, too quickly to see which.',
    '模组的启动流程替队友选了第一个选项，因速度太快未能看到具体内容。',
  ],
} satisfies MessageTable;

const steps = {
  'teammate.step.backUp': ['Back up the co-op save', '备份联机存档'],
  'teammate.step.checkSave': ['Check the save’s players', '核对存档中的玩家'],
  'teammate.step.prepare': [
    'Prepare your mods and unlocks for a second game',
    '为第二个游戏准备模组和解锁进度',
  ],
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
  'teammate.step.readFlags': ['Check what kind of lobby you are in', '确认你所在大厅的类型'],
  'teammate.step.endCancelled': ['Close the game of the cancelled invite', '关闭已取消的邀请所启动的游戏'],
  'teammate.step.leaveLobby': ['Leave the empty lobby', '退出空的大厅'],
  'teammate.step.leaveGameOver': [
    'Your turn: go through the run’s summary to the game’s main menu',
    '轮到你：看完本局结算，回到游戏主菜单',
  ],
  'teammate.step.quitToChoose': [
    'Your turn: quit the game, and the panel starts both',
    '轮到你：退出游戏，由面板启动两个游戏',
  ],
  'teammate.step.closeOld': [
    'Your turn: close the window of the earlier teammate',
    '轮到你：关闭上一位队友的游戏窗口',
  ],
  'teammate.step.replaceSave': ['Decide about the saved run', '决定如何处理已保存的对局'],
  'teammate.step.copyMods': ['Decide about your other mods', '决定如何处理你的其他模组'],
  'teammate.step.modsCharacter': ['Decide about the teammate’s character', '决定队友的角色'],
  'teammate.ask.replaceSave': [
    'A co-op run is saved: {{run}}. A new run replaces it, and the panel keeps a backup.',
    '已有一局联机存档：{{run}}。开始新的对局会覆盖它，面板会保留备份。',
  ],
  'teammate.ask.replaceSave.yes': ['Start a new run', '开始新的对局'],
  'teammate.ask.replaceSave.no': ['Continue the saved run', '继续已保存的对局'],
  'teammate.ask.copyMods': [
    'The teammate can join only with the same gameplay mods as you, and can’t load these from the Workshop: {{names}}. The panel can copy them into the game’s mods folder. Your own game loads those copies too, until you remove them under Game files.',
    '队友必须使用与你相同的玩法模组才能加入，但它无法从创意工坊加载这些模组：{{names}}。面板可以把它们复制到游戏的 mods 文件夹。在你于“游戏文件”中移除之前，你自己的游戏也会加载这些副本。',
  ],
  'teammate.ask.copyMods.yes': ['Copy them', '复制这些模组'],
  'teammate.ask.copyMods.no': ['Try without them', '不复制，直接尝试'],
  'teammate.ask.modsCharacter': [
    'While your game is open, the mod launches the teammate and readies it as {{gets}}. To have it play {{chosen}}, let the panel start both games.',
    '你的游戏已打开时，队友由模组启动，并会以{{gets}}准备就绪。如果要让它使用{{chosen}}，请让面板启动两个游戏。',
  ],
  'teammate.ask.modsCharacter.yes': ['Go on with {{gets}}', '就用{{gets}}'],
  'teammate.ask.modsCharacter.no': ['Keep {{chosen}}', '坚持用{{chosen}}'],
  'teammate.step.modInvite': ['The mod launches the teammate', '由模组启动队友'],
  'teammate.step.startTeammate': ['Start the teammate’s game', '启动队友的游戏'],
  'teammate.step.reconnect': ['Take up the running teammate', '接管仍在运行的队友'],
  'teammate.step.join': ['The teammate joins you', '队友加入'],
} satisfies MessageTable;

const tab = {
  'teammate.intro.title': ['Climb with an AI teammate', '与 AI 队友一起爬塔'],
  'teammate.intro.text': [
    'One click opens a second game, whose character an AI plays beside yours. Your saves are backed up first.',
    '一键打开第二个游戏，由 AI 操控角色与你并肩作战。开始前会先备份你的存档。',
  ],
  'teammate.intro.noGame': [
    'Slay the Spire 2 was not found. Pick it under Game files, or try co-op in the practice game and play your side here.',
    '没有找到《杀戮尖塔 2》。可在“游戏文件”中选择它，或在练习游戏中体验联机，直接在这里操作你的角色。',
  ],
  'teammate.intro.practice': [
    'Invite opens a co-op run of the practice game. You play your side here.',
    '邀请后将开始一局练习游戏的联机对局，你在这里操作自己的角色。',
  ],
  'teammate.invite': ['Invite', '邀请队友'],
  'teammate.continue': ['Continue the saved co-op run', '继续联机存档'],
  'teammate.tryPractice': ['Try practice co-op', '体验练习联机'],
  'teammate.continuePractice': ['Continue practice', '继续练习联机'],

  'teammate.bringBack': ['Bring it back', '叫回队友'],
  'teammate.dismiss': ['Dismiss', '离队'],
  'teammate.dismiss.title': ['Dismiss the teammate?', '让队友离队？'],
  'teammate.dismiss.ends': [
    'Its game closes. You can continue the run later from the last save.',
    '队友的游戏将关闭。之后可以从最近的存档继续。',
  ],
  'teammate.dismiss.detaches': [
    'The panel stops playing for it. Its game stays open, because the panel did not ask for it.',
    '面板将不再替它操作。它的游戏不是面板启动的，因此会保持打开。',
  ],
  'teammate.pause': ['Pause', '暂停'],
  'teammate.resume': ['Resume', '继续'],
  'teammate.goAhead': ['Go ahead', '不用等我'],
  'teammate.leaveLobby': ['Leave the lobby', '退出大厅'],
  'teammate.newRun': ['New run', '再来一局'],
  'teammate.retry': ['Try again', '重试'],
  'teammate.back': ['Back', '返回'],
  'teammate.launch.title': ['Inviting your teammate', '正在邀请队友'],
  'teammate.launch.practice': ['Starting practice co-op', '正在启动练习联机'],
  'teammate.launch.failed': ['The teammate did not join', '队友未能加入'],
  'teammate.timeLeft': ['{{time}} left', '剩余 {{time}}'],
  'teammate.board': ['Teammate’s board', '队友的局面'],
  'teammate.decisions': ['Decisions and spending', '决策与用量'],
  'teammate.ownSide': ['Your side of the practice game', '练习游戏中你的一方'],
  'teammate.itsVote': ['Your teammate’s vote', '队友的投票'],
  'teammate.ownSide.hint': [
    'Click a card, a reward or a room to choose it.',
    '点击卡牌、奖励或房间即可选择。',
  ],
  'teammate.ownSide.aim': ['Now choose where it goes.', '请选择目标。'],
  'teammate.ownSide.moves': ['Your moves', '你的操作'],
  'teammate.ownSide.waiting': ['Nothing to do until the teammate has acted.', '等队友行动后才能继续。'],
  'teammate.ownSide.driven': [
    'Your side is being played for you. Pause it in the Play tab to take over.',
    '你的一方正在自动进行。在“游玩”页暂停即可接手。',
  ],

  'teammate.status.paused': ['Paused. Press Resume to go on', '已暂停，点“继续”恢复'],
  'teammate.status.you': ['Waiting for you', '等待你操作'],
  'teammate.status.game': ['Waiting for the game', '等待游戏'],
  'teammate.status.agent': ['Waiting for the outside agent', '等待外部智能体'],
  'teammate.status.needsClick': ['Waiting for a click in the teammate’s window', '等待你在队友窗口中点击'],
  'teammate.status.menu': [
    'The teammate has left the run, as it does on Save & Quit',
    '队友已离开对局（“保存并退出”后就会如此）',
  ],
  'teammate.delay.game': ['Waiting for the game', '等待游戏'],
  'teammate.delay.stuck': [
    'You are done, and it is the teammate’s turn, but its game stands still. Look at its window',
    '你已完成操作，现在轮到队友，但它的游戏停住了。请查看它的窗口',
  ],
  'teammate.delay.silent': [
    'Waiting for the teammate’s game, which is not answering',
    '正在等待队友的游戏，它没有响应',
  ],
  'teammate.status.over': ['The run is over', '本局已结束'],
  'teammate.wait.character': ['Waiting for you to pick its character', '等待你为队友选择角色'],
  'teammate.wait.ready': ['In the lobby. Waiting for you to embark', '已在大厅，等待你出发'],
  'teammate.wait.startUp': ['Waiting for the mod’s start-up to finish', '等待模组的启动流程结束'],
  'teammate.wait.apart': [
    'The second game is not in your run, so it is left alone',
    '第二个游戏不在你的对局中，因此不作操作',
  ],
  'teammate.wait.vote': ['Waiting for your vote on the map', '等待你在地图上投票'],
  'teammate.wait.eventVote': ['Waiting for your vote in this shared event', '等待你在这个共同事件中投票'],
  'teammate.tellVote': [
    'If you vote in the game, click the same option here, since the mod may not report it.',
    '如果你在游戏中投票，请在这里点击同一个选项：模组不一定会报告你的投票。',
  ],
  'teammate.wait.chest': ['Waiting for you to pick a relic first', '等待你先选遗物'],
  'teammate.wait.turn': ['Waiting for you to go first, as you asked', '按你的要求，等你先行动'],

  'teammate.chat.title': ['Team chat', '队伍聊天'],
  'teammate.chat.label': ['Message to the teammate', '给队友的消息'],
  'teammate.chat.placeholder': [
    '“Focus the left one”, “take the shop path”…',
    '“集火左边的”“走商店那条路”……',
  ],
  'teammate.chat.from.player': ['You: ', '你：'],
  'teammate.chat.from.teammate': ['Teammate: ', '队友：'],

  'teammate.preferences': ['Your teammate', '你的队友'],
  'teammate.character': ['Character', '角色'],
  'teammate.character.own': ['I pick in the lobby', '进入大厅后再选'],
  'teammate.character.locked': ['{{name}} (locked)', '{{name}}（未解锁）'],
  'teammate.character.next': ['A change counts from the next lobby.', '更改将从下一次组队开始生效。'],
  'teammate.character.hint': [
    'The teammate has the characters that you have unlocked.',
    '你已解锁的角色，队友也可以使用。',
  ],
  'teammate.driver': ['Who plays it', '由谁操控'],
  'teammate.driver.model': ['Model', '模型'],
  'teammate.driver.tactician': ['Tactician', '战术引擎'],
  'teammate.driver.agent': ['Outside agent', '外部智能体'],
  'teammate.driver.model.hint': [
    'The teammate’s model makes the close calls, and chats.',
    '由队友模型做关键抉择并与你聊天。',
  ],
  'teammate.driver.tactician.hint': [
    'Free: it makes no request, and follows plain orders.',
    '免费：不发送任何请求，能听从简单指令。',
  ],
  'teammate.driver.agent.hint': [
    'The panel waits for an agent over MCP, and makes no request.',
    '面板等待通过 MCP 接入的智能体，不发送任何请求。',
  ],
  'teammate.driver.noModel': [
    'No model has passed its test yet, so the tactician plays alone.',
    '还没有通过测试的模型，暂由战术引擎单独操控。',
  ],
  'teammate.driver.setUp': ['Set up a model', '设置模型'],
  'teammate.morePreferences': ['Map, chests, small talk and thinking time', '带路、宝箱、闲聊与思考时限'],
  'teammate.leads': ['Leads on the map and in shared events', '由队友带路并决定共同事件'],
  'teammate.leads.hint': ['Otherwise it follows your vote.', '关闭时它会跟随你的投票。'],
  'teammate.first': ['Picks first at a chest', '宝箱由队友先选'],
  'teammate.first.hint': [
    'Otherwise you have 15 seconds from opening it: the game doesn’t report your pick.',
    '关闭时，你打开宝箱后有 15 秒先选：游戏不会报告你是否已选。',
  ],
  'teammate.banter': ['Say something as a fight starts and ends', '战斗开始和结束时说一句'],
  'teammate.banter.hint': [
    'This takes two short requests a fight, within your budget.',
    '每场战斗两次简短请求，计入预算。',
  ],
  'teammate.banter.off': ['Off', '关闭'],
  'teammate.banter.partner': ['Easy-going partner', '轻松的搭档'],
  'teammate.banter.adviser': ['Calm adviser', '沉稳的军师'],
  'teammate.banter.terse': ['Terse briefing', '简短的战报'],
  'teammate.thinking': ['Seconds to think', '思考时限（秒）'],
  'teammate.thinking.hint': ['After that, the tactician chooses.', '超时后改由战术引擎选择。'],

  'teammate.agent.hint': [
    'The panel makes no request. Set your agent up to play as the teammate.',
    '面板不发送任何请求。请把你的智能体配置为扮演队友。',
  ],
  'teammate.agent.mcp': ['The panel’s MCP server', '面板的 MCP 服务'],
  'teammate.agent.game': ['The teammate’s game', '队友的游戏'],
  'teammate.agent.setUp': ['Set up a client', '设置客户端'],
  'teammate.agent.silent': [
    'The outside agent has made no move for a minute.',
    '外部智能体已有一分钟没有行动。',
  ],
  'teammate.agent.takeOver': ['Let the tactician take over', '让战术引擎接手'],

  'teammate.save.title': ['Co-op save', '联机存档'],
  'teammate.save.practiceTitle': ['Practice co-op save', '练习联机存档'],
  'teammate.save.party': ['{{first}} and {{second}}', '{{first}}与{{second}}'],
  'teammate.save.begun': ['Begun {{when}}', '开始于 {{when}}'],
  'teammate.save.unknownRun': ['An unknown run', '无法识别的对局'],
  'teammate.save.none': ['This profile has no co-op save now.', '此存档位目前没有联机存档。'],
  'teammate.save.loadSafe': [
    'The game’s own Load button is safe for this save.',
    '现在可以放心使用游戏自带的“读取”按钮。',
  ],
  'teammate.save.loadUnsafe': [
    'Don’t press the game’s own Load button now: it would rename this save as corrupt. Use Continue here.',
    '现在不要点游戏自带的“读取”按钮：它会把此存档标记为损坏。请使用这里的“继续联机存档”。',
  ],
  'teammate.save.loadBreaks': [
    'Don’t press the game’s own Load button: it would rename this save as corrupt.',
    '不要点游戏自带的“读取”按钮：它会把此存档标记为损坏。',
  ],
  'teammate.save.backups': ['{{count}} backups', '{{count}} 个备份'],
  'teammate.save.backups_one': ['1 backup', '1 个备份'],
  'teammate.save.restoreTitle': ['Restore a co-op save', '恢复联机存档'],
  'teammate.save.restoreHint': [
    'The present save is backed up first, so this can be undone.',
    '会先备份当前存档，因此可以撤销。',
  ],
  'teammate.save.restore': ['Restore', '恢复'],
  'teammate.save.renamed': ['Renamed as corrupt', '被标记为损坏'],
  'teammate.save.restored': [
    'Restored. Press Continue here to play it. If Steam Cloud replaces it as the game starts, the panel puts it back.',
    '已恢复。点击这里的“继续联机存档”即可游玩。如果 Steam 云在游戏启动时替换了它，面板会把它放回去。',
  ],

  'teammate.second.title': ['A second game that you started', '你自己启动的第二个游戏'],
  'teammate.second.hint': [
    'The teammate can play a second game that has joined your lobby, on any Slay the Spire 2 mod with co-op.',
    '第二个游戏加入你的大厅后即可交给队友操控，支持任何可联机的《杀戮尖塔 2》模组。',
  ],
  'teammate.second.address': ['Its address', '它的地址'],
  'teammate.second.takeUp': ['Take up', '接管'],
  'teammate.files.title': ['Game files', '游戏文件'],
  'teammate.files.game': ['The game’s folder or program', '游戏文件夹或程序'],
  'teammate.files.found': [
    'The game was found. If this is empty, your Steam libraries are searched.',
    '已找到游戏。留空则在 Steam 库中查找。',
  ],
  'teammate.files.notFound': [
    'The game was not found. To see its folder in Steam, choose Manage, then Browse local files.',
    '未找到游戏。要查看它的文件夹，可在 Steam 中选择“管理”→“浏览本地文件”。',
  ],
  'teammate.files.pick': ['Pick the game’s folder', '选择游戏文件夹'],
  'teammate.files.patience': ['Seconds for a game to start', '等待游戏启动的时间（秒）'],
  'teammate.files.added': ['Files added for the teammate', '为队友添加的文件'],
  'teammate.files.remove': ['Remove them', '全部移除'],
  'teammate.files.removed': ['Removed. The next invite adds them again.', '已移除。下次邀请时会重新添加。'],
  'teammate.files.kept': [
    'Removed, except what has changed since: {{paths}}',
    '已移除，但保留了之后被改动过的文件：{{paths}}',
  ],
} satisfies MessageTable;

export const teammateMessages = { ...faults, ...steps, ...tab } satisfies MessageTable;
