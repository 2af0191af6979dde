import type { Catalogue } from './define';

export const tacticianMessages = {
  'tactician.cardByCard': ['Choose card by card', '逐张选择'],
  'tactician.line.wins': ['wins the fight', '赢得战斗'],
  'tactician.line.mayWin': ['may win the fight', '可能赢得战斗'],
  'tactician.line.dies': ['you die', '你会死亡'],
  'tactician.line.mayDie': ['you may die', '你可能死亡'],
  'tactician.line.loses': ['lose {{hp}} HP', '失去 {{hp}} 生命'],
  'tactician.line.heals': ['gain {{hp}} HP', '回复 {{hp}} 生命'],
  'tactician.line.kills': ['kills {{name}}', '击杀{{name}}'],
  'tactician.line.mayKill': ['may kill {{name}}', '可能击杀{{name}}'],
  'tactician.line.left': ['{{name}} HP {{hp}}', '{{name}} 生命 {{hp}}'],
  'tactician.line.flees': ['{{name}} flees', '{{name}}逃跑'],
  'tactician.line.draws': ['plus what is drawn', '另加抽到的牌'],
  'tactician.line.unsure': ['(unsure: {{causes}})', '（不确定：{{causes}}）'],
  'tactician.line.then': ['(then {{plays}})', '（然后 {{plays}}）'],
  'tactician.line.partner': ['partner', '队友'],
  'tactician.doubt.random': ['{{name}} is random', '{{name}}是随机的'],
  'tactician.doubt.intent': ['{{name}}’s move', '{{name}}的行动'],
  'tactician.debuff.VULNERABLE': ['Vulnerable', '易伤'],
  'tactician.debuff.WEAK': ['Weak', '虚弱'],
  'tactician.debuff.POISON': ['Poison', '中毒'],
  'tactician.debuff.DOOM': ['Doom', '灾厄'],


  'tactician.swapPotion': ['Swap {{old}} for {{new}}', '用{{new}}替换{{old}}'],
  'tactician.shop.nothing': ['Buy nothing', '什么都不买'],
  'tactician.shop.basket': ['{{items}} ({{gold}} gold)', '{{items}}（{{gold}} 金币）'],
  'tactician.shop.remove': ['Remove {{card}}', '移除{{card}}'],
  'tactician.shop.removeAny': ['Remove a card', '移除一张牌'],
} satisfies Catalogue;
