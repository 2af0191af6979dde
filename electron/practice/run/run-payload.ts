import { currentLanguage, type MessageKey, t } from '#shared/text';
import { titled } from '#engine/game/names';
import { characterName } from '#engine/game/words/index';
import { indexed, type Payload } from '../frame';
import { cardPayload, identityPayload } from '../payloads/cards';
import { ownedRelicPayload, slotPayload } from '../payloads/items';
import type { RunPlayer } from './run-player';

export function memberPayload(member: RunPlayer, viewer: RunPlayer): Payload {
  const { character, hp, maxHp } = member.belongings;
  return {
    player_id: member.id,
    slot_index: member.slot,
    is_local: member === viewer,
    is_connected: member.connected,
    character_id: character.id,
    character_name: characterName(character, currentLanguage()),
    current_hp: hp,
    max_hp: maxHp,
    is_alive: hp > 0,
  };
}

function ascensionEffects(ascension: number): Payload[] {
  return Array.from({ length: ascension }, (_, below) => {
    const [name, description] = t(`practice.ascension.${below + 1}` as MessageKey).split('|');
    return { id: `LEVEL_${String(below + 1).padStart(2, '0')}`, name, description };
  });
}

export function runPayload(player: RunPlayer, belt: Payload[]): Payload {
  const { run, mode, players } = player.live;
  const { character, hp, maxHp, gold, deck, relics } = player.belongings;
  return {
    character_id: character.id,
    character_name: characterName(character, currentLanguage()),
    ascension: run.ascension,
    ascension_effects: ascensionEffects(run.ascension),
    game_mode: mode === 'custom' ? 'none' : mode,
    is_custom_game: mode === 'custom',
    floor: run.floor,
    act_id: String(run.act - 1),
    boss_id: run.bosses[0],
    current_hp: hp,
    max_hp: maxHp,
    gold,
    max_energy: 3,
    base_orb_slots: character.orbSlots,
    card_shop_removals_used: player.climber.removalsBought,
    deck: indexed(deck, cardPayload),
    relics: indexed(relics, ownedRelicPayload),
    potions: belt,
    players: players.map((member) => {
      const owned = member.belongings;
      return {
        ...memberPayload(member, player),
        gold: owned.gold,
        deck: owned.deck.map((card) => ({ ...identityPayload(card), card_type: titled(card.type) })),
        relics: owned.relics.map(ownedRelicPayload),
        potions: owned.potions.map(slotPayload),
      };
    }),
  };
}
