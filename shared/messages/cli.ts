import type { MessageTable } from './define';

export const cliMessages = {
  'cli.wholeNumber': ['Give a whole number of {{least}} or more.', '请输入不小于 {{least}} 的整数。'],
  'cli.wholeNumberIn': [
    'Give a whole number from {{least}} to {{most}}.',
    '请输入 {{least}} 到 {{most}} 之间的整数。',
  ],
  'cli.needsModel': [
    '--base-url needs --model, the id of a model there.',
    '--base-url 需要配合 --model（该地址上的模型 ID）使用。',
  ],
  'cli.cannotContinue': [
    '--continue opens a saved run, so it goes with neither --game practice nor --seed.',
    '--continue 用于打开存档，不能与 --game practice 或 --seed 同时使用。',
  ],
  'cli.severalGames': [
    'Several games answer. Name one with --game: {{games}}',
    '发现多个游戏，请用 --game 指定其一：{{games}}',
  ],
  'cli.playingWith': ['Playing {{game}} with {{model}}.', '正在用 {{model}} 游玩 {{game}}。'],
  'cli.playingAlone': ['Playing {{game}} with the tactician alone.', '正在仅用战术引擎游玩 {{game}}。'],
  'cli.decision': ['Floor {{floor}}, {{hp}} HP: {{label}}', '第 {{floor}} 层，{{hp}} 生命：{{label}}'],
  'cli.oneRunOnly': [
    '{{mod}} can’t leave the game-over screen without losing unlocks, so --runs must be 1.',
    '{{mod}} 无法在保留解锁内容的情况下离开结算界面，因此 --runs 只能为 1。',
  ],
  'cli.runOfSeries': [
    'Run {{number}} of {{runs}}: {{ending}}',
    '第 {{number}} 局（共 {{runs}} 局）：{{ending}}',
  ],
  'cli.victory': ['The run was won.', '本局获胜。'],
  'cli.defeat': ['The run was lost.', '本局失败。'],
  'cli.ended': [
    "The run is over. This mod doesn't say whether it was won.",
    '本局已结束。该模组不提供胜负信息。',
  ],
  'cli.interrupted': ['Interrupted.', '已中断。'],
  'cli.maxMoves': ['Reached --max-moves {{count}}.', '已达到 --max-moves {{count}}。'],
  'cli.totals': [
    'Floor {{floor}}, {{moves}} moves, {{requests}} requests, {{tokens}} tokens.',
    '第 {{floor}} 层，{{moves}} 步操作，{{requests}} 次请求，{{tokens}} 个 token。',
  ],
  'cli.cannotRead': ["{{path}} can't be read.", '无法读取 {{path}}。'],
  'cli.fileTooLarge': ['The file is over the limit of {{limit}} MB.', '文件超过了 {{limit}} MB 的上限。'],
  'cli.noStates': ['{{path}} holds no game state.', '{{path}} 中没有游戏状态。'],
  'cli.notStates': [
    '{{limit}} entries in a row are not game states, so the rest of the file was not read.',
    '连续 {{limit}} 条内容都不是游戏局面，因此没有读取文件的其余部分。',
  ],
  'cli.atLine': ['Line {{line}}: {{problem}}', '第 {{line}} 行：{{problem}}'],
  'cli.nothingToChoose': ['Nothing to choose.', '没有需要选择的内容。'],
} satisfies MessageTable;
