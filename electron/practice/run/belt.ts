import {
  ALLY,
  allyOf,
  apply,
  fightAction,
  Kind,
  NO_TARGET,
  type PotionDef,
  questionOf,
} from '#engine/game/fight/index';
import { playInFight } from '../fight/fight-frame';
import { blocker, enemyTargets } from '../fight/payload';
import {
  type ActionRequest,
  chosen,
  chosenTarget,
  ModRefusal,
  type Payload,
  type Progress,
  type ScreenFrame,
  targeting,
} from '../frame';
import { potionFacts, slotPayload } from '../payloads/items';
import type { RunPlayer } from './run-player';

const NO_FACTS = { description: null, rarity: null, usage: null, target_type: null };

/** The potions, and the actions that they add to a screen. */
export function belt(
  player: RunPlayer,
  { actions }: ScreenFrame,
): { slots: Payload[]; actions: ScreenFrame['actions'] } {
  const { live, hero, slot: uid } = player;
  const { potions } = player.belongings;
  const locked =
    live.run.result ||
    actions.discard_potion === false ||
    (hero && (questionOf(hero.fight) || hero.fight.outcome));
  const usable = hero
    ? []
    : player.legal.flatMap((action) => (action.kind === 'usePotion' ? [action.slot] : []));

  const canDiscard = (potion: PotionDef | undefined): boolean => !!potion && !locked;
  const canUse = (potion: PotionDef | undefined, slot: number): boolean =>
    canDiscard(potion) &&
    !live.animating &&
    (hero ? !blocker(player) && !potion!.revives : usable.includes(slot));
  const targets = ({ target }: PotionDef): ['enemies' | 'players' | false, number[]] => {
    if (target === 'enemy') return ['enemies', hero ? enemyTargets(hero.fight) : []];
    return target === 'player' && hero && allyOf(hero) ? ['players', [0, 1]] : [false, []];
  };
  const filledSlot = (request: ActionRequest): number => {
    if (
      !chosen(
        request,
        potions.map((potion) => potion ?? null),
      )
    )
      throw new ModRefusal('invalid_target', 'That potion slot is empty.');
    return request.option_index!;
  };
  const discard = (request: ActionRequest): void => {
    const slot = filledSlot(request);
    if (hero) apply(hero.fight, fightAction(Kind.discardPotion, uid, slot));
    else player.take({ kind: 'discardPotion', slot });
  };
  const use = (request: ActionRequest): Progress => {
    const slot = filledSlot(request);
    if (!canUse(potions[slot], slot))
      throw new ModRefusal('invalid_action', 'That potion cannot be used now.');
    if (!hero) return player.take({ kind: 'usePotion', slot });
    const [space, valid] = targets(potions[slot]!);
    const index = space && chosenTarget(request, valid);
    const target =
      index === false || (space === 'players' && index === uid)
        ? NO_TARGET
        : space === 'players'
          ? ALLY
          : index;
    return playInFight(player, fightAction(Kind.potion, uid, slot, target));
  };

  return {
    slots: potions.map((potion, index) => ({
      index,
      ...slotPayload(potion),
      ...(potion ? potionFacts(potion) : NO_FACTS),
      is_queued: false,
      ...(potion ? targeting(...targets(potion)) : targeting(false)),
      can_use: canUse(potion, index),
      can_discard: canDiscard(potion),
    })),
    actions: { use_potion: potions.some(canUse) && use, discard_potion: potions.some(canDiscard) && discard },
  };
}
