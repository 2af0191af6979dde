import type { Creature, Partner, Run } from '#shared/snapshot';
import { targetKind } from '../enums';
import { idFromName } from '../screen-text';
import type { State, WirePlayer } from './wire';

/** The mod names a character in the game's language; in others than these, its starting relic tells. */
export const CHARACTERS = [
  { id: 'IRONCLAD', chinese: '铁甲战士', relic: 'BURNING_BLOOD' },
  { id: 'SILENT', chinese: '静默猎手', relic: 'RING_OF_THE_SNAKE' },
  { id: 'REGENT', chinese: '储君', relic: 'DIVINE_RIGHT' },
  { id: 'NECROBINDER', chinese: '亡灵契约师', relic: 'BOUND_PHYLACTERY' },
  { id: 'DEFECT', chinese: '故障机器人', relic: 'CRACKED_CORE' },
];

function characterId(name = '', firstRelic?: string): string | undefined {
  const english = idFromName(name).replace(/^THE_/, '');
  return (
    CHARACTERS.find(({ id, chinese }) => id === english || chinese === name) ??
    CHARACTERS.find(({ relic }) => relic === firstRelic)
  )?.id;
}

export function toCreature(creature: Pick<WirePlayer, 'hp' | 'max_hp' | 'block' | 'status'>): Creature {
  return {
    hp: creature.hp,
    maxHp: creature.max_hp,
    block: creature.block,
    powers: creature.status.map(({ id, name, description, amount, type }) => ({
      id,
      name,
      text: description,
      amount,
      shown: amount,
      debuff: type === 'Debuff',
    })),
  };
}

export function toRun({ run, player }: State): Run | undefined {
  if (!player) return undefined;
  return {
    ...run,
    character: characterId(player.character, player.relics[0]?.id),
    characterName: player.character,
    hp: player.hp,
    maxHp: player.max_hp,
    gold: player.gold,
    maxEnergy: player.max_energy,
    relics: player.relics.map(({ description, ...relic }) => ({ ...relic, text: description })),
    potions: player.potions.map(({ id, name, description, slot, target_type }) => ({
      id,
      name,
      text: description,
      slot,
      target: targetKind(target_type),
    })),
    potionSlots: player.max_potion_slots,
  };
}

export function toPartners({ players, map }: State): Partner[] | undefined {
  if (players.length === 0) return undefined;
  return players.flatMap((player, slot) => {
    if (player.is_local) return [];
    const { vote_row: row, vote_col: col } = map?.votes[slot] ?? {};
    return {
      ...toCreature(player),
      powers: undefined,
      key: `player#${slot}`,
      name: player.character,
      character: characterId(player.character),
      alive: player.is_alive !== false,
      endedTurn: player.is_ready_to_end_turn ?? undefined,
      vote: row === undefined || col === undefined ? undefined : { row, col },
    };
  });
}

export function beltIsFull({ player }: State): boolean {
  return player?.max_potion_slots !== undefined && player.potions.length >= player.max_potion_slots;
}
