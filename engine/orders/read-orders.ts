import type { TeammateSettings } from '#shared/contract/teammate';
import type { Order } from '#shared/orders';
import { type Enemy, enemyName, type Snapshot } from '#shared/snapshot';

type Habits = Partial<Pick<TeammateSettings, 'leadsOnMap' | 'firstAtChests'>>;
type Room = Extract<Order, { kind: 'route' }>['room'];

/** What a line of talk asks for: orders to give, and kinds of order to take back. */
export interface Instructions {
  give: Order[];
  drop: Order['kind'][];
  /** Who leads on the map or picks first at a chest, from now on. */
  habits?: Habits;
}

const CLAUSE_END =
  /(?<=[.!?;,。！？；，\n])|\b(?:but|and|then)\b|(?=\bnot\b)|(?=(?:不要|别)(?:打|杀|攻击|去|走))|然后|但是|并且|而是/;
const REQUEST =
  /^(?:please )?(?:can|could|would|will) you\b|^你?(?:能不能|可不可以|能否)|(?:好吗|行吗|可以吗|好不好)\W*$/;
const QUESTION =
  /[?？]\s*$|^(?:should|shall|why|what|which|who|how|when|where|is|are|did|does|do (?:you|we|i))\b|吗|呢|为什么|为啥|怎么|哪|要不要|该不该|是不是|还是/;
const NEGATION =
  /\b(?:dont|not|never|no|stop|avoid|skip|quit|cancel|forget|ignore|cant|shouldnt|wont|without)\b|别|不|甭|勿|无需|没必要|取消|避开|跳过|停止/;
/** The player's own plans, conditions and reports of the past ask for nothing. */
const REMARK =
  /^(?:(?:ok|okay|so|now) )?(?:i(?! (?:want|need|think|said))|im|ill|id(?! like)|ive|let me|if|unless|nice|good|great|thanks)\b|\b(?:was|were|did|had)\b|^我(?!们|[想要]去|要你|想让你|希望|觉得|说)|如果|要是|刚才|谢谢/;
const ENEMY_PLAN =
  /\b(?:is|are|its|theyre|will|about to|going to) (?:attack|block|hit|defend)|(?<!不)[要会在](?:攻击|打我们?|打你)[了啦]?[,.!。]?$/;

const ATTACK_VERB =
  /\b(?:focus|target|kill|attack|hit|finish|go (?:for|after)|take (?:out|down))\b|集火|打|杀|攻击|针对|秒|干掉|解决/;
const ROUTE_VERB =
  /\b(?:take|go|head|path|route|visit|aim|find|towards?|want|need|hunt|lets|please|next|avoid|skip)\b|走|去|路|找|前往|打精英|避开/;
const ROOMS: [Room, RegExp][] = [
  ['shop', /\b(?:shops?|stores?|merchant)\b|商店|商人/],
  ['rest', /\b(?:rest|campfires?|fires?|bonfires?)\b|篝火|火堆|休息|营火/],
  ['elite', /\belites?\b|精英/],
  ['treasure', /\b(?:treasures?|chests?)\b|宝箱/],
  ['unknown', /\b(?:unknowns?|events?|question marks?|mystery)\b|问号|事件|未知/],
  ['monster', /\b(?:monsters?|hallway|(?:normal|easy) fights?)\b|小怪|普通怪/],
];
const POTIONS = /\b(?:potions?|pots)\b|药/;
const HOLD = /\b(?:hold|save|keep|conserve|hang on)\b|留|省|存|攒/;
const SPEND = /\b(?:use|using|drink|drinking|waste|wasting|spend|throw)\b|用|喝|浪费/;
const WAIT =
  /\b(?:wait|waiting) for me\b|^(?:please )?(?:wait|hold on|hang on)(?: up| please| a \w+)?\W*$|\b(?:let me|ill) (?:go|play) first\b|等我|等等|等一下|稍等|让我先|我先(?:出|来)/;
