// Potions outside fights.
import { emptySlot, hasPotionRoom } from './belongings';
import { gainGold, gainMaxHp, healShare, type Outcome } from './outcomes';
import { fakeMerchantFight } from './rooms/shop';
import { schedule, type Climber, type Screen, type ScreenAction } from './state';

const DRINKS: Readonly<Record<string, Outcome>> = {
  AMBERGRIS: healShare(0.5),
  BLOOD_POTION: healShare(0.2),
  ENTROPIC_BREW: { kind: 'gainPotions', count: Infinity },
  FRUIT_JUICE: gainMaxHp(5),
};

/** What the potion would do on this screen, if it can be used there. */
export function potionOutcome(id: string, screen: Screen): Outcome | undefined {
  if (id !== 'FOUL_POTION' || screen.kind !== 'shop') return DRINKS[id];
  return screen.fake ? fakeMerchantFight(screen.wares) : gainGold(100);
}

function offersPotion(screen: Screen): boolean {
  if (screen.kind === 'loot') return screen.rewards.some(({ kind }) => kind === 'potion');
  return screen.kind === 'shop' && screen.wares.some(({ kind, sold }) => kind === 'potion' && !sold);
}

/** Discarding is listed only where it makes room for a potion on offer. */
export function potionActions({ player }: Climber, screen: Screen): ScreenAction[] {
  if (screen.kind === 'deckChoice' || screen.kind === 'cardChoice' || screen.kind === 'sphere') return [];
  const actions: ScreenAction[] = [];
  const makesRoom = !hasPotionRoom(player) && offersPotion(screen);
  for (const [slot, potion] of player.potions.entries()) {
    if (!potion) continue;
    if (potionOutcome(potion.id, screen)) actions.push({ kind: 'usePotion', slot });
    if (makesRoom) actions.push({ kind: 'discardPotion', slot });
  }
  return actions;
}

export function usePotion(climber: Climber, screen: Screen, slot: number): void {
  const outcome = potionOutcome(climber.player.potions[slot]!.id, screen)!;
  emptySlot(climber.player, slot);
  if (outcome.kind === 'fight') climber.agenda.pop();
  schedule(climber, [outcome]);
}
