import { describe, expect, it } from 'vitest';
import { brokenInvariant, fingerprint, playRandomly, replay } from '../../../testing/random-runs';
import { newPlayer, newRelic, rulebook } from '..';
import { characterIds, type Player } from '../player';
import {
  apply,
  clone,
  EVENTS,
  isBetweenRooms,
  legalActions,
  loadRun,
  newRun,
  PICKUPS,
  runAt,
  saveRun,
  screenOf,
  type Run,
} from '.';
import { gainRelic } from './outcomes';
import { STANDING } from './relics/standing';

const settings = (seed: number) => ({
  seed,
  ascension: seed % 11,
  characters: [characterIds[seed % 5]!, ...(seed % 3 === 0 ? [characterIds[(seed * 2) % 5]!] : [])],
});

/** Has all that any event asks for. */
function wellOff(seed: number): Player {
  const player = newPlayer(characterIds[seed % 5]!);
  const more = newRun({ seed, characters: ['IRONCLAD'] });
  playRandomly(more, 'deck', 'skipFights', (run) => run.floor > 12);
  const relics = ['ANCHOR', 'VAJRA', 'LANTERN', 'KUNAI', 'AKABEKO'].map(newRelic);
  const potions = ['FIRE_POTION', 'FOUL_POTION'].map((id) => rulebook.potions.get(id));
  const deck = [...player.deck, ...more.climbers[0]!.player.deck.filter(({ def }) => def.rarity !== 'basic')];
  return {
    ...player,
    hp: 60,
    gold: 400,
    deck,
    relics: [...player.relics, ...relics],
    potions: [...potions, undefined],
  };
}

const leftRoom = (run: Run) => isBetweenRooms(run);

describe('random runs', () => {
  it.each(['none', 'refill', 'skipFights'] as const)(
    'keep their invariants and replay exactly, with help: %s',
    (help) => {
      for (let seed = 0; seed < (help === 'refill' ? 10 : 30); seed++) {
        const run = newRun(settings(seed));
        const actions = playRandomly(run, `${seed}`, help);
        expect(legalActions(run)).toEqual([]);
        expect(fingerprint(replay(newRun(settings(seed)), actions, help))).toBe(fingerprint(run));
      }
    },
  );

  it('go the same way from a clone, and from a save, whatever the original does', () => {
    for (let seed = 0; seed < 30; seed++) {
      const run = newRun(settings(seed));
      playRandomly(
        run,
        'first',
        'skipFights',
        () => run.floor > seed && isBetweenRooms(run) && !run.climbers.some(({ vote }) => vote),
      );
      if (run.result) continue;
      const copies = [clone(run), loadRun(JSON.parse(JSON.stringify(saveRun(run))))];
      const actions = playRandomly(run, 'then', 'skipFights');
      for (const copy of copies)
        expect(fingerprint(replay(copy, actions, 'skipFights'))).toBe(fingerprint(run));
    }
  });

  it.each([
    [{ acts: 1 }, 1, 17],
    [{}, 1, 48],
    [{ ascension: 10 }, 1, 49],
    [{}, 2, 45],
  ])('end with the last boss: %o, %i playing, on floor %i', (more, players, floor) => {
    const run = newRun({ seed: 'length', characters: characterIds.slice(0, players), ...more });
    playRandomly(run, 'length', 'skipFights');
    const detour = run.climbers.some(({ player }) =>
      player.relics.some(({ def }) => def.id === 'GOLDEN_COMPASS'),
    )
      ? 2
      : 0;
    expect([run.result, run.floor - detour]).toEqual(['victory', floor]);
  });
});

it('a Golden Compass takes back a vote for a room of the old map', () => {
  const run = runAt({
    seed: 1,
    players: [newPlayer('IRONCLAD'), newPlayer('SILENT')],
    act: 2,
    floor: 18,
    path: [0],
  });
  apply(run, legalActions(run).at(-1)!);
  expect(run.climbers[1]!.vote).toBeDefined();
  const pickUp = PICKUPS.GOLDEN_COMPASS as (climber: unknown, run: unknown) => unknown;
  pickUp(run.climbers[0], run);
  expect(run.climbers[1]!.vote).toBeUndefined();
});

describe('all content', () => {
  const players = Array.from({ length: 5 }, (_, seed) => wellOff(seed));

  it.each(Object.keys(EVENTS))('plays every option of %s, alone and in co-op', (event) => {
    const act =
      [3, 2, 1].find((at) =>
        EVENTS[event]!.acts.some((its) => its === at || its === ['', '', 'HIVE', 'GLORY'][at]),
      ) ?? 1;
    const [shown, chosen] = [new Set<string>(), new Set<string>()];
    const explore = (run: Run, depth: number): void => {
      const screen = screenOf(run, run.climbers[0]!);
      if (screen?.kind !== 'event' || depth > 5) return void playRandomly(run, event, 'skipFights', leftRoom);
      for (const action of legalActions(run)) {
        if (typeof action === 'number' || action.kind !== 'choose') continue;
        const next = clone(run);
        chosen.add(`${screen.page} ${screen.options[action.option]!.id}`);
        apply(next, action);
        expect(brokenInvariant(next)).toBeUndefined();
        explore(next, depth + 1);
      }
      for (const { id } of screen.options) shown.add(`${screen.page} ${id}`);
    };
    for (let seed = 0; seed < 10; seed++) {
      const at = { seed, act, floor: act * 16 - 8, event, facing: 'room' as const };
      explore(runAt({ ...at, players: [players[seed % 5]!] }), 0);
      if (event !== 'FAKE_MERCHANT')
        playRandomly(
          runAt({ ...at, players: players.slice(seed % 4, (seed % 4) + 2) }),
          `${seed}`,
          'skipFights',
          leftRoom,
        );
    }
    expect([...chosen].sort()).toEqual([...shown].sort());
  });

  it('has a relic for every rule, and plays on with each relic', () => {
    expect(
      [...Object.keys(PICKUPS), ...Object.keys(STANDING)].filter((id) => !rulebook.relics.find(id)),
    ).toEqual([]);
    for (const [seed, { id }] of rulebook.relics.all.entries()) {
      const player = { ...players[seed % 5]!, relics: [] };
      const run = runAt({ seed, act: 2, floor: 18, players: [player], facing: [gainRelic(id)] });
      run.eventsMet = Object.keys(EVENTS).filter(
        (event) => !['SELF_HELP_BOOK', 'THIS_OR_THAT'].includes(event),
      );
      playRandomly(run, id, 'skipFights', () => run.room === 'boss');
      expect(run.floor, id).toBeGreaterThan(30);
    }
  });
});