const GO_ON = /\b(?:go ahead|go on|you go first|your turn|carry on)\b|你先(?:出|来|上)|继续吧|到你了/;
const STOP_WAITING = /\b(?:wait|waiting)\b|等/;
const DEFEND =
  /\b(?:defend|defensive(?:ly)?|defen[cs]e|block|blocking|play (?:it )?safe|turtle|careful)\b|防守|防御|格挡|叠甲|保命|稳一点|稳点|保守/;
const ATTACK =
  /\b(?:aggressive(?:ly)?|offensive|all[ -]in|all[ -]out|go face|(?:max|full|on) damage|attack(?:ing)?)\b|进攻|猛攻|全力|输出|激进|莽/;

const HABITS: [RegExp, keyof Habits, boolean][] = [
  [/\bfollow (?:me|my)\b|\b(?:i|ill|i will|let me) lead\b|跟着?我|我来?带路/, 'leadsOnMap', false],
  [
    /\byou lead\b|^(?:dont )?lead\b|\btake the lead\b|\byou (?:pick|choose) the (?:path|route|way)\b|带路|你来?选路/,
    'leadsOnMap',
    true,
  ],
  [/\b(?:i|ill|i will|let me) (?:pick|choose|take)\b.*\bfirst\b|我先(?:选|拿|挑)/, 'firstAtChests', false],
  [/\b(?:pick|choose) first\b|\bfirst (?:at|on) (?:the )?chests?\b|你先(?:选|拿|挑)/, 'firstAtChests', true],
];

/** The orders in a line of English or Chinese, by rule. What is unclear gives none. */
export function readOrders(text: string, snapshot: Snapshot | undefined): Order[] {
  return readInstructions(text, snapshot).give;
}

/** With the `standing` orders given, "don't hit the slime" takes back only an order to hit the slime. */
export function readInstructions(
  text: string,
  snapshot: Snapshot | undefined,
  standing: Order[] = [],
): Instructions {
  const enemies = snapshot?.combat?.enemies.filter(({ alive }) => alive) ?? [];
  const give = new Map<Order['kind'], Order>();
  const drop = new Set<Order['kind']>();
  let habits: Habits | undefined;
  for (const clause of statements(text)) {
    const habit = HABITS.find(([words]) => words.test(clause));
    if (habit) {
      habits = { ...habits, [habit[1]]: habit[2] !== NEGATION.test(clause) };
      continue;
    }
    for (const { order, wanted } of readClause(clause, enemies)) {
      if (wanted) give.set(order.kind, order);
      else if (!standing.some((other) => other.kind === order.kind && subjectOf(other) !== subjectOf(order)))
        drop.add(order.kind);
    }
  }
  return { give: [...give.values()], drop: [...drop].filter((kind) => !give.has(kind)), habits };
}

const subjectOf = (order: Order): string =>
  order.kind === 'target'
    ? order.enemy
    : order.kind === 'route'
      ? order.room
      : order.kind === 'stance'
        ? order.stance
        : '';

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .trim();

/** The clauses of every sentence that is not a question. */
function statements(text: string): string[] {
  return plain(text)
    .replace(/\b(do|should|must|can) not\b/g, 'dont')
    .replace(/^(?:wait|hold on|hang on|等等),(?! ?please)|^no (?=focus|target|kill|hit|take|go)/, '')
    .split(/(?<=[.!?。\n])/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => REQUEST.test(sentence) || !QUESTION.test(sentence))
    .filter((sentence) => !/^(?:if|unless)\b|^(?:如果|要是)/.test(sentence))
    .flatMap((sentence) =>
      sentence
        .replace(REQUEST, '')
        .replace(/\b(?:instead of|rather than)\b/g, ', not')
        .split(CLAUSE_END),
    )
    .map((clause) => clause.trim());
}

