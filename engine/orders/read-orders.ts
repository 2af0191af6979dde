import { uniqBy } from 'es-toolkit';
import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import { type ReadClause, readClauses } from './clauses';
import { inCompany, isTakenBack } from './company';
import { withEnemies } from './enemy-phrases';
import { joinKillOrders } from './possible-orders';
import type { Direction, FightInView } from './senses';
import { displacedBy, isEndedBy, mergeOrders, type OrderChanges } from './standing-orders';
import { likelyOrders } from './suggestions';
import type { Word } from './word';
import { livingEnemies, wordingsOf } from './words';

export interface ChatReading extends OrderChanges {
  /** Likely orders to offer as buttons, where the line is in doubt. */
  suggestions: Order[];
  /** The line asks what will be played, or why. */
  asks?: 'plan' | 'why';
  direction?: Direction;
  /** Every word is accounted for, so a model has nothing to add to the orders. */
  certain: boolean;
}

/** `mayBeMisread` where the words made no sense, so that another wording could. */
type WordingRead = ChatReading & { mayBeMisread: boolean };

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

const distinct = <Item>(items: Item[]): Item[] => uniqBy(items, (item) => JSON.stringify(item));

const acts = ({ orders, ends, direction }: Pick<ChatReading, 'orders' | 'ends' | 'direction'>): boolean =>
  orders.length + ends.length > 0 || direction !== undefined;

const unknownIn = (words: Word[]): number => words.filter(({ tag }) => tag === 'unknown').length;

const nothing = (): ChatReading => ({ orders: [], ends: [], suggestions: [], certain: false });

function readWording(words: Word[], fight: FightInView, asks: ChatReading['asks']): WordingRead {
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
  const inDoubt = !meanings || contradict(changes.orders, changes);
  const suggestions = asks ? [] : suggested(clauses.filter(({ role }) => role !== 'remark'));
  if (inDoubt) return { ...nothing(), asks, suggestions, mayBeMisread: !isTakenBack(clauses) };

  const acting = acts({ ...changes, direction });
  return {
    orders: mergeOrders([], changes),
    ends: changes.ends,
    suggestions: acting ? [] : suggestions,
    asks,
    direction,
    certain: (acting || asks !== undefined) && unknownIn(words) === 0,
    mayBeMisread: false,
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
  // Another wording counts only if it knows as many words, and no third reads differently.
  const plausible = first.mayBeMisread
    ? others.filter((words) => unknownIn(words) <= unknownIn(longest!))
    : [];
  const rivals = uniqBy(plausible.map(read).filter(acts), ({ orders, ends, direction }) =>
    JSON.stringify([orders, ends, direction]),
  );
  const { mayBeMisread: _, ...reading } = rivals.length === 1 ? rivals[0]! : first;
  return reading;
}
