// A made-up run in the game's `.run` format.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { put } from './fake-steam';

export const STEAM_ID = '76561198000000001';
const PARTNER_ID = '76561198000007001';

const card = (id: string, floor?: number, upgraded = false): object => ({
  id: `CARD.${id}`,
  floor_added_to_deck: floor,
  ...(upgraded && { current_upgrade_level: 1 }),
});

export const cardOffer = (taken: string | null, ...left: string[]): object[] => [
  ...(taken ? [{ card: card(taken), was_picked: true }] : []),
  ...left.map((id) => ({ card: card(id), was_picked: false })),
];

export function mapPoint(room: string, model: string | undefined, hp: number, stats: object = {}): object {
  return {
    map_point_type: room,
    rooms: [{ room_type: room === 'ancient' ? 'event' : room, model_id: model, turns_taken: 3 }],
    player_stats: [{ player_id: 1, current_hp: hp, max_hp: 80, current_gold: 99, damage_taken: 0, ...stats }],
  };
}

/** An Ironclad who takes one card, upgrades Bash at 4 HP instead of resting, and dies to the next elite. */
export function madeRun(changes: object = {}): Record<string, unknown> {
  const starters = [...Array<string>(5).fill('STRIKE_IRONCLAD'), ...Array<string>(4).fill('DEFEND_IRONCLAD')];
  const ancients = ['GOLDEN_PEARL', 'NUTRITIOUS_OYSTER'];
  return {
    schema_version: 10,
    build_id: 'v0.99.1',
    game_mode: 'standard',
    seed: 'MADE',
    start_time: 1_780_000_000,
    run_time: 600,
    ascension: 1,
    acts: ['ACT.OVERGROWTH', 'ACT.HIVE', 'ACT.GLORY'],
    win: false,
    was_abandoned: false,
    killed_by_encounter: 'ENCOUNTER.BYRDONIS_ELITE',
    killed_by_event: 'NONE.NONE',
    players: [
      {
        id: 1,
        character: 'CHARACTER.IRONCLAD',
        deck: [...starters.map((id) => card(id, 1)), card('BASH', 1, true), card('ANGER', 2)],
        relics: ['BURNING_BLOOD', 'GOLDEN_PEARL'].map((id) => ({
          id: `RELIC.${id}`,
          floor_added_to_deck: 1,
        })),
      },
    ],
    map_point_history: [
      [
        mapPoint('ancient', 'EVENT.NEOW', 80, {
          ancient_choice: ancients.map((id, at) => ({ title: { key: `${id}.title` }, was_chosen: at === 0 })),
          relic_choices: [{ choice: 'RELIC.GOLDEN_PEARL', was_picked: true }],
        }),
        mapPoint('monster', 'ENCOUNTER.NIBBITS_WEAK', 4, {
          damage_taken: 76,
          card_choices: cardOffer('ANGER', 'INFLAME', 'SHRUG_IT_OFF'),
          cards_gained: [card('ANGER')],
        }),
        mapPoint('rest_site', undefined, 4, { rest_site_choices: ['SMITH'], upgraded_cards: ['CARD.BASH'] }),
        mapPoint('elite', 'ENCOUNTER.BYRDONIS_ELITE', 0, { damage_taken: 4 }),
      ],
    ],
    ...changes,
  };
}

/** The same run with a Silent before the Ironclad, and ids too large for a number, as the game writes them. */
export function madeCoopText(): string {
  const run = madeRun({ seed: 'COOP' });
  const [own] = run.players as object[];
  run.players = [
    { ...own, id: PARTNER_ID, character: 'CHARACTER.SILENT' },
    { ...own, id: STEAM_ID },
  ];
  return JSON.stringify(run)
    .replaceAll('"player_id":1,', `"player_id":${STEAM_ID},`)
    .replace(/"(\d{17})"/g, '$1');
}

/** Where the game writes it on Linux, under `XDG_DATA_HOME`. */
export function putRun(data: string, name: string, text: string, profile = 'profile1'): string {
  return put(join(data, 'SlayTheSpire2/steam', STEAM_ID, profile, 'saves/history', name), text);
}

/** For `review.import`. */
export const asSent = (name: string, content: string | Buffer): { name: string; gzipped: string } => ({
  name,
  gzipped: gzipSync(content).toString('base64'),
});
