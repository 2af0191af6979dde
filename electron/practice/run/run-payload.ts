import { cardFacts, cardPayload, identityPayload } from '../content/cards';
import { nameOf, textOf } from '../content/names';
import { indexed, type Payload } from '../view';
import { ascensionEffects } from './ascension';
import type { Hero } from './run';

export function memberPayload({ player, slot, connected }: Hero, viewer: Hero): Payload {
  return {
    player_id: player.id,
    slot_index: slot,
    is_local: player === viewer.player,
    is_connected: connected,
    character_id: player.character,
    character_name: nameOf(player.character),
    current_hp: player.hp,
    max_hp: player.maxHp,
    is_alive: player.hp > 0,
  };
}

function relicPayload(id: string): Payload {
  return { relic_id: id, name: nameOf(id), description: textOf(id), stack: null, is_melted: false };
}

export function slotPayload(id: string | null): Payload {
  return { potion_id: id, name: id && nameOf(id), occupied: id !== null };
}

export function runPayload(hero: Hero, belt: Payload[]): Payload {
  const { run, player } = hero;
  return {
    character_id: player.character,
    character_name: nameOf(player.character),
    ascension: run.data.ascension,
    ascension_effects: ascensionEffects(run.data.ascension),
    game_mode: run.data.mode === 'custom' ? 'none' : run.data.mode,
    is_custom_game: run.data.mode === 'custom',
    floor: run.floor,
    act_id: '0',
    boss_id: run.boss,
    current_hp: player.hp,
    max_hp: player.maxHp,
    gold: player.gold,
    max_energy: 3,
    base_orb_slots: 0,
    card_shop_removals_used: player.removals,
    deck: indexed(player.deck, cardPayload),
    relics: indexed(player.relics, relicPayload),
    potions: belt,
    players: run.heroes.map((member) => ({
      ...memberPayload(member, hero),
      gold: member.player.gold,
      deck: member.player.deck.map((card) => ({ ...identityPayload(card), card_type: cardFacts(card).type })),
      relics: member.player.relics.map(relicPayload),
      potions: member.player.potions.map(slotPayload),
    })),
  };
}
