import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Problem } from '#shared/notice';
import { reportLines } from '#shared/review-words';
import { hasRealRuns, readRealRuns } from '../../bench/real-runs';
import { cardOffer, madeRun, mapPoint } from '../../testing/run-files';
import { characters } from '../game';
import { expectedFight } from './expected-fight';
import { holdingsByFloor } from './holdings';
import { judgeChoices, partyHoldings, reviewFile } from './review-file';
import { readRunFile, readRunHead } from './run-file';
import { statisticsOf } from './statistics';

const byName = (a, b) => a.localeCompare(b);
const read = (changes = {}) => readRunFile(madeRun(changes));
const afterFight = (stats, room = 'monster') =>
  judgeChoices(read({ map_point_history: [[mapPoint(room, 'ENCOUNTER.NIBBITS_WEAK', 60, stats)]] }), 0);

it('undoes each floor to find the deck and relics that the player had', () => {
  const held = holdingsByFloor(read(), 0);
  const own = ({ deck }) =>
    deck
      .filter(({ id }) => !id.endsWith('IRONCLAD'))
      .map(({ id, upgraded }) => id + (upgraded ? '+' : ''))
      .sort();
  expect(held.map(own)).toEqual([
    ['BASH'],
    ['BASH'],
    ['ANGER', 'BASH'],
    ['ANGER', 'BASH+'],
    ['ANGER', 'BASH+'],
  ]);
  expect(held.map(({ relics }) => relics.length)).toEqual([1, 2, 2, 2, 2]);
});

it('says how a run ended, and that 4 HP called for a rest', () => {
  const { review, floors } = reviewFile(read(), 0);
  expect(review).toMatchObject({ killer: 'Byrdonis', lastFight: { hp: 4 }, judged: 4 });
  expect(review.lastFight.winChance).toBeLessThan(0.5);
  expect(review.chances.at(-1)).toEqual({ floor: 4, chance: 0 });
  expect(floors[2].choices[0]).toMatchObject({ taken: { name: 'Smith' }, favourite: { name: 'Rest' } });
  expect(reportLines('Title', review, floors).join('\n')).toMatch(
    /Lost to Byrdonis on floor 4[^]*older version of the game, v0\.99\.1/,
  );
});

it('expects the same loss each time, and less than 76 HP to one Nibbit', () => {
  const run = read();
  const expected = () => expectedFight(run, partyHoldings(run), run.floors[1], 0);
  expect(expected()).toEqual(expected());
  expect(expected().usual[1]).toBeLessThan(60);
});

it('has the same favourite whichever card was picked', () => {
  const offer = ['ANGER', 'INFLAME', 'CLASH'];
  const favourites = offer.map(
    (id) =>
      afterFight({ card_choices: cardOffer(id, ...offer.filter((other) => other !== id)) })[0].favourite,
  );
  expect(new Set(favourites).size).toBe(1);
  expect([...offer, null]).toContain(favourites[0]);
});

it('tells apart two rewards of one fight, a card that a thief gave back, and a purchase', () => {
  const taken = (choices) => choices.map(({ kind, offered, taken }) => [kind, offered.length, taken]);
  expect(
    taken(afterFight({ card_choices: [...cardOffer(null, 'A', 'B', 'C'), ...cardOffer('D', 'E', 'F')] })),
  ).toEqual([
    ['card', 3, null],
    ['card', 3, 'D'],
  ]);
  expect(taken(afterFight({ card_choices: [...cardOffer('A'), ...cardOffer('D', 'E', 'F')] }))).toEqual([
    ['cards', 1, 'A'],
    ['card', 3, 'D'],
  ]);
  expect(
    taken(afterFight({ card_choices: cardOffer(null, 'A', 'B'), cards_gained: [{ id: 'CARD.C' }] }, 'shop')),
  ).toEqual([['shop', 3, 'C']]);
});

