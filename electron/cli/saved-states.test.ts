import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitStates } from './saved-states';

const read = (text) => splitStates(text).map((state) => state.read());
const layouts = [
  (states) => states.map((state) => JSON.stringify(state)).join('\n'),
  (states) => states.map((state) => `  ${JSON.stringify({ state })},\r\n\r\n`).join(''),
  (states) => JSON.stringify(states),
  (states) => `// from a report\n\`\`\`json\n${JSON.stringify(states, null, 2)}\n\`\`\`\n`,
];

it('finds the same states in every layout', () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ screen: fc.string(), hand: fc.array(fc.string()) }), { minLength: 1 }),
      (states) => {
        for (const layout of layouts) expect(read(layout(states))).toEqual(states);
      },
    ),
    { seed: 1 },
  );
});

it('loses only the line that is too deep, and gives one error for a broken document', () => {
  const [deep, next] = splitStates(`${'['.repeat(5000)}${']'.repeat(5000)}\n{"screen":"MAP"}`);
  expect(() => deep!.read()).toThrow(/nested/);
  expect(next!.read()).toEqual({ screen: 'MAP' });
  expect(splitStates('{\n"screen": "MAP",\n"run": {')).toHaveLength(1);
});
