import type { Relics } from '../records';
import { betweenFightRelics } from './between-fights';
import { openingRelics } from './opening';
import { pickupRelics } from './pickups';
import { playRelics } from './plays';
import { reactingRelics } from './reactions';
import { turnRelics } from './turns';

export const relics: Relics[] = [
  openingRelics,
  turnRelics,
  playRelics,
  reactingRelics,
  pickupRelics,
  betweenFightRelics,
];
