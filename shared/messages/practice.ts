import type { Catalogue } from './define';

export const practiceMessages = {
  'practice.running': ['The practice game is running. Ctrl+C ends it.', '练习游戏正在运行。按 Ctrl+C 结束。'],
  'practice.modsOff': [
    "This profile's settings.save doesn't enable mods, so the practice game answers nothing.",
    '此存档的 settings.save 未启用模组，因此练习游戏不会有任何响应。',
  ],
  'practice.portBusy': [
    "The practice game can't listen on port {{port}}. Name another port, or none to get a free one.",
    '练习游戏无法监听端口 {{port}}。请换一个端口，或不指定端口以自动选择。',
  ],
  'practice.unknownFlag': [
    "The practice game doesn't know the flag {{name}}.",
    '练习游戏不认识参数 {{name}}。',
  ],
  'practice.badValue': [
    '"{{value}}" is not a valid value for {{name}}.',
    '“{{value}}”不是 {{name}} 的有效值。',
  ],
  'practice.proceed': ['Proceed', '继续'],
  'practice.skip': ['Skip', '跳过'],
  'practice.confirm': ['OK', '确定'],
  'practice.cancel': ['Cancel', '取消'],
  'practice.eventOver': ['It is time to move on.', '该上路了。'],
  'practice.gold': ['{{amount}} Gold', '{{amount}}金币'],
  'practice.cardReward': ['Add a card to your deck.', '将一张牌加入你的牌组。'],
  'practice.rest.HEAL': ['Rest', '休息'],
  'practice.rest.HEAL.text': ['Heal 30% of your Max HP ({{hp}}).', '回复30%的最大生命值（{{hp}}）。'],
  'practice.rest.SMITH': ['Smith', '锻造'],
  'practice.rest.SMITH.text': ['[gold]Upgrade[/gold] a card.', '[gold]升级[/gold]1张牌。'],
  'practice.rest.MEND': ['Mend', '疗伤'],
  'practice.rest.MEND.text': ['Another player heals 30% of their Max HP.', '另一名玩家回复30%的最大生命值。'],
  'practice.select': ['Choose {{count}} cards to {{verb}}.', '选择{{count}}张牌来{{verb}}。'],
  'practice.select_one': ['Choose 1 card to {{verb}}.', '选择1张牌来{{verb}}。'],
  'practice.selectUpTo': ['Choose up to {{count}} cards to {{verb}}.', '选择至多{{count}}张牌来{{verb}}。'],
  'practice.verb.upgrade': ['Upgrade', '升级'],
  'practice.verb.remove': ['Remove', '移除'],
  'practice.verb.transform': ['Transform', '变化'],
  'practice.verb.discard': ['Discard', '丢弃'],
  'practice.verb.exhaust': ['Exhaust', '消耗'],
} satisfies Catalogue;
