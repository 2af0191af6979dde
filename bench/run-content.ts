// What real players met that the simulator lacks.
import { newPlayer, rulebook } from '#engine/game/index';
import { characterIds } from '#engine/game/player';
import { EVENTS, newRun, runAt, screenOf, type Run } from '#engine/game/run/index';
import { playRandomly } from '../testing/random-runs';
import type { Row } from './main';
import { bareId, buildOf, gameTextKeys, hasRealRuns, readRealRuns, type RealRun } from './real-runs';

/** `EVENT OPTION` for every option that is shown when each event is played many times. */
function simulatedOptions(): Set<string> {
  const shown = new Set<string>();
  for (let seed = 0; seed < 300; seed++) {
    const character = characterIds[seed % 5]!;
    const grown = newRun({ seed, characters: [character] });
    playRandomly(grown, 'grow', 'skipFights', ({ floor }) => floor > (seed % 3 === 0 ? 0 : 30));
    const { player: rich } = grown.climbers[0]!;
    const relics = rich.relics.filter(({ def }) => def.rarity !== 'event' && def.rarity !== 'ancient');
    const player = { ...rich, relics, hp: 200, maxHp: 250, gold: 999 };
    const players = seed % 2 === 0 ? [player] : [player, newPlayer(character)];
    for (const event of Object.keys(EVENTS)) {
      const note = (run: Run): boolean => {
        const screen = screenOf(run, run.climbers[0]!);
        if (screen?.kind === 'event') for (const { id } of screen.options) shown.add(`${event} ${id}`);
        return screen?.kind === 'map';
      };
      playRandomly(
        runAt({ seed, players, act: 2, floor: 20, event, facing: 'room' }),
        `${seed}`,
        'skipFights',
        note,
      );
    }
  }
  return shown;
}

function met({ players, map_point_history }: RealRun): Record<string, string[]> {
  const floors = map_point_history.flat();
  const stats = floors.flatMap((floor) => floor.player_stats);
  const rooms = (prefix: string): string[] =>
    floors.flatMap((floor) =>
      floor.rooms.flatMap(({ model_id }) => (model_id?.startsWith(prefix) ? [bareId(model_id)] : [])),
    );
  return {
    encounters: rooms('ENCOUNTER.'),
    events: rooms('EVENT.'),
    ancients: floors.flatMap(({ rooms: [room], player_stats }) =>
      player_stats.flatMap(({ ancient_choice = [] }) =>
        ancient_choice.map(({ title }) => `${bareId(room?.model_id ?? '')} ${title.key.split('.')[0]}`),
      ),
    ),
    cards: [
      ...players.flatMap(({ deck }) => deck),
      ...stats.flatMap(({ card_choices = [], cards_gained = [] }) => [
        ...cards_gained,
        ...card_choices.map(({ card }) => card),
      ]),
    ].map(({ id }) => bareId(id)),
    relics: [
      ...players.flatMap(({ relics }) => relics.map(({ id }) => id)),
      ...stats.flatMap(({ relic_choices = [] }) => relic_choices.map(({ choice }) => choice)),
    ].map(bareId),
    potions: stats.flatMap(({ potion_choices = [] }) => potion_choices.map(({ choice }) => bareId(choice))),
  };
}

export default async function runContent(): Promise<Row[]> {
  if (!hasRealRuns) return [["Players' runs", 'not found beside the project']];
  const runs = readRealRuns().filter((run) => run.game_mode === 'standard');
  const seen = runs.map((run) => ({ build: buildOf(run), ids: met(run) }));
  const options = simulatedOptions();
  const kinds: [kind: string, label: string, table: string, has: (id: string) => unknown][] = [
    ['encounters', 'Encounters', 'encounters', (id) => rulebook.encounters.find(id)],
    ['events', 'Events and ancients', 'events', (id) => EVENTS[id]],
    ['ancients', "Ancients' options", 'relics', (id) => options.has(id)],
    ['cards', 'Cards', 'cards', (id) => rulebook.cards.find(id)],
    ['relics', 'Relics', 'relics', (id) => rulebook.relics.find(id)],
    ['potions', 'Potions', 'potions', (id) => rulebook.potions.find(id)],
  ];
  return kinds.map(([kind, label, table, has]) => {
    const lastBuild = new Map<string, number>();
    for (const { build, ids } of seen)
      for (const id of ids[kind]!) lastBuild.set(id, Math.max(build, lastBuild.get(id) ?? 0));
    const text = gameTextKeys(table);
    const lacking = [...lastBuild].filter(([id]) => !has(id));
    const kept = lacking.filter(([id]) => text.has(`${id.split(' ').at(-1)}.title`));
    const names = kept.map(([id, build]) => ` ${id} (last met in v0.${build})`).join();
    return [
      `${label} in ${runs.length} real runs that the game's text still names and the simulator lacks`,
      `${kept.length} of ${lastBuild.size}${names && ':'}${names}; ${lacking.length - kept.length} more have left the game`,
      'none',
    ];
  });
}
