import type { CardPool, Hero } from '../../fight';
import type { Cards, Enchantments, Powers } from '../records';
import { ironclad } from './ironclad';

export const cardsByPool: Partial<Record<CardPool, Cards[]>> = { IRONCLAD: [ironclad] };
export const cardPowers: Powers<Hero>[] = [];
export const enchantments: Enchantments = {};
