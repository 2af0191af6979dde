import { currentLanguage } from '#shared/text';
import {
  allyOf,
  amountOf,
  canPlay,
  type Card,
  costOf,
  evokeOf,
  type Fight,
  type Hero,
  is,
  Keyword,
  livingOsty,
  needsTarget,
  newCardPlay,
  passiveOf,
  questionOf,
  shownDamage,
  starCostOf,
} from '#engine/game/fight/index';
import { attackerOf, orbName } from '#engine/game/words/index';
import { indexed, type Payload, targeting } from '../frame';
import {
  costPayload,
  identityPayload,
  modsOf,
  pilePayload,
  TARGET_TYPES,
  textPayload,
} from '../payloads/cards';
import { creaturePayload, localName } from '../payloads/items';
import type { ShownFight } from '../run/live-run';
import { memberPayload } from '../run/run-payload';
import type { RunPlayer } from '../run/run-player';
import { enemyPayload, lethalRisks } from './enemies';

/** Why this player can't act, as `action_readiness.reason` says it. */
export function blocker({ live, slot }: RunPlayer): string | undefined {
  const { fight, phase } = live.shownFight!;
  const hero = fight.heroes[slot]!;
  const question = questionOf(fight);
  if (phase === 'over') return 'combat_over_or_ending';
  if (phase === 'opening') return 'local_turn_not_ready';
  if (question) return question.hero === slot ? 'hand_in_card_selection' : 'game_action_running';
  if (hero.hp <= 0) return 'local_player_dead';
  return hero.done || phase === 'enemies' ? 'player_actions_disabled' : undefined;
}

export const enemyTargets = ({ foes }: Fight): number[] => [...foes.keys()].filter((at) => foes[at]!.hp > 0);

export function cardTargets(hero: Hero, card: Card): ['enemies' | 'players' | false, number[]] {
  if (needsTarget(hero, card)) return ['enemies', enemyTargets(hero.fight)];
  return card.target === 'ally' ? ['players', allyOf(hero) ? [1 - hero.uid] : []] : [false, []];
}

function readiness(player: RunPlayer, hero: Hero, { phase }: ShownFight): Payload {
  const reason = blocker(player);
  return {
    can_use_combat_actions: !reason,
    reason: reason ?? 'ready',
    actions_settled: phase === 'players',
    snapshot_stable: phase === 'players',
    modal_open: false,
    // True while anyone can act.
    player_action_phase: phase === 'players',
    local_turn_ready: phase === 'players',
    local_ready_to_end_turn: hero.done || phase === 'enemies',
    all_players_ready_to_end_turn: phase === 'enemies',
    combat_in_progress: phase !== 'over',
    combat_over_or_ending: phase === 'over',
  };
}

function obstacleOf(hero: Hero, card: Card): [reason: string, raw: string] {
  if (is(card, Keyword.unplayable)) return ['unplayable', 'HasUnplayableKeyword'];
  if (costOf(hero, card) > hero.energy) return ['not_enough_energy', 'EnergyCostTooHigh'];
  if (starCostOf(hero, card) > hero.stars) return ['not_enough_stars', 'StarCostTooHigh'];
  if (card.target === 'ally' && !allyOf(hero)) return ['no_living_allies', 'NoLivingAllies'];
  return ['blocked_by_hook', 'BlockedByHook'];
}

const targetType = (hero: Hero, card: Card): string =>
  TARGET_TYPES[card.target === 'enemy' && !needsTarget(hero, card) ? 'allEnemies' : card.target];

function handCard(hero: Hero, card: Card, id: number): Payload {
  const playable = canPlay(hero, card);
  const [reason, raw] = playable ? [null, null] : obstacleOf(hero, card);
  return {
    ...identityPayload(card),
    combat_card_id: id,
    card_type: card.type,
    target_type: targetType(hero, card),
    ...targeting(...cardTargets(hero, card)),
    ...costPayload(card, hero),
    ...textPayload(card, hero),
    playable,
    can_play_result: playable,
    unplayable_reason: reason,
    unplayable_reason_raw: raw,
    unplayable_preventer_id: null,
    unplayable_preventer_type: null,
  };
}

