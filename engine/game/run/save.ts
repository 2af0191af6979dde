// A run between two rooms, as plain JSON.
import { z } from 'zod';
import { rulebook } from '../content';
import { characters } from '../content/characters';
import { changed, deckCard, enchant, type Card } from '../fight';
import { characterIds, type Player } from '../player';
import { Random } from '../random';
import { ACT_IDS } from './acts';
import { NODE_KINDS } from './map';
import { runAt } from './start';
import { ROOM_KINDS, screenOf, type Run } from './state';

const count = z.int().nonnegative();
const ids = z.array(z.string()).readonly();
const places = z.array(count).readonly();

const savedCard = z.object({
  id: z.string(),
  upgraded: z.boolean().optional(),
  enchantment: z.object({ id: z.string(), amount: z.int() }).optional(),
  extraDamage: z.int().optional(),
  extraBlock: z.int().optional(),
  memo: z.int().optional(),
});

const savedClimber = z.object({
  character: z.enum(characterIds),
  hp: z.int().positive(),
  maxHp: z.int().positive(),
  gold: count,
  deck: z.array(savedCard),
  relics: z.array(z.object({ id: z.string(), counter: z.int() })),
  potions: z.array(z.string().nullable()),
  stored: z.array(savedCard),
  potionChance: z.number(),
  rareBonus: z.number(),
  removalsBought: count,
  relicsSeen: ids,
  wax: ids,
});

export const runSaveSchema = z
  .object({
    version: z.literal(1),
    seed: z.string(),
    random: z.int(),
    ascension: count,
    acts: count,
    act: count,
    actId: z.enum(ACT_IDS.flat()),
    floor: count,
    map: z.array(z.object({ row: count, column: count, kind: z.enum(NODE_KINDS), next: places })).readonly(),
    path: z.array(count).min(1).readonly(),
    bosses: ids,
    room: z.enum(ROOM_KINDS),
    memory: z.object({
      encountersMet: ids,
      eventsMet: ids,
      eventsPassed: ids,
      unknownOdds: z.object({ monster: z.number(), treasure: z.number(), shop: z.number() }),
      chestsOpened: count,
      marked: places,
    }),
    climbers: z.array(savedClimber),
  })
  .refine(
    ({ map, path }) =>
      path.every((node) => node < map.length) &&
      map.every(({ row, next }) => next.every((node) => map[node]?.row === row + 1)),
    'The map has a path that leads nowhere.',
  );

export type RunSave = z.infer<typeof runSaveSchema>;
type SavedCard = z.infer<typeof savedCard>;

function saveCard({
  def,
  upgraded,
  enchantment,
  enchantmentAmount,
  extraDamage,
  extraBlock,
  memo,
}: Card): SavedCard {
  return {
    id: def.id,
    ...(upgraded && { upgraded }),
    ...(enchantment && { enchantment: { id: enchantment.id, amount: enchantmentAmount } }),
    ...(extraDamage !== 0 && { extraDamage }),
    ...(extraBlock !== 0 && { extraBlock }),
    ...(memo !== 0 && { memo }),
  };
}

function loadCard({ id, upgraded, enchantment, ...grown }: SavedCard): Card {
  let card = deckCard(rulebook.cards.get(id), upgraded);
  if (enchantment) card = enchant(card, rulebook.enchantments.get(enchantment.id), enchantment.amount);
  return Object.keys(grown).length > 0 ? changed(card, grown) : card;
}

export const isBetweenRooms = (run: Run): boolean =>
  run.climbers.every((climber) => screenOf(run, climber)?.kind === 'map');

/** Votes for the next room are not kept. */
export function saveRun(run: Run): RunSave {
  if (!isBetweenRooms(run)) throw new Error('A run can be saved only while every player is on the map.');
  const { seed, ascension, act, actId, floor, map, path, bosses, room } = run;
  const { encountersMet, eventsMet, eventsPassed, unknownOdds, chestsOpened, marked } = run;
  return {
    version: 1,
    seed,
    random: run.random.state,
    ascension,
    acts: run.lastAct,
    act,
    actId,
    floor,
    map,
    path,
    bosses,
    room,
    memory: { encountersMet, eventsMet, eventsPassed, unknownOdds, chestsOpened, marked },
    climbers: run.climbers.map(
      ({ player, stored, potionChance, rareBonus, removalsBought, relicsSeen, wax }) => ({
        character: savedClimber.shape.character.parse(player.character.id),
        hp: player.hp,
        maxHp: player.maxHp,
        gold: player.gold,
        deck: player.deck.map(saveCard),
        relics: player.relics.map(({ def, counter }) => ({ id: def.id, counter })),
        potions: player.potions.map((potion) => potion?.id ?? null),
        stored: stored.map(saveCard),
        potionChance,
        rareBonus,
        removalsBought,
        relicsSeen,
        wax,
      }),
    ),
  };
}

function loadPlayer({
  character,
  hp,
  maxHp,
  gold,
  deck,
  relics,
  potions,
}: RunSave['climbers'][number]): Player {
  return {
    character: characters[character],
    hp,
    maxHp,
    gold,
    deck: deck.map(loadCard),
    relics: relics.map(({ id, counter }) => ({ def: rulebook.relics.get(id), counter })),
    potions: potions.map((id) => (id === null ? undefined : rulebook.potions.get(id))),
  };
}

/** Throws if the value is no save of this version, or names content that the simulator lacks. */
export function loadRun(value: unknown): Run {
  const parsed = runSaveSchema.safeParse(value);
  if (!parsed.success)
    throw new Error(`This is not a saved run that can be read.\n${z.prettifyError(parsed.error)}`);
  const { random, climbers, ...parts } = parsed.data;
  const run = runAt({
    ...parts,
    players: climbers.map(loadPlayer),
    climbers: climbers.map(({ stored, potionChance, rareBonus, removalsBought, relicsSeen, wax }) => ({
      stored: stored.map(loadCard),
      potionChance,
      rareBonus,
      removalsBought,
      relicsSeen,
      wax,
    })),
  });
  run.random = new Random(random);
  return run;
}
