import type { Combat, Potion } from '#shared/snapshot';
import { keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { selectionPurpose } from '../selection-purpose';
import { moveIf, targetsOf, type ScreenReading } from '../screen-reading';
import { isThrownAtOne, toCard, toIntent, toNamed } from './things';
import type { StatePart } from './wire';

type WireCombat = StatePart<'Combat'>;

export function toCombat(wire: WireCombat): Combat {
  return {
    turn: wire.RoundNumber,
    player: {
      hp: wire.Player.CurrentHp,
      maxHp: wire.Player.MaxHp,
      block: wire.Player.Block,
      energy: wire.Energy,
    },
    hand: keyCards(wire.Hand.map((card) => ({ ...toCard(card), playable: Boolean(card.CanPlay) }))),
    enemies: wire.Enemies.map((enemy) => {
      const { id, name } = toNamed({ Name: enemy.Name, Description: undefined });
      return {
        id,
        name,
        key: `${id}#${enemy.CombatId}`,
        hp: enemy.CurrentHp,
        maxHp: enemy.MaxHp,
        block: enemy.Block,
        alive: enemy.IsAlive,
        hittable: enemy.IsHittable ?? undefined,
        powers: enemy.Buffs.map((buff) => {
          const power = toNamed(buff);
          return { ...power, id: `${power.id}_POWER`, amount: buff.StackCount };
        }),
        intents: [toIntent(enemy.IntentLabel)],
      };
    }),
    draw: { count: wire.DrawPileCount },
    discard: { count: wire.DiscardPileCount },
    exhaust: { count: wire.ExhaustPileCount },
  };
}

export function toPotions(wire: WireCombat): Potion[] {
  return wire.Potions.map((potion) => ({
    ...toNamed(potion),
    slot: potion.SlotIndex,
    target: isThrownAtOne(potion.Description) ? 'enemy' : undefined,
  }));
}

/** The mod checks neither energy nor `CanPlay`, so these Moves are the only guard. */
export function fightMoves(wire: WireCombat, { hand, enemies }: Combat): MoveDraft[] {
  const aimAt = (place: number | undefined): { target_id?: number } =>
    place === undefined ? {} : { target_id: wire.Enemies[place]?.CombatId };
  const plays = hand.flatMap((card, index) =>
    targetsOf(card.target === 'enemy', enemies).flatMap(({ key, place }) => {
      const aim = aimAt(place);
      const valid = aim.target_id === undefined || wire.Hand[index]?.ValidTargetIds.includes(aim.target_id);
      const request = { action: 'play_card', hand_index: index, ...aim };
      return moveIf(
        card.playable && valid,
        { kind: 'playCard', card: card.key, target: key },
        request,
        index,
      );
    }),
  );
  const potions = toPotions(wire).flatMap(({ id, slot, target }) =>
    targetsOf(target === 'enemy', enemies).flatMap(({ key, place }) =>
      moveIf(
        !/FAIRY|精灵/.test(id),
        { kind: 'usePotion', potion: id, target: key },
        { action: 'use_potion', slot_index: slot, ...aimAt(place) },
        slot,
      ),
    ),
  );
  return [...plays, { action: { kind: 'endTurn' }, request: { action: 'end_turn' } }, ...potions];
}

export const pickCard = (index: number): object => ({ action: 'pick_card', card_index: index });

export function handSelectionScreen(
  wire: NonNullable<WireCombat['HandCardSelection']>,
  source: string | undefined,
): ScreenReading {
  const cards = keyCards(wire.SelectableCards.map(toCard));
  const { Prompt: prompt, MinSelect: min, MaxSelect: max, CurrentSelectCount: picked } = wire;
  return {
    screen: 'selection',
    selection: {
      purpose: selectionPurpose({ source, prompt, inHand: true }),
      source,
      prompt,
      min,
      max,
      picked,
      cards,
    },
    moves: [
      ...cards.flatMap(({ key }, index) =>
        moveIf(picked < max, { kind: 'selectCard', card: key }, pickCard(index), index),
      ),
      ...moveIf(wire.CanConfirm, { kind: 'confirm' }, { action: 'confirm_selection' }),
    ],
  };
}
