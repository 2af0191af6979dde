import type { MessageTable } from './define';

/** Margins, and what the game doesn't show. */
export const insightMessages = {
  'insight.hp': ['{{figure}} HP', '{{figure}} 生命'],
  'insight.points': ['{{figure}} points', '{{figure}} 个百分点'],
  'insight.damage': ['{{damage}} damage', '{{damage}} 点伤害'],
  'insight.margin.leads': ['Clear, by {{by}}', '明显领先 {{by}}'],
  'insight.margin.leadsClosely': ['Close call, by {{by}}', '略胜 {{by}}'],
  'insight.margin.trails': ['{{by}} behind', '落后 {{by}}'],
  'insight.margin.trailsClosely': ['Close, {{by}} behind', '仅差 {{by}}'],
  'insight.margin.level': ['Too close to call', '难分高下'],
  'insight.margin.sameStart': ['Same first step', '第一步相同'],
  'insight.margin.fightHint': [
    'The gap to the best other choice over the whole fight, in HP. The risk of dying and spent potions are priced in.',
    '整场战斗中与最佳的其他打法的差距，以生命计，已折算死亡风险和用掉的药水。',
  ],
  'insight.margin.runHint': [
    'The gap to the best other choice, in percentage points of the chance of winning the run.',
    '与最佳的其他选择在本局胜率上的差距。',
  ],
  'insight.fight': ['Win {{chance}}, costs ~{{hp}} HP', '胜率 {{chance}}，约损失 {{hp}} 生命'],
  'insight.run': ['Win the run {{chance}}%', '本局胜率 {{chance}}%'],

  'insight.enemies': ['The enemies’ next moves', '敌人之后的行动'],
  'insight.enemy': ['Enemy', '敌人'],
  'insight.nextTurn': ['Next turn', '下回合'],
  'insight.turnAfter': ['The turn after', '再下回合'],
  'insight.enemy.next': ['Next turn {{name}} uses {{next}}.', '{{name}}下回合使用{{next}}。'],
  'insight.enemy.nextTwo': [
    'Next turn {{name}} uses {{next}}, then {{after}}.',
    '{{name}}下回合使用{{next}}，再下回合使用{{after}}。',
  ],
  'insight.enemy.unsure': [
    '{{name}} follows no known pattern, so its moves can’t be forecast.',
    '{{name}}的行动不符合已知规律，无法预测。',
  ],
  'insight.enemy.noForecast': [
    'It follows no known pattern, so there is no forecast.',
    '行动不符合已知规律，无法预测。',
  ],

  'insight.draw.now': [
    '{{odds}} to draw {{cards}} this turn, {{worth}}.',
    '本回合有 {{odds}} 的概率抽到{{cards}}，{{worth}}。',
  ],
  'insight.draw.next': [
    '{{odds}} to draw {{cards}} next turn, {{worth}}.',
    '下回合有 {{odds}} 的概率抽到{{cards}}，{{worth}}。',
  ],
  'insight.draw.saves': ['which saves about {{hp}} HP', '约可少损失 {{hp}} 生命'],
  'insight.draw.wins': [
    'which lifts the chance of winning from {{miss}} to {{hit}}',
    '可使胜率从 {{miss}} 升至 {{hit}}',
  ],
  'insight.draw.method': [
    'Cards drawn: {{draws}} of {{pile}}. Copies among those {{pile}}: {{copies}}.',
    '从 {{pile}} 张牌中抽 {{draws}} 张，这 {{pile}} 张里有 {{copies}} 张是所需的牌。',
  ],

  'insight.ahead': [
    'Ahead, with this deck and HP, and no potions',
    '前方的战斗（按当前牌组和生命、不用药水估计）',
  ],
  'insight.ahead.then': [
    'With the usual finds on the way, it should cost ~{{hp}} HP.',
    '算上沿途通常的收获，届时约损失 {{hp}} 生命。',
  ],
  'insight.ahead.boss.line': [
    'The boss is {{name}}. As things stand: {{faring}}.',
    '首领是{{name}}。按现状：{{faring}}。',
  ],
  'insight.ahead.elite.line': [
    'The elite may be {{name}}. As things stand: {{faring}}.',
    '精英可能是{{name}}。按现状：{{faring}}。',
  ],

  'insight.unknown': [
    'Spiremate doesn’t know {{names}}. It goes by what the game shows, and is less sure.',
    'Spiremate 不认识{{names}}，只能按游戏显示的内容判断，把握较低。',
  ],
  'insight.unknown.more': ['{{more}} more', '另外 {{more}} 项'],
  'insight.moreOptions': ['More choices ({{count}})', '更多选择（{{count}}）'],
  'insight.fewerOptions': ['Fewer choices', '收起'],
} satisfies MessageTable;
