import fc from 'fast-check';
import { expect, it } from 'vitest';
import { noUsage } from '#shared/usage';
import { buildGroups, buildReport, toCsv } from './report';
import { pairedInterval, momentsOf } from './statistics';

const entrant = (name, results, usage = noUsage) => ({
  id: name,
  name,
  conditions: { simulator: '1', acts: 1, effort: 'normal' },
  runs: results.map(([floor, hpLost], at) => ({
    seed: `S${at}`,
    character: 'SILENT',
    won: floor === 17,
    floor,
    hpLost,
    decisions: 0,
    steppedIn: 0,
    replies: 0,
    unusableReplies: 0,
    ms: 0,
    usage,
  })),
});
const better = (a, b) => buildReport([entrant('A', a), entrant('B', b)]).comparisons[0].better;
const times = (count, result) => Array.from({ length: count }, (_, at) => result(at));

it("gives Student's interval", () => {
  expect(pairedInterval([1, 2, 3, 4, 5])).toEqual({
    mean: 3,
    low: expect.closeTo(1.037, 2),
    high: expect.closeTo(4.963, 2),
  });
  expect(pairedInterval(times(30, (at) => (at % 2 ? 1 : -1))).high).toBeCloseTo(2.045 / Math.sqrt(29), 3);
  expect(pairedInterval([4])).toEqual({ mean: 4, low: null, high: null });
});

it('calls a steady difference, and not a noisy one or one on too few seeds', () => {
  expect(
    better(
      times(8, (at) => [6 + at, 90]),
      times(8, (at) => [8 + at + (at % 2), 90]),
    ),
  ).toBe('B');
  expect(
    better(
      times(8, (at) => [at % 2 ? 5 : 15, 90]),
      times(8, () => [9, 90]),
    ),
  ).toBeNull();
  expect(
    better(
      times(2, () => [17, 10]),
      times(2, () => [3, 90]),
    ),
  ).toBeNull();
});

it('lets HP decide between equals, but not for dying early', () => {
  expect(
    better(
      times(8, (at) => [17, 60 + at]),
      times(8, () => [17, 90]),
    ),
  ).toBe('A');
  expect(
    better(
      times(8, (at) => [at ? 17 : 3, 60 + at]),
      times(8, () => [17, 90]),
    ),
  ).toBeNull();
});

it('never prefers an entrant to itself', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(17), fc.nat(200)), { minLength: 1 }), (results) => {
      expect(better(results, results)).toBeNull();
    }),
    { seed: 1 },
  );
});

it('keeps a name as text in CSV, and leaves unknown figures empty', () => {
  const csv = toCsv([
    entrant('=cmd|"x",1', [[5, 80]], { ...noUsage, requests: 1, unreported: 1, unpriced: 1 }),
  ]);
  expect(csv.split('\r\n')[1]).toBe(
    `"'=cmd|""x"",1","S0",0,5,80,0,0,0,0,1,,,0.000,"SILENT","","1",1,"normal"`,
  );
});

it('tells too few seeds from too small a difference', () => {
  const undecided = (count) =>
    buildReport(
      ['A', 'B'].map((name) =>
        entrant(
          name,
          times(count, () => [9, 90]),
        ),
      ),
    ).comparisons[0].undecided;
  expect([undecided(4), undecided(5)]).toEqual(['fewSeeds', 'tooClose']);
});

it('ranks last, and never prefers, a model that the tactician played for', () => {
  const mute = entrant(
    'Mute',
    times(8, () => [17, 10]),
  );
  for (const run of mute.runs) Object.assign(run, { decisions: 10, steppedIn: 9 });
  const { standings, comparisons } = buildReport([
    mute,
    entrant(
      'Weak',
      times(8, () => [3, 90]),
    ),
  ]);
  expect(standings).toMatchObject([{ name: 'Weak' }, { name: 'Mute', ranked: false }]);
  expect(comparisons).toMatchObject([{ better: null, undecided: 'tacticianPlayed' }]);
});

it.each([{ simulator: '2' }, { acts: 3 }, { effort: 'quick' }])('pairs nothing across %j', (change) => {
  const [a, b] = ['A', 'B'].map((name) => entrant(name, [[9, 90]]));
  const groups = buildGroups([a, { ...b, conditions: { ...b.conditions, ...change } }]);
  expect(groups.map(({ standings, comparisons }) => [standings[0].name, comparisons])).toEqual([
    ['B', []],
    ['A', []],
  ]);
});

it('tells models of one name apart', () => {
  const namesake = (endpoint, thinking) => ({ ...entrant('m', [[9, 90]]), endpoint, thinking });
  const names = (...all) => buildGroups(all)[0].standings.map(({ name }) => name);
  expect(names(namesake('Home', 'auto'), namesake('Cloud', 'auto'))).toEqual(['m · Home', 'm · Cloud']);
  expect(names(namesake('Home', 'auto'), namesake('Home', 'off'))).toEqual([
    'm · automatic thinking',
    'm · no thinking',
  ]);
  expect(names(namesake('Home', 'auto'), namesake('Home', 'auto'))).toEqual(['m', 'm (2)']);
});

it('tells two models apart on one seed by what their picks gave up', () => {
  const model = (name, loss) => {
    const played = entrant(name, [[17, 50]]);
    played.runs[0].givenUp = momentsOf(times(100, (at) => (at % 2) * loss));
    return played;
  };
  const { standings, comparisons } = buildReport([model('A', 0.02), model('B', 0.002)]);
  expect(standings[0].givenUp).toMatchObject({
    picks: 100,
    mean: expect.closeTo(0.01),
    low: expect.closeTo(0.008, 3),
  });
  expect(comparisons).toMatchObject([{ better: null, givesUpLess: 'B' }]);
});
