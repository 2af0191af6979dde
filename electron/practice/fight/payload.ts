import {
  canPlay,
  costOf,
  type Fight,
  type FightCard,
  type Fighter,
  incomingDamage,
  powersOf,
} from '#engine/rules/index';
import { cardFacts, costPayload, identityPayload, pilePayload, textPayload } from '../content/cards';
import { nameOf, textOf } from '../content/names';
import { memberPayload } from '../run/run-payload';
import { indexed, type Payload, targeting } from '../view';
import type { Battle, Side } from './battle';

/** Why this player can't act, as `action_readiness.reason` says it. */
export function blocker({ phase }: Battle, { fight, endedTurn }: Side): string | undefined {
  if (phase === 'over') return 'combat_over_or_ending';
  if (phase === 'opening') return 'local_turn_not_ready';
  if (endedTurn) return 'player_actions_disabled';
  if (fight.choice) return 'hand_in_card_selection';
  return fight.player.hp > 0 ? undefined : 'local_player_dead';
}

function readiness(battle: Battle, side: Side): Payload {
  const reason = blocker(battle, side);
  const { phase } = battle;
  return {
    can_use_combat_actions: !reason,
    reason: reason ?? 'ready',
    actions_settled: phase === 'players',
    snapshot_stable: phase === 'players',
    modal_open: false,
    // True while anyone can act.
    player_action_phase: phase === 'players',
    local_turn_ready: phase === 'players',
    local_ready_to_end_turn: side.endedTurn,
    all_players_ready_to_end_turn: phase === 'enemies',
    combat_in_progress: phase !== 'over',
    combat_over_or_ending: phase === 'over',
  };
}

function creature(fighter: Fighter): Payload {
  return {
    current_hp: fighter.hp,
    max_hp: fighter.maxHp,
    block: fighter.block,
    powers: indexed(powersOf(fighter), ({ rule, amount }) => ({
      power_id: rule.id,
      name: nameOf(rule.id),
      amount,
      is_debuff: !!rule.debuff,
      description: textOf(rule.id),
    })),
  };
}

function handCard(fight: Fight, card: FightCard, enemies: number[]): Payload {
  const { type, target, cost } = cardFacts(card);
  const playable = canPlay(fight, card);
  const [obstacle, rawObstacle] =
    cost === -1 ? ['unplayable', 'HasUnplayableKeyword'] : ['not_enough_energy', 'EnergyCostTooHigh'];
  return {
    ...identityPayload(card),
    combat_card_id: Number(card.key),
    card_type: type.toLowerCase(),
    target_type: target,
    ...targeting(target === 'AnyEnemy' && 'enemies', enemies),
    ...costPayload(cost === 'X' || cost === -1 ? cost : costOf(fight, card)),
    ...textPayload(card, fight),
    playable,
    can_play_result: playable,
    unplayable_reason: playable ? null : obstacle,
    unplayable_reason_raw: playable ? null : rawObstacle,
    unplayable_preventer_id: null,
    unplayable_preventer_type: null,
  };
}

function lethalRisks(fight: Fight): Payload[] {
  const { hp, block } = fight.player;
  const incoming = incomingDamage(fight);
  if (hp === 0 || incoming < hp + block) return [];
  const risk = { risk_id: 'incoming_damage', source: 'enemy_intents', will_kill_player: true };
  const numbers = { incoming_damage: incoming, damage_after_block: incoming - block };
  return [{ ...risk, reason: 'The attacks are deadly.', ...numbers, player_hp: hp, player_block: block }];
}

export function fightSections(battle: Battle, side: Side): Payload {
  const { fight, hero } = side;
  const enemies = battle.livingEnemies;
  const hand = battle.phase === 'over' ? [] : fight.hand;
  const risks = lethalRisks(fight);
  const piles = {
    draw: pilePayload(fight.draw),
    discard: pilePayload(fight.discard),
    exhaust: pilePayload(fight.exhaust),
  };
  return {
    in_combat: hero.inFight,
    turn: fight.turn,
    combat: {
      action_readiness: readiness(battle, side),
      player: {
        ...creature(fight.player),
        energy: fight.energy,
        stars: 0,
        focus: 0,
        base_orb_slots: 0,
        orb_capacity: 0,
        empty_orb_slots: 0,
        orbs: [],
        pets: [],
        pet_missing: false,
        cards_played_this_turn: fight.tally.cards,
        attacks_played_this_turn: fight.tally.attacks,
        skills_played_this_turn: fight.tally.skills,
      },
      players: battle.sides.map((member) => ({
        ...memberPayload(member.hero, hero),
        block: member.fight.player.block,
        energy: member.fight.energy,
        stars: 0,
        focus: 0,
      })),
      hand: indexed(hand, (card) => handCard(fight, card, [...enemies.keys()])),
      enemies: indexed(enemies, (enemy) => ({
        enemy_id: enemy.foe.info.id,
        name: nameOf(enemy.foe.info.id),
        ...creature(enemy.foe),
        base_max_hp: enemy.baseHp,
        is_alive: true,
        is_hittable: true,
        intent: enemy.moveId,
        move_id: enemy.moveId,
        intents: enemy.intents(fight),
      })),
      end_turn_will_kill_player: risks.length > 0,
      lethal_risks: risks,
    },
    agent_view: {
      combat: {
        hand: hand.map((card, i) => ({ i, card_id: card.id, keywords: [], mods: cardFacts(card).keywords })),
        ...piles,
      },
    },
  };
}
