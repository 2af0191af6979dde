import type { MessageTable } from './define';

/** The tactician's reasons outside fights. */
export const runReasonMessages = {
  'reason.run.cuts': [
    'Cuts the expected loss against {{foe}} from {{before}} to {{after}} HP',
    '对阵{{foe}}的预计生命损失从 {{before}} 降至 {{after}}',
  ],
  'reason.run.raises': [
    'Raises the expected loss against {{foe}} from {{before}} to {{after}} HP',
    '对阵{{foe}}的预计生命损失从 {{before}} 升至 {{after}}',
  ],
  'reason.run.boss': ['this act’s boss', '本幕首领'],
  'reason.run.elite': ['an elite', '精英'],
  'reason.run.normal': ['ordinary enemies', '普通敌人'],
  'reason.run.cutsLater': [
    'Should make the boss of act {{act}} cost {{percent}}% less HP',
    '预计第 {{act}} 幕首领战少损失 {{percent}}% 的生命',
  ],
  'reason.run.raisesLater': [
    'Should make the boss of act {{act}} cost {{percent}}% more HP',
    '预计第 {{act}} 幕首领战多损失 {{percent}}% 的生命',
  ],
  'reason.run.hp': [
    'Takes your HP from {{before}} to {{after}}, and {{foe}} should cost {{loss}}',
    '生命从 {{before}} 变为 {{after}}，对阵{{foe}}预计损失 {{loss}}',
  ],
  'reason.run.maxHp': [
    'Takes your max HP from {{before}} to {{after}}',
    '最大生命从 {{before}} 变为 {{after}}',
  ],
  'reason.run.gold': [
    'Takes your gold for later shops from {{before}} to {{after}}',
    '留给之后商店的金币从 {{before}} 变为 {{after}}',
  ],
  'reason.run.potions': [
    'Takes your potions from {{before}} to {{after}}',
    '药水从 {{before}} 瓶变为 {{after}} 瓶',
  ],
  'reason.run.chance': [
    'Takes the chance of winning the run from {{before}}% to {{after}}%',
    '本局胜率从 {{before}}% 变为 {{after}}%',
  ],
  'reason.run.same': ['Leaves the chance of winning the run at {{chance}}%', '本局胜率保持在 {{chance}}%'],
  'reason.run.keepsGold': ['Keeps {{gold}} gold for later shops', '留下 {{gold}} 金币给之后的商店'],
  'reason.run.mend': [
    'Heals your partner, who has {{hp}} of {{maxHp}} HP',
    '治疗队友，其生命为 {{hp}}/{{maxHp}}',
  ],
  'reason.run.route': [
    'On the way: elites {{elite}}, rest sites {{rest}}, shops {{shop}}',
    '沿途有精英 {{elite}} 个、休息处 {{rest}} 个、商店 {{shop}} 个',
  ],
  'reason.run.betterPotion': [
    'Should save {{times}} times as much HP in a hard fight',
    '在硬仗中预计能省下 {{times}} 倍的生命',
  ],
  'reason.run.guess': [
    'An estimate from its text, since Spiremate doesn’t know it',
    'Spiremate 不认识它，只能按文字估计',
  ],
  'reason.run.bossNext': ['The boss is next', '下一层是首领'],
  'reason.run.planned': ['Follows the planned route', '沿计划路线前进'],
  'reason.run.ordered': ['Follows your order', '遵照你的指令'],
} satisfies MessageTable;
