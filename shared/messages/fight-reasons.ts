import type { MessageTable } from './define';

export const fightReasonMessages = {
  'tactician.because.wins': ['Ends the fight', '结束战斗'],
  'tactician.because.winsBefore': [
    'Ends the fight before {{damage}} damage comes in',
    '在 {{damage}} 点伤害到来前结束战斗',
  ],
  'tactician.because.doomed': ['Nothing in this hand survives the turn', '这手牌无论怎么打都撑不过本回合'],
  'tactician.because.dies': ['Does not survive this turn', '撑不过本回合'],
  'tactician.because.lastChance': [
    'Bad luck kills you this turn. Wins the fight {{chance}}% of the time',
    '运气不好本回合就会死亡，战斗胜率 {{chance}}%',
  ],
  'tactician.because.costs': [
    'The rest of the fight should cost about {{hp}} HP',
    '余下的战斗预计损失约 {{hp}} 生命',
  ],
  'tactician.because.odds': [
    'Wins this fight {{chance}}% of the time, against {{other}}%',
    '本场胜率 {{chance}}%，对比 {{other}}%',
  ],
  'tactician.because.spends': [
    'Spends {{potion}} to save about {{hp}} HP',
    '使用{{potion}}，约少损失 {{hp}} 生命',
  ],
  'tactician.because.keeps': [
    'Keeps {{potion}}, which would save about {{hp}} HP here',
    '保留{{potion}}，现在用约可少损失 {{hp}} 生命',
  ],
  'tactician.because.wastes': ['Spends {{potion}}, and saves no HP by it', '用掉{{potion}}，却省不下生命'],
  'tactician.because.keepsFreely': ['Keeps {{potion}} at no cost in HP', '保留{{potion}}，也不会多损失生命'],
  'tactician.because.betterTwice': [
    'Takes {{now}} less now, and about {{later}} less later too',
    '现在少损失 {{now}} 生命，之后也约少损失 {{later}}',
  ],
  'tactician.because.worseTwice': [
    'Takes {{now}} more now, and about {{later}} more later too',
    '现在多损失 {{now}} 生命，之后也约多损失 {{later}}',
  ],
  'tactician.because.level': [
    'Deals and takes as much as the best other play',
    '造成和承受的伤害与最佳的其他打法相同',
  ],
  'tactician.because.killsBefore': [
    'Kills {{name}} before its attack for {{damage}}',
    '在{{name}}打出 {{damage}} 点伤害前将其击杀',
  ],
  'tactician.because.killsBeforeMove': [
    'Kills {{name}} before its {{damage}}-damage {{move}}',
    '在{{name}}使出“{{move}}”（{{damage}} 点伤害）前将其击杀',
  ],
  'tactician.because.takesButKills': [
    'Takes {{now}} now, but should kill {{name}} before its {{damage}}-damage {{move}}',
    '现在损失 {{now}} 生命，但应能在{{name}}使出“{{move}}”（{{damage}} 点伤害）前将其击杀',
  ],
  'tactician.because.killsInTime': [
    'Should kill {{name}} before its {{damage}}-damage {{move}}',
    '应能在{{name}}使出“{{move}}”（{{damage}} 点伤害）前将其击杀',
  ],
  'tactician.because.savesButSlow': [
    'Takes {{now}} less now, but {{name}} should live to use its {{damage}}-damage {{move}}',
    '现在少损失 {{now}} 生命，但{{name}}多半能活到使出“{{move}}”（{{damage}} 点伤害）',
  ],
  'tactician.because.tooSlow': [
    '{{name}} should live to use its {{damage}}-damage {{move}}',
    '{{name}}多半能活到使出“{{move}}”（{{damage}} 点伤害）',
  ],
  'tactician.because.hitsHarder': [
    'Deals {{damage}} more damage, and saves about {{hp}} HP later',
    '多造成 {{damage}} 点伤害，之后约少损失 {{hp}} 生命',
  ],
  'tactician.because.hitsSofter': [
    'Deals {{damage}} less damage, and costs about {{hp}} more HP later',
    '少造成 {{damage}} 点伤害，之后约多损失 {{hp}} 生命',
  ],
  'tactician.because.moreDamage': [
    'Deals {{damage}} more damage for the same HP',
    '生命损失相同，多造成 {{damage}} 点伤害',
  ],
  'tactician.because.lessDamage': [
    'Deals {{damage}} less damage for the same HP',
    '生命损失相同，少造成 {{damage}} 点伤害',
  ],
  'tactician.because.kills': [
    'Killing {{name}} now saves about {{later}} HP later',
    '现在击杀{{name}}，之后约少损失 {{later}} 生命',
  ],
  'tactician.because.power': [
    '{{card}} saves about {{later}} HP in later turns',
    '{{card}}能在之后的回合少损失约 {{later}} 生命',
  ],
  'tactician.because.invests': [
    '{{card}} costs {{now}} HP now, and saves about {{later}} later',
    '打出{{card}}现在多损失 {{now}} 生命，之后约少损失 {{later}}',
  ],
  'tactician.because.takesMore': [
    'Takes {{now}} more now, and about {{later}} less later',
    '现在多损失 {{now}} 生命，之后约少损失 {{later}}',
  ],
  'tactician.because.takesForNothing': [
    'Takes {{now}} more now, and saves nothing later',
    '现在多损失 {{now}} 生命，之后也省不回来',
  ],
  'tactician.because.takesLess': [
    'Takes {{now}} less now, and about {{later}} more later',
    '现在少损失 {{now}} 生命，之后约多损失 {{later}}',
  ],
  'tactician.because.savesFreely': [
    'Takes {{now}} less now, at no cost later',
    '现在少损失 {{now}} 生命，之后也不吃亏',
  ],
  'tactician.because.withCard': [
    'Plays {{card}}, and saves about {{hp}} HP later',
    '打出{{card}}，之后约少损失 {{hp}} 生命',
  ],
  'tactician.because.cheaper': ['Saves about {{hp}} HP in later turns', '之后的回合约少损失 {{hp}} 生命'],
  'tactician.because.dearer': ['Costs about {{hp}} more HP in later turns', '之后的回合约多损失 {{hp}} 生命'],
  'tactician.because.turnEnd': ['the end of the turn', '回合结束时的效果'],
} satisfies MessageTable;
