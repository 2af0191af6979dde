// A run is saved as it enters a room, and a loaded run enters that room again.
import { z } from 'zod';
import { deckCard } from '#engine/game/fight/index';
import { characters, newRelic, rulebook } from '#engine/game/index';
import { characterIds } from '#engine/game/player';
import {
  apply,
  clone,
  EVENTS,
  loadRun,
  type Run,
  runAt,
  runSaveSchema,
  saveRun,
  screenOf,
} from '#engine/game/run/index';
import { gainRelic, option } from '#engine/game/run/outcomes';
import { schedule } from '#engine/game/run/state';
import { clearAgendas } from '#engine/game/run/travel';

/** A network id has 64 bits. */
const netId = z.union([z.int(), z.bigint()]).transform(BigInt);

const currentSave = z.object({
  schema_version: z.literal(2),
  mode: z.string(),
  players: z.array(z.object({ net_id: netId })),
  run: runSaveSchema,
  /** The node that the party goes to, or the relics that an ancient offers each player. Without it, they choose. */
  enters: z
    .union([
      z.object({ node: z.int() }),
      z.object({ ancient: z.string(), relics: z.array(z.array(z.string())) }),
    ])
    .optional(),
});
export type PracticeSave = z.infer<typeof currentSave>;
export type SavedPlace = Pick<PracticeSave, 'run' | 'enters'>;

export const playerIdsOf = ({ players }: PracticeSave): string[] =>
  players.map(({ net_id }) => String(net_id));

/** For a party that stands before an act's ancient. */
export function atAncient(run: Run): SavedPlace {
  const relics = run.climbers.map((climber) => {
    const screen = screenOf(run, climber);
    return screen?.kind === 'event' ? screen.options.map(({ id }) => id) : [];
  });
  const onMap = clone(run);
  clearAgendas(onMap);
  return { run: saveRun(onMap), enters: { ancient: run.event!, relics } };
}

export function resumeRun({ run: save, enters }: SavedPlace): Run {
  const run = loadRun(save);
  if (enters && 'node' in enters) {
    for (const player of run.climbers.keys()) apply(run, { kind: 'travel', node: enters.node, player });
  } else if (enters) {
    run.event = enters.ancient;
    run.climbers.forEach((climber, at) => {
      const options = enters.relics[at]!.map((id) => option(id, gainRelic(id)));
      schedule(climber, [{ kind: 'event', page: 'INITIAL', options }]);
    });
  }
  return run;
}

/** Release 0.1.0 wrote this, for one act on a map of its own. */
const firstSave = z.object({
  schema_version: z.literal(1),
  seed: z.string(),
  mode: z.string(),
  ascension: z.int(),
  path: z.array(z.int()).min(1),
  seen: z.array(z.string()),
  players: z.array(
    z.object({
      net_id: netId,
      character: z.enum(characterIds),
      hp: z.int(),
      maxHp: z.int(),
      gold: z.int(),
      deck: z.array(z.object({ id: z.string(), upgraded: z.boolean() })),
      relics: z.array(z.string()),
      potions: z.array(z.string().nullable()),
      removals: z.int(),
    }),
  ),
});

/** The rest site before a co-op run's first boss. */
const LAST_FLOOR_BEFORE_BOSS = 15;

/** The party keeps all that it has, and stands below the same floor of a new map. */
function migrate({ seed, mode, ascension, path, seen, players }: z.infer<typeof firstSave>): PracticeSave {
  const atNeow = path.length === 1;
  const run = runAt({
    seed,
    ascension,
    act: 1,
    actId: 'OVERGROWTH',
    floor: atNeow ? 1 : Math.min(path.length - 1, LAST_FLOOR_BEFORE_BOSS),
    facing: atNeow ? 'room' : undefined,
    players: players.map(({ character, hp, maxHp, gold, deck, relics, potions }) => ({
      character: characters[character],
      hp,
      maxHp,
      gold,
      deck: deck.map(({ id, upgraded }) => deckCard(rulebook.cards.get(id), upgraded)),
      relics: relics.map(newRelic),
      potions: potions.map((id) => (id === null ? undefined : rulebook.potions.get(id))),
    })),
    climbers: players.map(({ removals, relics }) => ({ removalsBought: removals, relicsSeen: relics })),
    memory: {
      encountersMet: seen.filter((id) => rulebook.encounters.find(id)),
      eventsMet: seen.filter((id) => Object.hasOwn(EVENTS, id)),
    },
  });
  return {
    schema_version: 2,
    mode,
    players: players.map(({ net_id }) => ({ net_id })),
    ...(atNeow ? atAncient(run) : { run: saveRun(run) }),
  };
}

/** Reads either version. It throws on a save that couldn't be played. */
export const savedRunSchema: z.ZodType<PracticeSave> = z
  .union([currentSave, firstSave.transform(migrate)])
  .refine((saved) => resumeRun(saved).climbers.length === saved.players.length);
