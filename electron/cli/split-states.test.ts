import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitStates } from './split-states';

const split = (text) => [...splitStates(Buffer.from(text))];
const read = (text) => split(text).map((state) => state.read());
const layouts = [
  (states) => states.map((state) => JSON.stringify(state)).join('\n'),
  (states) => states.map((state) => `  ${JSON.stringify({ state })},\r\n\r\n`).join(''),
  (states) => JSON.stringify(states),
  (states) =>
    states
      .map((state) => JSON.stringify(state, null, 1).replace('\n', '').replaceAll('\n', '\r# note\r'))
      .join('\n'),
  (states) => `// from a report\n\`\`\`json\n${JSON.stringify(states, null, 2)}\n\`\`\`\n`,
];

it('finds the same states in every layout', () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ screen: fc.string({ unit: 'grapheme' }), hand: fc.array(fc.string()) }), {
        minLength: 1,
      }),
      (states) => {
        for (const layout of layouts) expect(read(layout(states))).toEqual(states);
      },
    ),
    { seed: 1 },
  );
});

it('loses only the line that is too deep, and gives one error for a broken document', () => {
  const [deep, next] = split(`${'['.repeat(5000)}${']'.repeat(5000)}\n{"screen":"MAP"}`);
  expect(() => deep!.read()).toThrow(/nested/);
  expect(next!.read()).toEqual({ screen: 'MAP' });
  expect(split('{\n"screen": "MAP",\n"run": {')).toHaveLength(1);
});

it('loses only a line that is cut off, wherever it is cut', () => {
  const whole = JSON.stringify({ screen: 'a "b" \\', hand: [{ id: '}]' }] });
  for (let end = 2; end < whole.length; end++) {
    const states = split([whole, whole.slice(0, end), whole, whole].join('\n'));
    expect(states.map(({ line }) => line)).toEqual([1, 2, 3, 4]);
    expect(states[2]!.read()).toEqual(JSON.parse(whole));
  }
});

it('keeps the states of an array that is cut off, each with its line', () => {
  const states = split('[\n{"a":1},\n{"a":2},\n{"a":');
  expect(states.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(states[1]!.read()).toEqual({ a: 2 });
});
