// The choices of a simulated run's screens, each with its chance of winning.
import { rulebook } from '../../game';
import type { PotionDef } from '../../game/fight';
import type { Player } from '../../game/player';
import {
  editable,
  isLocked,
  potionOutcome,
  type Reward,
  type RunOption,
  type Screen,
  type ScreenAction,
  type ScreenOf,
  SPHERE_SIDE,
  type Ware,
} from '../../game/run';
import { canTakePotion, owns } from '../../game/run/belongings';
import { gainRelic, remove } from '../../game/run/outcomes';
import { PROCEED } from '../../game/run/state';
import { bestTry } from '../sphere';
import type { Appraisal, Appraiser } from './appraiser';
import { bestBaskets, type PricedWare } from './baskets';
import { bestEdits, bestPicks, cardIdentity, withCards, withEdit } from './edits';
import { IN_PLACE_OF_CARDS } from './hauls';
import { potionWorth } from './potion-worth';

/** Some actions on one screen, and the chance of winning after them. */
interface Course {
  actions: readonly ScreenAction[];
  chance: number;
}

export function optionsAppraised(
  appraiser: Appraiser,
  options: readonly RunOption[],
): { option: number; appraisal: Appraisal }[] {
  return options.flatMap((shown, option) =>
    isLocked(appraiser.run, appraiser.player, shown)
      ? []
      : [{ option, appraisal: appraiser.after(shown.outcomes) }],
  );
}

/** In an empty slot, or else in that of the weakest potion. */
export function slotFor({ potions }: Player): number {
  const worths = potions.map((potion) => (potion ? potionWorth(potion) : -1));
  return worths.indexOf(Math.min(...worths));
}

export const withPotion = (player: Player, potion: PotionDef): Player => ({
  ...player,
  potions: player.potions.toSpliced(slotFor(player), 1, potion),
});

const course = ({ chance }: Appraisal, ...actions: ScreenAction[]): Course => ({ actions, chance });
const pick = (index: number): ScreenAction => ({ kind: 'pick', index });

function rewardCourses(appraiser: Appraiser, offered: Reward, reward: number): Course[] {
  const { player } = appraiser;
  const take: ScreenAction = { kind: 'take', reward };
  switch (offered.kind) {
    case 'gold':
    case 'relic':
      return [{ actions: [take], chance: 1 }];
    case 'removal':
      return [course(appraiser.after([remove(1)]), take)];
    case 'card':
      return [course(appraiser.of(withCards(player, [offered.card])), take)];
    case 'potion': {
      if (canTakePotion(player)) return [{ actions: [take], chance: 1 }];
      if (owns(player, 'SOZU') || player.potions.length === 0) return [];
      const swapped = appraiser.of(withPotion(player, rulebook.potions.get(offered.id)));
      return [course(swapped, { kind: 'discardPotion', slot: slotFor(player) }, take)];
    }
    case 'cards':
      return offered.cards.map((card, at) =>
        course(appraiser.of(withCards(player, [card])), { ...take, card: at }),
      );
  }
}

const REWARD_ORDER: readonly Reward['kind'][] = ['gold', 'relic', 'potion', 'removal', 'card', 'cards'];

/** Relics come before cards, since a relic may change which card is best. */
function lootCourses(appraiser: Appraiser, { rewards }: ScreenOf<'loot'>): Course[] {
  const { player } = appraiser;
  let last: Course[] = [];
  for (const kind of REWARD_ORDER)
    for (const [reward, offered] of rewards.entries()) {
      if (offered.kind !== kind) continue;
      const courses = rewardCourses(appraiser, offered, reward);
      if (courses[0]?.chance === 1) return courses;
      const leaving = course(appraiser.of(player), PROCEED);
      if (offered.kind === 'cards' && (offered.reroll || owns(player, 'PAELS_WING'))) {
        const kind = offered.reroll ? 'reroll' : 'sacrifice';
        courses.push({
          actions: [{ kind, reward }],
          chance: appraiser.model.chanceWith(player, IN_PLACE_OF_CARDS[kind]),
        });
      }
      last = [leaving, ...courses];
      if (courses.some(({ chance }) => chance > leaving.chance)) return last;
    }
  return last;
}

function wareAppraised(appraiser: Appraiser, ware: Ware): Pick<PricedWare, 'name' | 'appraisal'> | undefined {
  const { player } = appraiser;
  if (ware.kind === 'card')
    return { name: cardIdentity(ware.card), appraisal: appraiser.of(withCards(player, [ware.card])) };
  if (ware.kind === 'removal') {
    const [best] = bestEdits(appraiser, { does: 'remove' }, removable(player));
    return best && { name: ware.kind, appraisal: best.appraisal };
  }
  if (ware.kind === 'relic') return { name: ware.id, appraisal: appraiser.after([gainRelic(ware.id)]) };
  if (!canTakePotion(player)) return undefined;
  return { name: ware.id, appraisal: appraiser.of(withPotion(player, rulebook.potions.get(ware.id))) };
}

