// Players' run files, and the game's own list of what it has. They sit beside the project and are not ours to ship.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

const root = resolve(import.meta.dirname, '../../shared');

interface RealCard {
  id: string;
  current_upgrade_level?: number;
}

interface RealChoice {
  title: { key: string };
}

export interface RealFloor {
  map_point_type: string;
  rooms: { room_type: string; model_id?: string }[];
  player_stats: {
    gold_gained: number;
    card_choices?: { card: RealCard }[];
    cards_gained?: RealCard[];
    relic_choices?: { choice: string }[];
    potion_choices?: { choice: string }[];
    ancient_choice?: RealChoice[];
    event_choices?: RealChoice[];
  }[];
}

export interface RealRun {
  build_id: string;
  game_mode: string;
  ascension: number;
  players: { character: string; deck: RealCard[]; relics: { id: string }[] }[];
  map_point_history: RealFloor[][];
}

export const hasRealRuns: boolean = existsSync(join(root, 'run-history'));

const unzipped = (path: string): string => gunzipSync(readFileSync(join(root, path))).toString();

export function readRealRuns(): RealRun[] {
  return readdirSync(join(root, 'run-history'))
    .filter((name) => name.endsWith('.jsonl.gz'))
    .flatMap((name) => unzipped(`run-history/${name}`).trim().split('\n'))
    .map((line) => (JSON.parse(line) as { run: RealRun }).run);
}

/** The keys of one table of the game's text, at v0.110. */
export const gameTextKeys = (table: string): Set<string> =>
  new Set(Object.keys(JSON.parse(unzipped(`game-data/game-text-v0.110/eng/${table}.json.gz`)) as object));

/** `BASH` for `CARD.BASH`. */
export const bareId = (id: string): string => id.slice(id.indexOf('.') + 1);

/** 107 for v0.107.1. */
export const buildOf = (run: RealRun): number => Number(run.build_id.split('.')[1]);
