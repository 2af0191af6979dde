// Random play of whole runs, with the checks that must hold after every action.
import { firstPicks, kill } from '#engine/game/fight/index';
import { Random } from '#engine/game/random';
import { advance, apply, legalActions, screenOf, type Run, type RunAction } from '#engine/game/run/index';

/** How fights go: as they come, with HP refilled so that the run goes on, or won at once. */
export type Help = 'none' | 'refill' | 'skipFights';

/** Random play can't win every fight, so with help the enemies are struck down after this round. */
const LAST_ROUND = 12;
const MOST_ACTIONS = 50_000;

function assist(run: Run, help: Help): void {
  if (help === 'none') return;
  while (
    run.fight &&
    !run.fight.suspension?.question &&
    (help === 'skipFights' || run.fight.round > LAST_ROUND)
  ) {
    const { fight } = run;
    // A death may lead to a question, and outside an action nobody can be asked.
    fight.selector = firstPicks;
    for (const foe of fight.foes) kill(foe, true);
    fight.outcome = 'won';
    advance(run);
  }
  if (run.result) return;
  // Beyond maximum HP, as a late enemy can take a whole bar in one turn.
  for (const hero of run.fight?.heroes ?? [])
    if (hero.hp > 0) hero.hp = hero.maxHp = Math.max(hero.maxHp, 999);
  for (const { player } of run.climbers) player.hp = player.maxHp;
}

/** The first rule that the state breaks. */
export function brokenInvariant(run: Run): string | undefined {
  for (const climber of run.climbers) {
    const { hp, maxHp, gold, relics } = climber.player;
    const ids = relics.map(({ def }) => def.id).filter((id) => id !== 'CIRCLET');
    if (![hp, maxHp, gold].every(Number.isInteger))
      return `HP ${hp} of ${maxHp} or gold ${gold} is no whole number`;
    if (hp > maxHp || hp < (run.result === 'defeat' ? 0 : 1)) return `HP is ${hp} of ${maxHp}`;
    if (gold < 0) return `gold is ${gold}`;
    if (new Set(ids).size < ids.length) return `a relic is held twice: ${ids.join()}`;
    if (!run.result && climber.agenda.length > 0 && !screenOf(run, climber))
      return 'an outcome was left undone';
  }
  if (run.map[run.path.at(-1)!]?.row !== run.path.length - 1 && run.path[0] === 0)
    return 'the path skips a row';
  return undefined;
}

/** Plays until the run ends or `stop` holds, and gives the actions. Throws on a hang or a broken invariant. */
export function playRandomly(run: Run, seed: string, help: Help, stop?: (run: Run) => boolean): RunAction[] {
  const random = Random.from(`player ${seed}`);
  const actions: RunAction[] = [];
  for (assist(run, help); !run.result && !stop?.(run); assist(run, help)) {
    const action = random.pick(legalActions(run));
    if (action === undefined || actions.push(action) > MOST_ACTIONS)
      throw new Error(`Run ${run.seed} hangs on floor ${run.floor}, in ${run.event ?? run.room}.`);
    apply(run, action);
    const broken = run.fight ? undefined : brokenInvariant(run);
    if (broken) throw new Error(`Run ${run.seed}, floor ${run.floor}: ${broken}.`);
  }
  return actions;
}

export function replay(run: Run, actions: readonly RunAction[], help: Help): Run {
  assist(run, help);
  for (const action of actions) {
    apply(run, action);
    assist(run, help);
  }
  return run;
}

/** Equal for two runs in the same state between fights. */
export function fingerprint({
  floor,
  result,
  random,
  path,
  climbers,
  eventsMet,
  encountersMet,
}: Run): string {
  const players = climbers.map(
    ({ player: { hp, maxHp, gold, deck, relics, potions }, potionChance, rareBonus }) => [
      [hp, maxHp, gold, potionChance, rareBonus],
      deck.map((card) => [
        card.def.id,
        card.upgraded,
        card.enchantment?.id,
        card.enchantmentAmount,
        card.extraDamage,
        card.extraBlock,
        card.memo,
      ]),
      relics.map(({ def, counter }) => [def.id, counter]),
      potions.map((potion) => potion?.id),
    ],
  );
  return JSON.stringify([floor, result, random.state, path, players, eventsMet, encountersMet]);
}
