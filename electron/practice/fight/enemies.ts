import type { Intent } from '#shared/snapshot';
import {
  amountOfPart,
  coopScale,
  type Foe,
  type Hero,
  type MovePart,
  shownDamage,
  threatOf,
  timesOfPart,
  willAct,
} from '#engine/game/fight/index';
import { titled } from '#engine/game/names';
import { indexed, type Payload } from '../frame';
import { creaturePayload, localName } from '../payloads/items';

const NO_NUMBERS = { label: null, damage: null, hits: null, total_damage: null, status_card_count: null };

function intentPayload(foe: Foe, hero: Hero, kind: Intent['kind'], parts: MovePart[]): Payload {
  if (kind === 'attack') {
    const damage = shownDamage(foe, hero, amountOfPart(foe, parts[0]!));
    const hits = timesOfPart(foe, parts[0]!);
    const label = hits === 1 ? `${damage}` : `${damage}x${hits}`;
    return { intent_type: 'Attack', ...NO_NUMBERS, label, damage, hits, total_damage: damage * hits };
  }
  if (kind !== 'status') return { intent_type: titled(kind), ...NO_NUMBERS };
  const count = parts.reduce((sum, part) => sum + amountOfPart(foe, part), 0);
  return { intent_type: 'StatusCard', ...NO_NUMBERS, label: `${count}`, status_card_count: count };
}

export function enemyPayload(foe: Foe, hero: Hero): Payload {
  const parts = willAct(foe) ? foe.move.does : [];
  const kinds = [...new Set(parts.flatMap(({ intent }) => intent ?? []))];
  return {
    enemy_id: foe.def.id,
    name: localName(foe.def),
    ...creaturePayload(foe),
    base_max_hp: Math.ceil(foe.maxHp / coopScale(foe.fight) - 1e-6),
    is_alive: foe.hp > 0,
    is_hittable: foe.hp > 0,
    intent: foe.move.id,
    move_id: foe.move.id,
    intents: indexed(kinds, (kind) =>
      intentPayload(
        foe,
        hero,
        kind,
        parts.filter(({ intent }) => intent === kind),
      ),
    ),
  };
}

export function lethalRisks(hero: Hero): Payload[] {
  const { hp, block, osty, fight } = hero;
  const incoming = fight.foes.reduce((sum, foe) => sum + threatOf(foe, hero), 0);
  if (hp === 0 || incoming < hp + block + (osty?.hp ?? 0)) return [];
  const risk = { risk_id: 'incoming_damage', source: 'enemy_intents', will_kill_player: true };
  const numbers = { incoming_damage: incoming, damage_after_block: incoming - block };
  return [{ ...risk, reason: 'The attacks are deadly.', ...numbers, player_hp: hp, player_block: block }];
}
