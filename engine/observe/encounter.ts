import type { Snapshot } from '#shared/snapshot';
import type { EncounterDef } from '../game/fight';
import { Random } from '../game/random';
import { rulebookOf } from './rulebooks';

/** Enough to meet every line-up of an encounter that rolls for its enemies. */
const ROLLS = 200;

const lineUps = new WeakMap<EncounterDef, string[][]>();

function lineUpsOf(encounter: EncounterDef): string[][] {
  if (!lineUps.has(encounter)) {
    const { foes } = encounter;
    const random = Random.from(encounter.id);
    const rolled = typeof foes === 'function' ? Array.from({ length: ROLLS }, () => foes(random)) : [foes];
    const ids = rolled.map((spawns) =>
      spawns.map((spawn) => (typeof spawn === 'string' ? spawn : spawn.id)).sort(),
    );
    lineUps.set(encounter, [...new Map(ids.map((one) => [one.join(), one])).values()]);
  }
  return lineUps.get(encounter)!;
}

/** The enemies in common, less a little for each that has died or joined since the start. */
function likeness(lineUp: readonly string[], present: readonly string[]): number {
  const left = [...lineUp];
  const common = present.filter((id) => left.includes(id) && left.splice(left.indexOf(id), 1)).length;
  return common === 0 ? 0 : common / (lineUp.length + present.length - common);
}

/** The encounter whose line-up is most like the enemies of this fight. No mod names it. */
export function encounterOf({ game, combat }: Snapshot): EncounterDef | undefined {
  const present = combat?.enemies.map(({ id }) => id) ?? [];
  let best: { encounter?: EncounterDef; score: number } = { score: 0 };
  for (const encounter of rulebookOf(game).encounters.all) {
    const score = Math.max(...lineUpsOf(encounter).map((lineUp) => likeness(lineUp, present)));
    if (score > best.score) best = { encounter, score };
  }
  return best.encounter;
}

/** Not every mod reports the act. */
export function actOf({ run }: Snapshot): number {
  const floor = run?.floor ?? 0;
  return Math.max(1, run?.act ?? (floor > 33 ? 3 : floor > 17 ? 2 : 1));
}
