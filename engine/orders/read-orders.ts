import type { Order, OrderRoom, Theme } from '#shared/orders';
import type { Enemy, Snapshot } from '#shared/snapshot';
import { type ReadClause, readClauses } from './clauses';
import { withEnemies } from './enemy-phrases';
import type { Direction, Fight, Meaning } from './grammar';
import { joinKillOrders, orderedEnemy } from './possible-orders';
import { displacedBy, isEndedBy, mergeOrders, type OrderChanges } from './standing-orders';
import { livingEnemies, type Word, wordingsOf } from './words';

export interface ChatReading extends OrderChanges {
  /** Likely orders to offer as buttons, where the line is in doubt. */
  suggestions: Order[];
  /** The line asks what will be played, or why. */
  asks?: 'plan' | 'why';
  direction?: Direction;
  /** Every word is accounted for, so a model has nothing to add to the orders. */
  certain: boolean;
}

type WordingRead = ChatReading & { inDoubt: boolean };

const MOST_SUGGESTIONS = 4;
/** The limit of a chat message. A longer text is no order. */
const MOST_CHARACTERS = 2000;

const ASKS_WHY =
  /\b(?:why(?! (?:not|don.?t (?:you|we)))|how come|explain|what for)\b|为什么|为啥|为何|解释|理由/i;
const ASKS_PLAN =
  /\b(?:what|which|who)\b.{0,20}\b(?:you|u)\b.{0,15}\b(?:play|do|doing|plan|attack|hit|target|kill|think)|\b(?:your|ur|the) (?:plan|next move)\b.?$|\bwhat.{0,6} (?:your|ur|the) (?:plan|move|play)|^plan\?|(?:打算|准备|计划|你[要会想]?)(?:怎么[打出办]|[出打干做](?:什么|啥|哪|谁|嘛))|(?:什么|啥)(?:打算|计划)|计划是/i;

function asksOf(text: string): ChatReading['asks'] {
  if (ASKS_WHY.test(text)) return 'why';
  return ASKS_PLAN.test(text) && !/\bdid\b|刚/i.test(text) ? 'plan' : undefined;
}

/** The orders that a clause's words bring to mind, both ways where it could be either. */
function likelyOrders({ role, words }: ReadClause, living: Enemy[]): Order[] {
  const refuses = words.some(({ tag }) => /^(?:not|no|wont|stop|leave|avoid|except|alone)$/.test(tag));
  const speaksOfEnemy = words.some(({ tag, value }) => tag === 'enemy' && value !== 'it');
  const aboutEnemy = (enemy: Enemy): Order[] => {
    const kinds =
      role === 'claim'
        ? (['spare'] as const)
        : refuses
          ? (['spare', 'target'] as const)
          : (['target'] as const);
    return kinds.map((kind) => ({ kind, ...orderedEnemy(enemy, living) }));
  };
  const attacks = words.some(({ tag }) => /^(?:hit|attack|focus)$/.test(tag));
  const aboutWord = ({ tag, value, enemies }: Word): Order[] => {
    if (tag === 'enemy')
      return speaksOfEnemy || attacks ? (enemies!.length > 0 ? enemies! : living).flatMap(aboutEnemy) : [];
    if (role === 'claim') return [];
    if (tag === 'room') return [{ kind: refuses ? 'avoid' : 'route', room: value as OrderRoom }];
    if (tag === 'theme') return [{ kind: 'theme', theme: value as Theme }];
    if ((tag === 'hit' || tag === 'focus') && !speaksOfEnemy) return living.flatMap(aboutEnemy);
    if (tag === 'defend' || tag === 'offence' || (tag === 'attack' && !speaksOfEnemy))
      return [{ kind: 'stance', stance: (tag === 'defend') === refuses ? 'attack' : 'defend' }];
    return Object.hasOwn(ORDER_OF_TAG, tag) ? [ORDER_OF_TAG[tag]!] : [];
  };
  return words.flatMap(aboutWord);
}

const ORDER_OF_TAG: Record<string, Order> = {
  potion: { kind: 'holdPotions' },
  gold: { kind: 'saveGold' },
  vulnerable: { kind: 'vulnerableFirst' },
  wait: { kind: 'wait' },
  lead: { kind: 'lead', who: 'teammate' },
};