export const removable = (player: Player): Player['deck'] =>
  editable(player, remove(1)).map((place) => player.deck[place]!);

function shopCourses(appraiser: Appraiser, { wares }: ScreenOf<'shop'>): Course[] {
  const shelf = wares.flatMap((ware, at) => {
    const valued =
      ware.sold || ware.price > appraiser.player.gold ? undefined : wareAppraised(appraiser, ware);
    const kind = ware.kind === 'potion' ? ('potion' as const) : ('goods' as const);
    return valued ? [{ ...valued, price: ware.price, kind, at }] : [];
  });
  return bestBaskets(appraiser, shelf).map(({ wares: basket, chance }) => {
    const places = basket.map(({ at }) => at).sort((a, b) => a - b);
    return { actions: [...places.map((ware) => ({ kind: 'buy', ware }) as const), PROCEED], chance };
  });
}

function sphereAction({ fog, left, buried }: ScreenOf<'sphere'>): ScreenAction {
  const placeOf = (cell: number): { x: number; y: number } => ({
    x: cell % SPHERE_SIDE,
    y: Math.floor(cell / SPHERE_SIDE),
  });
  const hidden = fog.flatMap((fogged, cell) => (fogged ? [placeOf(cell)] : []));
  const items = buried
    .filter(({ cells }) => cells.some((cell) => !fog[cell]))
    .map(({ cells }) => {
      const [first, last] = [placeOf(cells[0]!), placeOf(cells.at(-1)!)];
      return { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 };
    });
  const tries = hidden.map((cell) => ({ ...cell, tool: 'big' as const }));
  const { x, y } = bestTry({ hidden, items, triesLeft: left }, tries)!;
  return { kind: 'divine', cell: x + SPHERE_SIDE * y, wide: true };
}

function coursesOn(appraiser: Appraiser, screen: Screen): Course[] {
  const { player } = appraiser;
  const stop = (count: number, max: number): ScreenAction[] => (count < max ? [PROCEED] : []);
  switch (screen.kind) {
    case 'event':
    case 'restSite':
      return optionsAppraised(appraiser, screen.options).map(({ option, appraisal }) =>
        course(appraisal, { kind: 'choose', option }),
      );
    case 'loot':
      return lootCourses(appraiser, screen);
    case 'shop':
      return shopCourses(appraiser, screen);
    case 'chest':
      return screen.relics.map((id, at) => course(appraiser.after([gainRelic(id)]), pick(at)));
    case 'deckChoice':
      return bestPicks(appraiser, {
        ...screen,
        items: screen.among,
        nameOf: (place) => cardIdentity(player.deck[place]!),
        taking: (edited, place) => withEdit(edited, screen.edit.change, player.deck[place]!),
      }).map(({ items, appraisal }) =>
        course(appraisal, ...items.map(pick), ...stop(items.length, screen.max)),
      );
    case 'cardChoice':
      return bestPicks(appraiser, {
        ...screen,
        items: screen.packs,
        nameOf: (pack) => pack.map(cardIdentity).join(),
        taking: withCards,
      }).map(({ items, appraisal }) => {
        // A pack that is taken leaves the list, so the last goes first.
        const places = items.map((pack) => screen.packs.indexOf(pack)).sort((a, b) => b - a);
        return course(
          appraisal,
          ...places.map(pick),
          ...stop(items.length, Math.min(screen.max, screen.packs.length)),
        );
      });
    case 'sphere':
      return [{ actions: [sphereAction(screen)], chance: 1 }];
    case 'map':
    case 'battle':
      return [];
  }
}

/** A potion that does more good now than in the belt. */
export function potionToUse(
  appraiser: Appraiser,
  screen: Screen,
): { slot: number; appraisal: Appraisal } | undefined {
  const { player } = appraiser;
  for (const [slot, potion] of player.potions.entries()) {
    const outcome = potion && potionOutcome(potion.id, screen);
    if (!outcome || outcome.kind === 'fight' || outcome.kind === 'gainPotions') continue;
    const appraisal = appraiser.after([outcome], {
      ...player,
      potions: player.potions.with(slot, undefined),
    });
    if (appraisal.chance > appraiser.of(player).chance) return { slot, appraisal };
  }
  return undefined;
}

/** For any screen but the map and a fight. */
export function bestActions(appraiser: Appraiser, screen: Screen): readonly ScreenAction[] {
  const use = screen.kind === 'shop' || screen.kind === 'loot' ? potionToUse(appraiser, screen) : undefined;
  if (use) return [{ kind: 'usePotion', slot: use.slot }];
  return coursesOn(appraiser, screen).sort((a, b) => b.chance - a.chance)[0]?.actions ?? [PROCEED];
}
