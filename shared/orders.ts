import { z } from 'zod';
import { t } from './text';

export const ORDER_ROOMS = ['monster', 'elite', 'rest', 'shop', 'treasure', 'unknown'] as const;
export type OrderRoom = (typeof ORDER_ROOMS)[number];

/** What a deck can be built toward. */
export const THEMES = [
  'strength',
  'block',
  'exhaust',
  'vulnerable',
  'selfHarm',
  'poison',
  'shivs',
  'discard',
  'orbs',
  'lightning',
  'frost',
  'powers',
  'zeroCost',
  'stars',
  'forge',
  'colorless',
  'doom',
  'souls',
  'osty',
  'ethereal',
  'draw',
] as const;
export type Theme = (typeof THEMES)[number];

/** An enemy's key in this fight, and its name as the player sees it. */
const enemy = { enemy: z.string().max(200), name: z.string().max(200) };
const room = z.enum(ORDER_ROOMS);
const who = z.enum(['player', 'teammate']);

/** A standing instruction that steers the tactician. */
export const orderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('target'), ...enemy }),
  z.object({ kind: z.literal('spare'), ...enemy }),
  // Who comes after the target, in turn.
  z.object({ kind: z.literal('killOrder'), enemies: z.array(z.object(enemy)).min(1).max(20) }),
  z.object({ kind: z.literal('stance'), stance: z.enum(['attack', 'defend']) }),
  z.object({ kind: z.literal('vulnerableFirst') }),
  z.object({ kind: z.literal('wait') }),
  z.object({ kind: z.literal('holdPotions') }),
  z.object({ kind: z.literal('route'), room }),
  z.object({ kind: z.literal('avoid'), room }),
  z.object({ kind: z.literal('saveGold') }),
  z.object({ kind: z.literal('theme'), theme: z.enum(THEMES) }),
  z.object({ kind: z.literal('lead'), who }),
  z.object({ kind: z.literal('firstAtChests'), who }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderKind = Order['kind'];

/** The order on a button: "Focus Crossbow Raider". */
export const orderLabel = (order: Order): string => worded(order, 'label');

/** The order as its follower confirms it: "Attacking the Crossbow Raider". */
export const orderText = (order: Order): string => worded(order, 'doing');

function worded(order: Order, form: 'label' | 'doing'): string {
  switch (order.kind) {
    case 'target':
    case 'spare':
      return t(`order.${form}.${order.kind}`, { name: order.name });
    case 'killOrder':
      return t(`order.${form}.killOrder`, {
        names: order.enemies.map(({ name }) => name).join(t(`order.${form}.then`)),
      });
    case 'stance':
      return t(`order.${form}.${order.stance}`);
    case 'route':
      return t(`order.${form}.route`, { room: t(`order.room.${order.room}`) });
    case 'avoid':
      return t(`order.${form}.avoid`, { rooms: t(`order.rooms.${order.room}`) });
    case 'theme':
      return t(`order.${form}.theme`, { theme: t(`order.theme.${order.theme}`) });
    case 'lead':
    case 'firstAtChests':
      return t(`order.${form}.${order.kind}.${order.who}`);
    default:
      return t(`order.${form}.${order.kind}`);
  }
}

/** The order for a model or an outside agent, in English whatever the panel's language. */
export function orderForModel(order: Order): string {
  switch (order.kind) {
    case 'target':
      return `focus ${order.name}`;
    case 'spare':
      return `do not attack ${order.name}`;
    case 'killOrder':
      return `after any focus, kill ${order.enemies.map(({ name }) => name).join(', then ')}`;
    case 'stance':
      return order.stance;
    case 'vulnerableFirst':
      return 'apply Vulnerable before attacking';
    case 'wait':
      return 'wait for the player';
    case 'holdPotions':
      return 'keep potions';
    case 'route':
      return `head for ${order.room}`;
    case 'avoid':
      return `avoid ${order.room} rooms`;
    case 'saveGold':
      return 'save gold';
    case 'theme':
      return `build the deck toward ${order.theme}`;
    case 'lead':
      return `the ${order.who} leads on the map`;
    case 'firstAtChests':
      return `the ${order.who} picks first at chests`;
  }
}