/** Settles the clauses that mean something only in company. Gives nothing if one stays in doubt. */
function inCompany(clauses: ReadClause[]): Meaning[] | undefined {
  const meanings = clauses.flatMap(({ meaning }) => meaning ?? []);
  const targets = meanings.filter(({ orders }) => orders?.some(({ kind }) => kind === 'target'));
  const corrects = clauses.some(
    ({ meaning, words }) =>
      meaning?.weak === 'notName' || (words.length === 1 && /^(?:no|please)$/.test(words[0]!.tag)),
  );
  const settled: Meaning[] = [];
  for (const meaning of meanings) {
    // "Wait, kill the slime" only calls for attention.
    if (
      meaning.weak === 'wait' &&
      meaning.orders &&
      clauses.some((other) => other.meaning !== meaning && other.role !== 'claim' && other.role !== 'remark')
    )
      continue;
    // "Follow my lead and kill the slime" is not about the map.
    if (meaning.weak === 'follow' && targets.length > 0) continue;
    if (meaning.weak === 'name' && !corrects) {
      // "The slime, kill it" names what the next clause is about.
      if (meanings.some(({ weak }) => !weak) && meanings[0] === meaning) continue;
      return undefined;
    }
    // "The slime, not the cultist" corrects a target, and forbids nothing.
    settled.push(meaning.weak === 'notName' && targets.length > 0 ? { ends: meaning.ends } : meaning);
  }
  return settled;
}

/** A condition or a "maybe" holds back the line, unless it is part of a reason. */
const isHedged = ({ words }: ReadClause): boolean =>
  words.some(
    ({ tag, value }) =>
      value === 'retract' || (/^(?:if|hedge|soon)$/.test(tag) && words[0]!.tag !== 'because'),
  );

const contradict = (orders: Order[], { ends }: OrderChanges): boolean =>
  orders.some(
    (order) =>
      ends.some(
        (ending) => (ending.about !== undefined || order.kind === 'wait') && isEndedBy(order, ending),
      ) ||
      orders.some(
        (other) =>
          JSON.stringify(other) !== JSON.stringify(order) &&
          displacedBy(other).some((ending) => isEndedBy(order, ending)),
      ),
  );

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

const acts = ({ orders, ends, direction }: Pick<ChatReading, 'orders' | 'ends' | 'direction'>): boolean =>
  orders.length + ends.length > 0 || direction !== undefined;

const nothing = (): ChatReading => ({ orders: [], ends: [], suggestions: [], certain: false });

function readWording(words: Word[], fight: Fight, asks: ChatReading['asks']): WordingRead {
  const { living } = fight;
  const clauses = readClauses(words, fight);
  const suggested = (from: ReadClause[]): Order[] =>
    distinct(from.flatMap((clause) => clause.meaning?.orders ?? likelyOrders(clause, living))).slice(
      0,
      MOST_SUGGESTIONS,
    );

  const meanings = inCompany(clauses);
  const changes = {
    orders: joinKillOrders(meanings?.flatMap(({ orders = [] }) => orders) ?? []),
    ends: distinct(meanings?.flatMap(({ ends = [] }) => ends) ?? []),
  };
  const direction = meanings?.findLast((meaning) => meaning.direction)?.direction;
  const takenBack = meanings?.at(-1)?.direction === 'undo' && meanings.length > 1;
  const inDoubt =
    !meanings ||
    takenBack ||
    clauses.some((clause) => !clause.meaning && isHedged(clause)) ||
    clauses.some(({ role }) => role === 'doubt') ||
    contradict(changes.orders, changes);
  const suggestions = asks ? [] : suggested(clauses.filter(({ role }) => role !== 'remark'));
  if (inDoubt) return { ...nothing(), asks, suggestions, inDoubt };

  const acting = acts({ ...changes, direction });
  return {
    orders: mergeOrders([], changes),
    ends: changes.ends,
    suggestions: acting ? [] : suggestions,
    asks,
    direction,
    certain: (acting || asks !== undefined) && words.every(({ tag }) => tag !== 'unknown'),
    inDoubt,
  };
}

/** Reads a line of English or Chinese by rule. It gives orders only where it accounts for the whole line. */
export function readOrders(text: string, snapshot: Snapshot | undefined): ChatReading {
  if (text.length > MOST_CHARACTERS) return nothing();
  const fight = { living: livingEnemies(snapshot), kind: snapshot?.combat?.kind };
  const asks = asksOf(text.trim());
  const read = (words: Word[]): WordingRead => readWording(withEnemies(words, fight.living), fight, asks);
  const [longest, ...others] = wordingsOf(text, snapshot);
  const first = read(longest!);
  // Another wording counts only if it leaves no word unknown, and no third reads differently.
  const rivals = first.inDoubt ? distinct(others.map(read).filter((each) => each.certain && acts(each))) : [];
  const { inDoubt: _, ...reading } = rivals.length === 1 ? rivals[0]! : first;
  return reading;
}
