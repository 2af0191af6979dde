import type { Catalogue } from './define';

export const arenaMessages = {
  'arena.title': ['Arena', '竞技场'],
  'arena.about': [
    'Which model should you use? Each one, and the tactician alone, plays the same practice seeds.',
    '该用哪个模型？让每个模型和战术引擎游玩同一批练习种子。',
  ],
  'arena.tactician': ['Tactician alone', '仅战术引擎'],
  'arena.busy': ['The arena is still running. Cancel it first.', '竞技场仍在运行，请先取消。'],
  'arena.noModels': ['Add a model to compare it with the tactician.', '添加一个模型，即可与战术引擎比较。'],
  'arena.addModel': ['Add a model', '添加模型'],
  'arena.seeds': ['Seeds', '种子数'],
  'arena.seedsHint': [
    'Small differences take 20 or more. Seeds played before are not paid for again.',
    '细小的差距需要 20 个以上的种子。已玩过的种子不会重复计费。',
  ],
  'arena.start': ['Compare', '开始比较'],
  'arena.cancel': ['Cancel', '取消'],
  'arena.confirm': ['Start the comparison?', '开始比较吗？'],
  'arena.estimate': [
    'About {{requests}} requests and {{tokens}} tokens: {{cost}}, plus any thinking. Your budget applies.',
    '约 {{requests}} 次请求、{{tokens}} 个 token：{{cost}}，思考另计。预算上限仍然有效。',
  ],
  'arena.estimateUnpriced': [
    'About {{requests}} requests and {{tokens}} tokens, plus any thinking. A model has no price, so the cost is unknown. Your budget applies.',
    '约 {{requests}} 次请求、{{tokens}} 个 token，思考另计。有模型未设价格，费用未知。预算上限仍然有效。',
  ],
  'arena.progress': ['{{done}} of {{total}} done', '已完成 {{done}}/{{total}}'],
  'arena.results': ['Results', '结果'],
  'arena.runs': ['Runs', '局数'],
  'arena.wins': ['Wins', '胜场'],
  'arena.floors': ['Floors', '层数'],
  'arena.hpLost': ['HP lost', '损失生命'],
  'arena.usable': ['Usable replies', '可用回复'],
  'arena.steppedIn': ['Stepped in', '引擎介入'],
  'arena.agrees': ['Agrees', '意见一致'],
  'arena.tokens': ['Tokens/run', 'Token/局'],
  'arena.cost': ['Cost/run', '费用/局'],
  'arena.seconds': ['Seconds/decision', '秒/决策'],
  'arena.shuffled': [
    "On {{decisions}} saved decisions with the options shuffled: picked the tactician's favourite {{favourite}}, the first listed {{first}}; the tactician stepped in {{steppedIn}}.",
    '在 {{decisions}} 个打乱选项的已存决策中：{{favourite}} 选中战术引擎的首选，{{first}} 选了第一项；{{steppedIn}} 由战术引擎介入。',
  ],
  'arena.better': ['{{a}} plays better than {{b}}.', '{{a}} 比 {{b}} 打得更好。'],
  'arena.tooClose': [
    '{{a}} and {{b}}: the difference is too small to call.',
    '{{a}} 与 {{b}}：差距太小，无法判定。',
  ],
  'arena.differences': [
    '{{a}} minus {{b}} on {{seeds}} seeds, with 95% intervals: win rate {{wins}}, floors {{floors}}, HP lost {{hpLost}}.',
    '{{a}} 减去 {{b}}，在 {{seeds}} 个种子上的差值及 95% 区间：胜率 {{wins}}，层数 {{floors}}，损失生命 {{hpLost}}。',
  ],
  'arena.export': ['Export CSV', '导出 CSV'],
  'arena.clear': ['Clear results', '清除结果'],
  'arena.clearConfirm': [
    'The results are deleted, and playing them again costs tokens again.',
    '结果将被删除，重新比较会再次消耗 token。',
  ],
} satisfies Catalogue;
