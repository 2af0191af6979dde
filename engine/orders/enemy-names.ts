import type { Enemy } from '#shared/snapshot';

/** What players call an enemy in either language, by a word of its id. */
const NICKNAMES: Record<string, string> = {
  axe: 'ax|axeman|hatchet|斧头兵|斧王|斧|斧手|斧头|斧子|拿斧头|拿斧子|斧头哥|斧兵',
  crossbow:
    'xbow|ranged|bowman|sniper|marksman|弓兵|弩哥|拿弓|十字弩|射箭|shooter|bow|archer|crossbowman|cross bow|弩|弩手|弩兵|弩箭|弩箭手|弓|弓手|弓箭手|弓箭|远程|十字弓|射手|拿弩',
  brute: 'bruiser|野蛮|蛮力|大汉|猛男|暴徒|蛮子|蛮兵|壮汉|莽夫|蛮汉|野蛮人',
  assassin: '刺客',
  tracker: '追踪手|追踪者',
  raider: 'bandit|劫掠者|强盗|掠夺者',
  slime: 'blob|goo|史莱姆',
  leaf: '树叶',
  twig: '树枝',
  cultist: 'bird|邪教徒|咔咔',
  damp: '潮湿',
  calcified: '钙化',
  gremlin: 'goblin|地精|哥布林',
  fat: '胖',
  sneaky: '卑鄙',
  bowlbug: 'bug|盛碗虫|碗虫',
  beetle: 'bug|甲虫',
  egg: '卵|蛋',
  knight: '骑士',
  flyconid: 'mushroom|shroom|蘑菇|飞蝇菌子',
  flail: '连枷',
  spectral: 'ghost|幽灵',
  magi: 'mage|魔法|法师',
  priest: '神官|祭司',
  follower: '信徒',
  queen: '女王',
  amalgam: '聚合体|火炬头',
  rat: '老鼠|双尾鼠',
  nibbit: '小啃兽',
  slug: '蛞蝓|鼻涕虫',
  toadpole: 'tadpole|蝌蚪',
  construct: '构装体',
  bomb: '炸弹',
  turret: '炮手|炮塔',
  shield: '盾|盾牌',
  eye: '眼睛',
  rocket: '火箭',
  crusher: '碾碎爪',
  fabricator: '组装师',
  scroll: '卷轴',
  chomper: '啃咬机',
  inklet: '墨宝',
  wriggler: 'worm|扭动虫',
  louse: 'lice|虱子',
};

const NOT_NAMES = new Set(['the', 'with', 'monster', 'one', 'two', 'three']);

/** Every word that names an enemy, with the enemies that it fits. Any run of a Chinese name's characters counts. */
export function namesOf(enemies: readonly Enemy[]): Map<string, Enemy[]> {
  const names = new Map<string, Enemy[]>();
  for (const enemy of enemies) {
    const name = enemy.name.normalize('NFKC').toLowerCase();
    const latin = `${name} ${enemy.id.toLowerCase()}`.match(/[a-z]{3,}/g) ?? [];
    const words = latin
      .filter((word) => !NOT_NAMES.has(word))
      .flatMap((word) => [word, ...(Object.hasOwn(NICKNAMES, word) ? NICKNAMES[word]!.split('|') : [])]);
    if (enemy.id.endsWith('_M')) words.push('medium', '中型', '中号');
    for (const run of name.match(/\p{Script=Han}{1,12}/gu) ?? [])
      for (let from = 0; from < run.length; from++)
        for (let to = from + 1; to <= run.length; to++) words.push(run.slice(from, to));
    for (const word of new Set(words)) names.set(word, [...(names.get(word) ?? []), enemy]);
  }
  return names;
}