function readClause(clause: string, enemies: Enemy[]): { order: Order; wanted: boolean }[] {
  const wanted = !NEGATION.test(clause.replace(/\bdont forget\b|别忘|特别|不如|不然/g, ''));
  if (WAIT.test(clause) || (!wanted && STOP_WAITING.test(clause)))
    return [{ order: { kind: 'wait' }, wanted }];
  if (REMARK.test(clause) || ENEMY_PLAN.test(clause)) return [];
  if (GO_ON.test(clause) && !ROUTE_VERB.test(clause.replace(GO_ON, '')) && wanted) {
    if (!ATTACK.test(clause) && !DEFEND.test(clause)) return [{ order: { kind: 'wait' }, wanted: false }];
  }
  if (POTIONS.test(clause)) {
    const holds = HOLD.test(clause);
    if (!holds && !SPEND.test(clause) && wanted) return [];
    return [{ order: { kind: 'holdPotions' }, wanted: holds === wanted }];
  }
  const named = namedEnemies(clause, enemies);
  if (ATTACK_VERB.test(clause) || /\bfirst\W*$/.test(clause)) {
    const enemy = pickEnemy(clause, named, enemies);
    if (enemy)
      return [
        {
          order: { kind: 'target', enemy: enemy.key, name: enemyName(enemies, enemy.key) ?? enemy.name },
          wanted,
        },
      ];
    if (named.length > 0) return [];
  }
  const room = ROOMS.find(([, words]) =>
    words.test(clause.replace(/\bthe rest(?! (?:site|path|route))/, '')),
  )?.[0];
  if (room && ROUTE_VERB.test(clause)) return [{ order: { kind: 'route', room }, wanted }];
  const defends = DEFEND.test(clause);
  if (defends === ATTACK.test(clause)) return [];
  return [{ order: { kind: 'stance', stance: defends ? 'defend' : 'attack' }, wanted }];
}

/** The enemies that share the most of their name or id with the clause. */
function namedEnemies(clause: string, enemies: Enemy[]): Enemy[] {
  const words = new Set(clause.split(/[^a-z0-9]+/).flatMap((word) => [word, word.replace(/s$/, '')]));
  const scores = enemies.map(({ name, id }) => {
    const latin = new Set(plain(`${name} ${id}`).match(/[a-z]{3,}/g));
    latin.delete('the');
    const pairs = [...name.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map((match) => match[1]!);
    return (
      [...latin].filter((word) => words.has(word)).length +
      pairs.filter((pair) => clause.includes(pair)).length
    );
  });
  const best = Math.max(1, ...scores);
  return enemies.filter((_, index) => scores[index] === best);
}

const byHp = (enemies: Enemy[]): Enemy[] => [...enemies].sort((a, b) => a.hp - b.hp);

/** Enemies are listed from left to right. */
const PLACES: [RegExp, (enemies: Enemy[]) => Enemy | undefined][] = [
  [/\b(?:second|2nd)\b|\b2(?:号|个|[ ,.!]*$)|第二|二号/, (enemies) => enemies[1]],
  [/\b(?:third|3rd)\b|\b3(?:号|个|[ ,.!]*$)|第三|三号/, (enemies) => enemies[2]],
  [/\b(?:fourth|4th)\b|\b4(?:号|个|[ ,.!]*$)|第四|四号/, (enemies) => enemies[3]],
  [
    /\b(?:left(?:most)?|front|the first|1st)\b|\b1(?:号|个|[ ,.!]*$)|左|前排|前面|第一|一号/,
    (enemies) => enemies[0],
  ],
  [/\b(?:right(?:most)?(?! now| away)|the back|the last)\b|右|后排|后面|最后/, (enemies) => enemies.at(-1)],
  [
    /\b(?:middle|cent(?:er|re))\b|中间/,
    (enemies) => (enemies.length % 2 ? enemies[enemies.length >> 1] : undefined),
  ],
  [
    /\b(?:weak(?:est|er)|lowest|low|small(?:est|er)?|little)\b|残血|血最?少|最弱|小的/,
    (enemies) => byHp(enemies)[0],
  ],
  [
    /\b(?:strong(?:est|er)|highest|big(?:gest|ger)?|boss)\b|血最?多|最强|大的/,
    (enemies) => byHp(enemies).at(-1),
  ],
];

function pickEnemy(clause: string, named: Enemy[], all: Enemy[]): Enemy | undefined {
  if (named.length === 1) return named[0];
  const pick = PLACES.find(([words]) => words.test(clause))?.[1];
  if (pick) return pick(named.length > 0 ? named : all);
  return byHp(named)[0];
}
