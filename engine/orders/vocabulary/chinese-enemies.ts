import type { Lexicon } from './lexicon';

const HEALTH = '(血|血量|生命|生命值|血条|hp)';
const ABOUT_TO = '要|在|正在|准备|想|打算|会|将要';
const place = (number: number, numeral: string): string =>
  `第(${numeral}|${number})(个|只|位|)|(${numeral}|${number})号(位|)|左(边|数|起|)第(${numeral}|${number})(个|只|)|左${numeral}`;

/** The ways to point at an enemy. */
export const chineseEnemies: Lexicon = {
  one: '(那|这)(个|只|位|头|货|家伙|玩意|玩意儿|东西|)|怪|怪物|敌人|家伙|拿着',
  'number one': '#的',
  'which:left': `(最|靠|)左(边|面|侧|手边|)|(最|)前(面|排|边)|头一个|离(我们|我|你)最近|${place(1, '一')}`,
  'which:right':
    '(最|靠|)右(边|面|侧|手边|)|(最|)后(面|排|边)|最后(一个|一只|那个|那只)|(右边|右数|倒数)第一(个|只|)|右一|最远',
  'which:middle': '中间|中间位置|正中间|当中|中央|中路',
  'which:second': place(2, '二'),
  'which:secondLast': '(右边|右数|倒数)第二(个|只|)|右二',
  'which:third': place(3, '三'),
  'which:fourth': place(4, '四'),
  'which:fifth': place(5, '五'),
  'which:other': '另(外|)(一|那)(个|只)',
  'which:leastHp': `残血|丝血|低血|低血量|少血|${HEALTH}(最|较|比较|更|)(少|低|薄)|(最|)(弱|残)|最脆|脆皮|(快|快要|要)(死|挂)(了|)的|血不多|(快|)没(多少|)血|(最|)(好|容易)(杀|打)的`,
  'which:mostHp': `${HEALTH}(最|较|比较|更|)(多|高|厚|长)|(最|)肉|肉盾|血牛|皮(最|)厚|坦克`,
  'which:smallest': '(最|)小(个|个子|只|)|个(子|头)(最|)小',
  'which:biggest': '(最|)大(个|个子|只|块头|)|胖子|最(胖|壮)|(个子|个头|块头|体型)(最|)大',
  'which:strongest': '最强|最厉害',
  'which:hardestHitting': `(伤害|攻击|攻击力|输出)(最|比较|)(高|大)|(打人|打得)(最|)(疼|痛|狠)的|最(疼|痛|狠|凶)的|最危险|威胁(最|)大|高(伤|攻|伤害)`,
  'which:dealing': `(要|准备|会|)(打|攻击)(我|你|)#(点|)(伤害|)的|那个打#(点|)(伤害|)的|(伤害|攻击力)#的`,
  'which:attacking': `(${ABOUT_TO})(攻击|打人|打我|打你|攻击我)的|(有攻击意图|意图是攻击)的`,
  'which:defending': `(${ABOUT_TO})(防御|格挡|防守|叠甲|起甲)的`,
  'which:buffing': `(${ABOUT_TO}|)(强化|加buff|上buff|加力量)的`,
  'which:debuffing': `(${ABOUT_TO}|)(上debuff|给debuff|上负面|削弱我们)的`,
  'which:sleeping': '(在|)(睡觉|睡着)的',
  'which:vulnerable': '(有|带|挂了|上了|中了|)易伤的',
  'which:shielded': '(有|带)(甲|盾|格挡|护甲)的',
  'which:leader': '首领|老大|本体|头目|主怪',
  'which:minion': '小怪|爪牙|小弟|召唤物|随从|小兵|杂兵',
  hp: '血|滴血|点血|滴|点生命',
};