it('shows unknown content and a newer schema, and judges nothing that it can’t', () => {
  expect(afterFight({ card_choices: cardOffer('MOD_CARD', 'ANGER', 'INFLAME') })[0]).not.toHaveProperty(
    'favourite',
  );
  const [player] = madeRun().players;
  const { review, floors } = reviewFile(
    read({ schema_version: 99, players: [{ ...player, character: 'CHARACTER.WITCH' }] }),
    0,
  );
  expect(review.caveats.map(({ key }) => key)).toEqual(
    expect.arrayContaining(['review.caveat.character', 'review.caveat.schema']),
  );
  expect([review.judged, floors[1].choices[0].taken.name]).toEqual([0, 'Anger']);
});

it.each([
  [[], /not a run file/],
  [{ floor_reached: 3 }, /first Slay the Spire/],
  [madeRun({ win: 'yes' }), /“win”/],
  [madeRun({ players: [{}] }), /“players.0.character”/],
  [{ players: [], rng: {} }, /still going on/],
  [madeRun({ map_point_history: [Array(501).fill({})] }), /more than 500 floors/],
  [madeRun({ map_point_history: [[{ rooms: Array(2001).fill({}) }]] }), /more than 2000 entries/],
])('names what is wrong with a file (%#)', (json, message) =>
  expect(() => readRunFile(json)).toThrow(message),
);

it('reviews a file with any one value replaced, or says why not', () => {
  const placesIn = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(0, 0.5, 1e9, 'constructor', '__proto__'),
  );
  fc.assert(
    fc.property(fc.nat(), odd, (at, value) => {
      const json = madeRun({ was_abandoned: true });
      const places = placesIn(json);
      const [holder, key] = places[at % places.length];
      holder[key] = value;
      let run;
      try {
        run = readRunFile(json);
      } catch (error) {
        if (error instanceof Problem) return;
        throw error;
      }
      expect(reviewFile(run, 0).review.chances.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual(
        [],
      );
    }),
    { seed: 17, numRuns: 150 },
  );
});

it('counts wins, killers and habits that are more than chance', () => {
  const runs = Array.from({ length: 10 }, (_, at) => ({
    head: readRunHead(madeRun({ win: at < 3, ascension: at % 2 })),
    player: 0,
    digest: {
      met: ['BYRDONIS_ELITE'],
      picks: [[['ANGER', 'INFLAME', 'CLASH'], at === 0 ? 'CLASH' : 'ANGER', 'INFLAME']],
    },
  }));
  expect(statisticsOf(runs as any)).toMatchObject({
    characters: [
      {
        runs: 10,
        wins: 3,
        ascensions: [
          { ascension: 0, wins: 2 },
          { ascension: 1, wins: 1 },
        ],
      },
    ],
    killers: [{ killer: { name: 'Byrdonis' }, deaths: 7, met: 10 }],
    overtaken: [{ card: { id: 'ANGER' }, offered: 10, taken: 9, favoured: 0 }],
    overlooked: [{ card: { id: 'INFLAME' } }],
  });
});

it.skipIf(!hasRealRuns)(
  'reads every real run, and undoes each standard one back to its starting deck',
  () => {
    const runs = readRealRuns().map(readRunFile);
    const count = (outcome) => runs.filter((run) => run.outcome === outcome).length;
    expect([runs.length, count('victory'), count('abandoned')]).toEqual([1395, 332, 197]);
    const wrong = runs.filter((run) => {
      const starters = [
        ...characters[run.players[0].character].deck,
        ...(run.ascension >= 5 ? ['ASCENDERS_BANE'] : []),
      ];
      const first = holdingsByFloor(run, 0)[0].deck.map(({ id, upgraded }) => (upgraded ? '' : id));
      return !run.mode && run.floor > 0 && String(first.sort(byName)) !== String(starters.sort(byName));
    });
    expect(wrong.map(({ seed }) => seed)).toEqual([]);
  },
  60_000,
);