/** The game's own damage of one hit on each enemy. It counts the hits only where the card shows their number. */
function previews(hero: Hero, card: Card): Payload[] | null {
  const blow = card.effects.find(({ op }) => op === 'attack' || op === 'ostyAttack');
  if (!blow || !canPlay(hero, card) || (blow.to !== 'target' && blow.to !== 'all')) return null;
  const { per, amount, times, op, part } = blow;
  return enemyTargets(hero.fight).map((enemy) => {
    const foe = hero.fight.foes[enemy]!;
    const extra = per?.adds === 'amount' ? per.each * per.count(newCardPlay(hero, card, card.vars, foe)) : 0;
    const per_hit = shownDamage(attackerOf(hero, op), foe, amount + extra, card);
    if (part?.times !== 'Repeat' || per)
      return { enemy, per_hit, hits: null, damage: null, after_block: null, kills: null };
    const after_block = Math.max(0, per_hit * times - foe.block);
    return {
      enemy,
      per_hit,
      hits: times,
      damage: per_hit * times,
      after_block,
      kills: after_block >= foe.hp,
    };
  });
}

function heroPayload(hero: Hero): Payload {
  const { orbs, orbSlots, tally } = hero;
  const osty = livingOsty(hero);
  return {
    ...creaturePayload(hero),
    energy: hero.energy,
    stars: hero.stars,
    focus: amountOf(hero, 'FOCUS'),
    base_orb_slots: hero.character.orbSlots,
    orb_capacity: orbSlots,
    empty_orb_slots: orbSlots - orbs.length,
    orbs: orbs.map((orb, slot_index) => ({
      slot_index,
      orb_id: `${orb.id}_ORB`,
      name: orbName(orb.id, currentLanguage()),
      passive_value: passiveOf(hero, orb),
      evoke_value: evokeOf(hero, orb),
      is_front: slot_index === 0,
    })),
    pets: indexed(osty ? [osty] : [], (pet) => ({
      pet_id: 'OSTY',
      name: localName({ id: 'OSTY', zh: '奥斯提' }),
      ...creaturePayload(pet),
    })),
    pet_missing: !osty && hero.osty !== undefined,
    cards_played_this_turn: tally.cards,
    attacks_played_this_turn: tally.attacks,
    skills_played_this_turn: tally.skills,
  };
}

export function fightSections(player: RunPlayer, shown: ShownFight): Payload {
  const { fight, phase, hasPreviews } = shown;
  const hero = fight.heroes[player.slot]!;
  const hand = phase === 'over' ? [] : player.numbered;
  const risks = phase === 'over' ? [] : lethalRisks(hero);
  return {
    in_combat: player.hero !== undefined,
    turn: fight.round,
    combat: {
      action_readiness: readiness(player, hero, shown),
      player: heroPayload(hero),
      players: player.live.players.map((member) => {
        const { block, energy, stars } = fight.heroes[member.slot]!;
        const focus = amountOf(fight.heroes[member.slot], 'FOCUS');
        return { ...memberPayload(member, player), block, energy, stars, focus };
      }),
      hand: indexed(hand, ({ card, id }) => handCard(hero, card, id)),
      enemies: indexed(fight.foes, (foe) => enemyPayload(foe, hero)),
      end_turn_will_kill_player: risks.length > 0,
      lethal_risks: risks,
    },
    agent_view: {
      combat: {
        hand: hand.map(({ card }, i) => ({
          i,
          card_id: identityPayload(card).card_id,
          keywords: [],
          mods: modsOf(card, hero),
          vs: hasPreviews ? previews(hero, card) : null,
        })),
        draw: pilePayload(hero.draw),
        discard: pilePayload(hero.discard),
        exhaust: pilePayload(hero.exhaust),
      },
    },
  };
}
