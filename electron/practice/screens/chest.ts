import { rollGold, rollRelics } from '../content/loot';
import { nameOf } from '../content/names';
import { gainRelic, relics } from '../content/relics';
import type { Hero, Run } from '../run/run';
import { type ActionRequest, chosen, indexed, type Progress } from '../view';

/** One relic for each player. A pick is a vote that no state shows; a relic wanted twice goes by lot. */
export function openChest(run: Run): void {
  const dice = run.dice('chest');
  const offer = rollRelics(run.heroes, dice, run.heroes.length);
  const picks = new Map<Hero, string>();
  let claimed = offer.length === 0;

  const pick = (hero: Hero, request: ActionRequest): Progress => {
    picks.set(hero, chosen(request, offer));
    if (picks.size < run.heroes.length) return 'pending';
    const left = new Set(offer);
    const losers = dice.sample([...picks]).filter(([picker, relic]) => {
      if (!left.delete(relic)) return true;
      gainRelic(picker, relic);
      return false;
    });
    [...left].forEach((relic, index) => gainRelic(losers[index]![0], relic));
    claimed = true;
  };

  for (const hero of run.heroes) {
    let opened = false;
    const open = (): void => {
      opened = true;
      hero.player.gold += rollGold(hero, 42, 52);
    };
    hero.open(() => ({
      screen: 'CHEST',
      actions: {
        open_chest: !opened && open,
        choose_treasure_relic: opened && !claimed && ((request) => pick(hero, request)),
        proceed: opened && claimed && hero.close,
      },
      sections: {
        chest: {
          is_opened: opened,
          has_relic_been_claimed: opened && claimed,
          relic_options: indexed(opened && !claimed ? offer : [], (id) => ({
            relic_id: id,
            name: nameOf(id),
            rarity: relics[id],
          })),
        },
      },
    }));
  }
}
