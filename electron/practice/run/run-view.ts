import { describePotion } from '#engine/rules/index';
import { potions } from '../content/potions';
import { mapPayload, mapView } from '../screens/map';
import { type ActionRequest, chosen, indexed, type Progress, Refusal, targeting, type View } from '../view';
import type { Hero } from './run';
import { runPayload, slotPayload } from './run-payload';

/** What one player sees of a run. */
export function runView(hero: Hero): View {
  const { run, player } = hero;
  const shown = topScreen(hero);
  const view = run.animating ? { ...shown, actions: {}, potions: undefined } : shown;

  const canDiscard = (id: string | null): boolean =>
    id !== null && !run.outcome && view.actions.discard_potion !== false;
  const canUse = (id: string | null): boolean =>
    canDiscard(id) && (hero.inFight ? !!view.potions : !run.animating && !!potions[id!]!.outsideFight);
  const held = (request: ActionRequest): string => {
    const id = chosen(request, player.potions);
    if (id === null) throw new Refusal('invalid_target', 'That potion slot is empty.');
    return id;
  };
  const discard = (request: ActionRequest): void => {
    held(request);
    player.potions[request.option_index!] = null;
  };
  const use = (request: ActionRequest): Progress => {
    const id = held(request);
    if (!canUse(id)) throw new Refusal('invalid_action', 'That potion cannot be used now.');
    if (view.potions) return view.potions.drink(id, request, () => discard(request));
    discard(request);
    potions[id]!.outsideFight!(hero);
  };

  const enemies = Array.from({ length: view.potions?.enemies ?? 0 }, (_, index) => index);
  const belt = indexed(player.potions, (id) => {
    const potion = id === null ? undefined : potions[id];
    return {
      ...slotPayload(id),
      description: potion ? describePotion(potion.inFight) : null,
      rarity: potion?.rarity ?? null,
      usage: potion?.usage ?? null,
      target_type: potion?.target ?? null,
      is_queued: false,
      ...targeting(potion?.target === 'AnyEnemy' && 'enemies', enemies),
      can_use: canUse(id),
      can_discard: canDiscard(id),
    };
  });

  return {
    screen: view.screen,
    actions: {
      ...view.actions,
      use_potion: player.potions.some(canUse) && use,
      discard_potion: player.potions.some(canDiscard) && discard,
    },
    sections: {
      run_id: run.data.seed,
      ...hero.fightSections?.(),
      run: runPayload(hero, belt),
      map: mapPayload(hero),
      ...view.sections,
    },
  };
}

function topScreen(hero: Hero): View {
  const { outcome, floor } = hero.run;
  if (!outcome) return hero.screens.at(-1)?.() ?? mapView(hero);
  const game_over = { is_victory: outcome === 'victory', floor, character_id: hero.player.character };
  return { screen: 'GAME_OVER', actions: {}, sections: { game_over } };
}
