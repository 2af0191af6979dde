// Runs whose fights are drawn around the net's expected loss. Nobody dies: the risks are multiplied instead.
import type { Fight } from '#engine/game/fight/index';
import type { Player } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { newRun } from '#engine/game/run/index';
import { deathRisk } from '#engine/tactician/learned/expected-loss';
import { lossesFor } from '#engine/tactician/run/losses';
import { potionWorth } from '#engine/tactician/run/potion-worth';
import { playRun } from '#engine/tactician/run/self-play';
import { SCRAPED } from '#engine/tactician/run/survival';
import type { Tuning } from '#engine/tactician/run/tuning';
import type { RunSeed } from './run-seeds';

/** How far the logarithm of a fight's loss, plus `SLACK`, strays. */
const STRAY = 0.4;
const SLACK = 4;
/** An ordinary potion takes this share off a fight that is hard, and a potion is drunk at this risk of dying. */
const POTION_SHARE = 0.11;
const THIRSTY_RISK = 0.015;

function drawFight(fight: Fight, player: Player, random: Random): number {
  const { hero } = fight;
  const { encounter, ascension, act, kind } = fight.setting;
  let loss = lossesFor(player, ascension, act)(encounter!);
  let { hp } = hero;
  const potions = [...player.potions];
  for (const [slot, potion] of potions.entries()) {
    const isSpare = kind === 'elite' && !potions.includes(undefined);
    if (!potion || (deathRisk(loss, hp) < THIRSTY_RISK && !isSpare)) continue;
    const saved = potionWorth(potion) * (POTION_SHARE * loss + 1);
    if (potion.revives) hp += saved;
    else loss -= saved;
    potions[slot] = undefined;
  }
  const normal = Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const lost = (loss + SLACK) * Math.exp(STRAY * (normal - STRAY / 2)) - SLACK;
  hero.hp = Math.min(player.maxHp, Math.ceil(Math.max(SCRAPED * hp, hp - Math.max(Math.min(0, loss), lost))));
  hero.potions = potions;
  fight.outcome = 'won';
  return 1 - deathRisk(loss, hp);
}

/** The chance of having lived through the run. */
export function standInRun(
  { seed, character, ascension }: RunSeed,
  tuning: Tuning,
  onFight?: (fight: Fight, player: Player) => void,
): number {
  const run = newRun({ seed, characters: [character], ascension });
  let chance = 1;
  playRun(run, {
    tuning,
    samples: 2,
    fights(fight) {
      const { player } = run.climbers[0]!;
      onFight?.(fight, player);
      chance *= drawFight(fight, player, Random.from(`${seed} ${run.floor}`));
    },
  });
  return run.result === 'victory' ? chance : 0;
}
