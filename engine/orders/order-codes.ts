// The closed list of orders as a model is shown it, and the reading of its answer.
import { type Order, orderForModel } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import type { Direction } from './senses';
import { joinKillOrders, possibleOrders } from './possible-orders';
import { endingOf, mergeOrders, type OrderChanges } from './standing-orders';
import { livingEnemies } from './words';

export interface ModelReading extends OrderChanges {
  /** What the model thinks likely, where it is in doubt. */
  suggestions: Order[];
  direction?: Direction;
}

const MOST_SUGGESTIONS = 4;
/** Resuming spends money, so only the player's own word does it. */
const DIRECTIONS = new Map<string, Direction>([
  ['go', 'goAhead'],
  ['pause', 'pause'],
  ['undo', 'undo'],
]);
const HEADING = /^[\s*_`>#]*orders[\s*_`]*[:：]/im;

function codeOf(order: Order, enemies: string[]): string {
  const number = (key: string): number => enemies.indexOf(key) + 1;
  switch (order.kind) {
    case 'target':
      return `focus-${number(order.enemy)}`;
    case 'spare':
      return `spare-${number(order.enemy)}`;
    case 'killOrder':
      return `then-${number(order.enemies[0]!.enemy)}`;
    case 'stance':
      return order.stance;
    case 'route':
    case 'avoid':
      return `${order.kind}-${order.room}`;
    case 'theme':
      return `theme-${order.theme.toLowerCase()}`;
    case 'lead':
      return order.who === 'teammate' ? 'lead-map' : 'follow-map';
    case 'firstAtChests':
      return order.who === 'teammate' ? 'pick-first' : 'pick-second';
    case 'vulnerableFirst':
      return 'vulnerable-first';
    case 'holdPotions':
      return 'keep-potions';
    case 'saveGold':
      return 'save-gold';
    case 'wait':
      return 'wait';
  }
}

/** The orders that can be given on one board, each under a short code. */
export class OrderCodes {
  private readonly orders: Map<string, Order>;

  constructor(snapshot: Snapshot | undefined, company: { coop: boolean }) {
    const enemies = livingEnemies(snapshot).map(({ key }) => key);
    this.orders = new Map(possibleOrders(snapshot, company).map((order) => [codeOf(order, enemies), order]));
  }

  /** How to answer, and the list. */
  get instructions(): string {
    const all = [...this.orders];
    const family = (kind: Order['kind']): string =>
      all.flatMap(([code, order]) => (order.kind === kind ? code : [])).join(' ');
    const single = all.filter(([, { kind }]) => kind !== 'route' && kind !== 'avoid' && kind !== 'theme');
    return [
      'Begin with one line, "ORDERS: " and the codes of what the new message tells you to do, with commas between them. Your reply follows on the next line.',
      'Write "ORDERS: none" for a remark, a question, a condition, the player’s own plan, or a wish that has no code. Never guess: where it could mean several things, write "maybe" before each likely code. Write "cancel" before a code to take that order back.',
      ...single.map(([code, order]) => `${code}: ${orderForModel(order)}`),
      `Head for a room: ${family('route')}`,
      `Avoid rooms: ${family('avoid')}`,
      `Build the deck toward: ${family('theme')}`,
      'go: stop waiting and play. pause: stop playing. undo: take back the last change.',
    ].join('\n');
  }

  /** Nothing until the line of orders is whole. A line with anything that is not on the list gives only suggestions. */
  read(answer: string, { whole }: { whole: boolean }): ModelReading | undefined {
    const { line, ended } = splitAnswer(answer);
    if (line === undefined || !(ended || whole)) return undefined;
    const items = line
      .toLowerCase()
      .split(/[,，;、]/)
      .map((item) => item.match(/[\p{L}\d-]+/gu) ?? [])
      .filter((words) => words.length > 0 && words.join() !== 'none')
      .map((words) => {
        const mood = words[0] === 'maybe' || words[0] === 'cancel' ? words[0] : undefined;
        const code = words.slice(mood ? 1 : 0).join('-');
        return { mood, order: this.orders.get(code), direction: mood ? undefined : DIRECTIONS.get(code) };
      });
    const inMood = (...moods: (string | undefined)[]): Order[] =>
      items.flatMap(({ mood, order }) => (order && moods.includes(mood) ? [order] : []));
    const orders = joinKillOrders([...new Set(inMood(undefined))]);
    const clashes = mergeOrders([], { orders, ends: [] }).length < orders.length;
    if (clashes || items.some(({ mood, order, direction }) => mood === 'maybe' || !(order ?? direction))) {
      const suggestions = [...new Set(inMood(undefined, 'maybe'))].slice(0, MOST_SUGGESTIONS);
      return { orders: [], ends: [], suggestions };
    }
    const direction = items.findLast((item) => item.direction)?.direction;
    return { orders, ends: inMood('cancel').map(endingOf), suggestions: [], direction };
  }
}

function splitAnswer(answer: string): { line?: string; ended?: boolean; rest: string } {
  const heading = HEADING.exec(answer);
  if (!heading) return { rest: answer };
  const [line, ...after] = answer.slice(heading.index + heading[0].length).split('\n');
  return { line, ended: after.length > 0, rest: [answer.slice(0, heading.index), ...after].join('\n') };
}

/** The answer so far, without its line of orders or what may be the start of it. */
export function replyIn(answer: string): string {
  const reply = splitAnswer(answer)
    .rest.replace(/^```\w*$/gm, '')
    .trim();
  return 'ORDERS'.startsWith(reply.replace(/[*`]/g, '')) ? '' : reply;
}
