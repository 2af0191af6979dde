import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type ChatReading, readOrders } from '#engine/orders/read-orders';
import type { Order } from '#shared/orders';
import { readState } from '../electron/mods/adapters';
import type { Row } from './main';

/** Model-labelled lines of chat, kept beside the project. */
const folder = resolve(import.meta.dirname, '../../shared/cases');

interface Case {
  said: string;
  /** `none`, an order such as `target Axe Raider` or `hold potions`, or `not` and an order. */
  means: string;
}

function labelOf(order: Order): string {
  if (order.kind === 'target') return `target ${order.name}`;
  if (order.kind === 'spare') return `not target ${order.name}`;
  if (order.kind === 'stance') return order.stance;
  return order.kind === 'holdPotions' ? 'hold potions' : order.kind;
}

const KINDS: Record<string, string> = { hold: 'holdPotions', defend: 'stance', attack: 'stance' };

/** A label names one order, so beside the right target, whom to spare and whom to kill next are not judged. */
function verdict({ means }: Case, { orders, ends }: ChatReading): 'right' | 'missed' | 'wrong' {
  const hasTarget = orders.some((order) => order.kind === 'target' && labelOf(order) === means);
  const given = orders
    .filter(({ kind }) => !hasTarget || (kind !== 'spare' && kind !== 'killOrder'))
    .map(labelOf);
  if (given.some((label) => label !== means)) return 'wrong';
  if (means === 'none' || given.length > 0) return 'right';
  const [first, refused = ''] = means.split(' ');
  return first === 'not' && ends.some(({ kind }) => kind === (KINDS[refused] ?? refused))
    ? 'right'
    : 'missed';
}

export default async function orders(): Promise<Row[]> {
  if (!existsSync(folder)) return [];
  const read = (name: string): string => readFileSync(resolve(folder, name), 'utf8');
  const { snapshot } = readState(JSON.parse(read('orders-fight.json')));
  const cases = read('orders.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Case);
  const started = process.cpuUsage();
  const judged = cases.map((each) => ({ ...each, verdict: verdict(each, readOrders(each.said, snapshot)) }));
  const milliseconds = process.cpuUsage(started).user / 1000 / cases.length;
  const share = (among: typeof judged, wanted: string): string => {
    const count = among.filter((each) => each.verdict === wanted).length;
    return `${((100 * count) / among.length).toFixed(1)}% (${count} of ${among.length})`;
  };
  return [
    [
      'Chat lines that mean an order, understood by rule',
      share(
        judged.filter(({ means }) => means !== 'none'),
        'right',
      ),
      '85%',
    ],
    ['Chat lines that give a wrong order', share(judged, 'wrong'), '1%'],
    ['Time to read a line', `${milliseconds.toFixed(2)} ms`],
    ...judged
      .filter((each) => each.verdict !== 'right')
      .map((each): Row => [`"${each.said}"`, each.verdict, each.means]),
  ];
}
